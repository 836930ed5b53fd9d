"""The pages of a setup: a title, its boards, and the words that go with them."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.colours import WHITE, parse_colour
from punchboard.core.geometry import moved, scaled
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Group, Mark, Scene
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle

_MARGIN = 15.0
_INDENT = 7.0


class Passage(NamedTuple):
    """A heading, a sentence that may have markup, and lines that are printed as typed."""

    heading: str
    text: str
    lines: tuple[str, ...] = ()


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
        if not endless and block.marks and used and used + block.height + block.keep > room:
            pages.append([])
            used = 0.0
        pages[-1].append(Group(block.marks, moved(_MARGIN, _MARGIN + used)))
        used += block.height
    height = used + 2 * _MARGIN if endless else paper[1]
    return [Scene(paper[0], height, tuple(marks), WHITE if endless else None) for marks in pages]
