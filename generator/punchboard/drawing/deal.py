"""A board with the real pieces of a setup on it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.faces.flat import draw_flat
from punchboard.drawing.kinds.pieces import draw_pieces
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.model.board import Board
from punchboard.model.component import Component
from punchboard.model.setup import Sort

_FLAT_KINDS = ("cards", "tiles", "counters", "mats", "money")


class Shown(NamedTuple):
    """A piece on a space. `sort` is None where nobody knows what it is."""

    space: str
    sort: Sort | None
    face_up: bool = True
    label: str = ""  # for a piece that has no face, if not its own


def _seen_from_above(studio: Studio, component: Component) -> list[Piece]:
    if component.kind in _FLAT_KINDS:
        return draw_pieces(studio, component)
    return draw_flat(studio, component) if component.front else []


def draw_setup(
    studio: Studio, board: Board, shown: Iterable[Shown], marked: Collection[str] = ()
) -> Scene:
    """Parts are not printed, so they show as labelled tokens unless they have a `front`."""
    drawn: dict[str, list[Piece]] = {}

    def face(sort: Sort | None, face_up: bool, label: str) -> Scene | str:
        if sort is None:
            return "?"
        component = studio.game.components[sort.component]
        if component.id not in drawn:
            drawn[component.id] = _seen_from_above(studio, component)
        item = component.items[sort.index]
        piece = next((piece for piece in drawn[component.id] if piece.item is item), None)
        if face_up:
            return piece.front if piece else label or sort.label
        return (piece and piece.back) or "?"

    pieces: dict[str, list[Scene | str]] = {}
    for space, sort, face_up, label in shown:
        pieces.setdefault(space, []).append(face(sort, face_up, label))
    return draw_board(studio, board, pieces, marked)
