"""Draws a component of any kind."""

from importlib import import_module

from punchboard.core.findings import Fault
from punchboard.drawing.faces.flat import draw_flat
from punchboard.drawing.piece import Piece
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component

# Kinds with a module of their own in this package, which has a `draw` like `draw_flat`.
_OWN_MODULE = ("box", "dice", "money", "pads", "standees")


def draw_pieces(studio: Studio, component: Component) -> list[Piece]:
    """A piece for each item that has copies. What cannot be drawn goes to the findings."""
    if not component.printed:
        return []
    draw = draw_flat
    if component.kind in _OWN_MODULE:
        draw = import_module(f"{__package__}.{component.kind}").draw
    try:
        return draw(studio, component)
    except Fault as fault:
        studio.findings.add(fault.at(component.place).finding)
        return []
