"""A drawn piece, ready for the press."""

from typing import NamedTuple

from punchboard.drawing.scene import Scene
from punchboard.model.component import Component, Item


class Piece(NamedTuple):
    """`back` is drawn upright, as seen once the piece is turned over left to right."""

    component: Component
    item: Item
    front: Scene
    back: Scene | None
    copies: int
