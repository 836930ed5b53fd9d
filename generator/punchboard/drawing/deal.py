"""A setup as a picture: boards with the real pieces on them, and the words that go with them."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from punchboard.core.colours import WHITE, parse_colour
from punchboard.core.geometry import moved, scaled
from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.faces.flat import draw_flat
from punchboard.drawing.kinds.pieces import draw_pieces
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Mark, Scene
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.model.board import Board
from punchboard.model.setup import Sort

_MARGIN = 15.0
_INDENT = 7.0
_FLAT_KINDS = ("cards", "tiles", "counters", "mats", "money")


class Shown(NamedTuple):
    """A piece on a space. `sort` is None where nobody knows what it is."""

    space: str
    sort: Sort | None
    face_up: bool = True
    label: str = ""  # for a piece that has no face, if not its own


class Passage(NamedTuple):
    """A heading, a sentence that may have markup, and lines that are printed as typed."""

    heading: str
    text: str
    lines: tuple[str, ...] = ()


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
            flat = component.kind in _FLAT_KINDS
            pictured = draw_flat if component.front else lambda *_: []
            drawn[component.id] = (draw_pieces if flat else pictured)(studio, component)
        item = component.items[sort.index]
        piece = next((piece for piece in drawn[component.id] if piece.item is item), None)
        if face_up:
            return piece.front if piece else label or sort.label
        return (piece and piece.back) or "?"

    pieces: dict[str, list[Scene | str]] = {}
    for space, sort, face_up, label in shown:
        pieces.setdefault(space, []).append(face(sort, face_up, label))
    return draw_board(studio, board, pieces, marked)


class _Block(NamedTuple):
    """Marks that stay together. `keep` is the room that must follow them on their page."""

    marks: tuple[Mark, ...]
    height: float
    keep: float = 0.0


def setup_pages(
    studio: Studio,
    title: Passage,
    boards: Sequence[Scene],
    passages: Sequence[Passage],
    paper: tuple[float, float],
    endless: bool = False,
) -> list[Scene]:
    """Pages of the size `paper`; or, if `endless`, one page as long as it takes."""
    width, room = paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN
    accent = parse_colour(studio.game.about.colour)

    def lines(text: str | list[Span], style: TextStyle, indent: float = 0) -> list[_Block]:
        set_lines = studio.typesetter.lines(text, style, width - indent) if text else []
        return [_Block((Group(line.marks, moved(indent, 0)),), line.height) for line in set_lines]

    blocks = lines([Span(title.heading)], TextStyle(size=18, bold=True, colour=accent))
    blocks += [*lines([Span(title.text)], TextStyle(size=10)), _Block((), 4)]
    for board in boards:
        scale = min(1.0, width / board.width, (room - 30) / board.height)
        place = scaled(scale).then(moved((width - board.width * scale) / 2, 0))
        blocks.append(_Block((board.bled(rectangle(board.box), place),), board.height * scale + 5))
    for passage in passages:
        heading = lines([Span(passage.heading)], TextStyle(size=11, bold=True, colour=accent))
        blocks += [block._replace(keep=10) for block in heading]
        blocks += lines(passage.text, TextStyle(size=9.5, leading=1.3), _INDENT)
        for line in passage.lines:
            label, colon, rest = line.partition(": ")
            spans = [Span(label + colon, bold=bool(colon)), Span(rest)]
            blocks += lines(spans, TextStyle(size=9, leading=1.3), 1.6 * _INDENT)
        blocks.append(_Block((), 2.5))
    pages: list[list[Mark]] = [[]]
    used = 0.0
    for block in blocks:
        if (
            block.marks
            and used
            and used + block.height + block.keep > (math.inf if endless else room)
        ):
            pages.append([])
            used = 0.0
        pages[-1].append(Group(block.marks, moved(_MARGIN, _MARGIN + used)))
        used += block.height
    height = used + 2 * _MARGIN if endless else paper[1]
    return [Scene(paper[0], height, tuple(marks), WHITE if endless else None) for marks in pages]
