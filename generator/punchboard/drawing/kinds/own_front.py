"""Flat pieces whose front Punchboard designs itself, unless the game names a layout for it."""

from collections.abc import Callable
from dataclasses import replace

from punchboard.drawing.faces.flat import draw_flat
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component, Item


def with_own_front(
    studio: Studio, component: Component, front: Callable[[Item], Scene]
) -> list[Piece]:
    if component.front:
        return draw_flat(studio, component)
    items = [item for item in component.items if item.copies]
    backs: list[Scene | None] = [None] * len(items)
    if component.back:
        backs = [p.back for p in draw_flat(studio, replace(component, front=component.back))]
    return [
        Piece(component, item, front(item), back, item.copies)
        for item, back in zip(items, backs, strict=True)
    ]
