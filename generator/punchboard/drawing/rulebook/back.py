"""The back cover."""

from collections.abc import Sequence

from punchboard.core.findings import Place
from punchboard.core.geometry import Box
from punchboard.drawing.outlines import polyline
from punchboard.drawing.rulebook.banners import back_frame
from punchboard.drawing.rulebook.column import Column
from punchboard.drawing.rulebook.fitting import fit_text
from punchboard.drawing.rulebook.flow import Slice, height_of, stacked
from punchboard.drawing.rulebook.miniatures import Shelf
from punchboard.drawing.rulebook.theme import Theme
from punchboard.drawing.scene import Anchor, Scene, Shape, Stroke
from punchboard.model.rulebook import Block, Grid, Heading, Rulebook, plain, walk


def back_cover(theme: Theme, shelf: Shelf, book: Rulebook, page: Box) -> Scene:
    title, blocks = theme.words("back_title"), book.back
    if blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1:
        title, blocks = plain(blocks[0].runs), blocks[1:]
    marks, room = back_frame(theme, page, title, book.place)
    marks.append(Anchor("_back", (0, 0), title))
    if book.own_back:
        [slices, *over] = fit_text(theme, shelf, blocks, room, 1) or [[]]
        if over:
            hint = "shorten it, or move some of it into the rules"
            message = "the back cover's text does not fit, even at 6 pt"
            theme.studio.findings.error("text-overflow", message, book.back[-1].place, hint)
    else:
        slices = _sections_that_fit(theme.resized(theme.size * 0.94), shelf, blocks, room)
    if room.height - height_of(slices) > 45:
        slices += _notes(theme, room.width, room.height - height_of(slices), book.place)
    return Scene(page.width, page.height, (*marks, *stacked(slices, room.x, room.y)))


def _sections_that_fit(
    theme: Theme, shelf: Shelf, blocks: Sequence[Block], room: Box
) -> list[Slice]:
    column = Column(theme, shelf, room.height, compact=True)
    starts = [n for n, b in enumerate(blocks) if isinstance(b, Heading) and b.level < 3]
    slices: list[Slice] = []
    said: set[tuple[str, ...]] = set()
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        section, figures = column.set(blocks[start:end], room.width), _figures(blocks[start:end])
        only_tables = all(isinstance(block, Heading | Grid) for block in blocks[start:end])
        if not (only_tables and figures <= said) and height_of(slices + section) <= room.height:
            slices += section
            said |= figures
    return slices


def _figures(blocks: Sequence[Block]) -> set[tuple[str, ...]]:
    """The rows of these blocks' tables, without their labels."""
    grids = (block for block in walk(blocks) if isinstance(block, Grid))
    return {tuple(map(plain, row[1:] or row)) for grid in grids for row in grid.rows}


def _notes(theme: Theme, width: float, height: float, place: Place) -> list[Slice]:
    """Ruled lines, for scores and playtest notes."""
    style = theme.title._replace(size=theme.size * 1.15)
    title = theme.lines(theme.words("notes"), style, width, place)[:1]
    rule = Shape(polyline([(0, 8), (width, 8)]), stroke=Stroke(theme.line, 0.15))
    return [
        *(line._replace(gap=6) for line in title),
        *[Slice((rule,), 8)] * int((height - 13) // 8),
    ]
