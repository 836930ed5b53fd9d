"""Makes up a book's pages: covers, contents, running heads and page numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.colours import WHITE
from punchboard.core.findings import Place
from punchboard.core.geometry import Box
from punchboard.drawing.outlines import polyline, rectangle
from punchboard.drawing.rulebook.back import back_cover
from punchboard.drawing.rulebook.column import Column
from punchboard.drawing.rulebook.contents import contents_slices
from punchboard.drawing.rulebook.cover import front_cover
from punchboard.drawing.rulebook.flow import Slice, flow, height_of, stacked
from punchboard.drawing.rulebook.miniatures import Shelf
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Mark, Scene, Shape, Stroke
from punchboard.drawing.text.style import SMALLEST_TYPE, TextStyle
from punchboard.model.rulebook import Block, Heading, Rulebook, walk

_GUTTER = 8.0
# How far type shrinks to be rid of a last page that holds little.
_TIGHTER = (0.95, 0.91)


class Format(NamedTuple):
    """A page, and the area of it that text fills."""

    page: Box
    area: Box
    columns: int

    @property
    def width(self) -> float:
        return (self.area.width + _GUTTER) / self.columns - _GUTTER


def page_format(size: tuple[float, float]) -> Format:
    width, height = size
    side = max(6.0, min(16.0, width * 0.095))
    top, foot = (19.0, 17.0) if height > 160 else (15.0, 14.0) if height > 115 else (6.0, 10.0)
    area = Box(side, top, width - 2 * side, height - top - foot)
    return Format(Box(0, 0, width, height), area, 2 if width > 180 else 1)


def draw_book(theme: Theme, shelf: Shelf, book: Rulebook, size: tuple[float, float]) -> list[Scene]:
    """Every page, from cover to cover. The book's texts have already been expanded."""
    form = page_format(size)
    pages = _paginated(theme, shelf, book.blocks, form, contents=True)
    if len(pages) > 1 and _ends_on_scraps(pages, form):
        for share in _TIGHTER:
            tighter = theme.resized(theme.size * share)
            fewer = _paginated(tighter, shelf, book.blocks, form, contents=True)
            if len(fewer) < len(pages):
                theme, pages = tighter, fewer
                break
    limits.PAGES.hold(len(pages), book.place)
    cover = front_cover(theme, shelf, size, book.place)
    return [
        cover,
        *_dressed(theme, pages, form, book.place),
        back_cover(theme, shelf, book, form.page),
    ]


def _ends_on_scraps(pages: list[list[list[Slice]]], form: Format) -> bool:
    """Whether the last page is nearly empty, or costs a whole sheet for what little it holds."""
    filled = sum(map(height_of, pages[-1])) / (form.area.height * form.columns)
    return filled < (0.13 * len(pages) if len(pages) % 4 == 3 else 0) or filled < 0.25


def draw_mini(
    theme: Theme, shelf: Shelf, blocks: Sequence[Block], size: tuple[float, float], place: Place
) -> list[Scene]:
    """A cover and up to seven pages, in the largest type that lets the text fit."""
    form = page_format(size)
    for points in (8.5, 7.5, 6.75, SMALLEST_TYPE):
        theme = theme.resized(points)
        if len(pages := _paginated(theme, shelf, blocks, form, contents=False)) <= 7:
            break
    else:
        message = f"the mini book needs {len(pages) + 1} pages at 6 pt, but one sheet folds into 8"
        hint = "write a shorter text and name it in `rulebook: {mini: short.md}`, or use A3 paper"
        theme.studio.findings.error(
            "text-overflow", message, place, hint, expected=8, actual=len(pages) + 1
        )
    return [front_cover(theme, shelf, size, place), *_dressed(theme, pages[:7], form, place)]


def _paginated(
    theme: Theme, shelf: Shelf, blocks: Sequence[Block], form: Format, contents: bool
) -> list[list[list[Slice]]]:
    """Each page's columns. Page numbers in the text can move it, so it is set until they settle."""
    column = Column(theme, shelf, form.area.height)
    headings = [block for block in walk(blocks) if isinstance(block, Heading) and block.anchor]
    theme.pages = {heading.anchor: 2 for heading in headings}
    pages: list[list[list[Slice]]] = []
    for _ in range(5):
        slices = column.set(blocks, form.width)
        if contents and height_of(slices) > 1.6 * form.area.height * form.columns:
            slices = _with_contents(slices, contents_slices(theme, headings, form.width))
        columns = flow(slices, form.area.height)
        pages = [columns[n : n + form.columns] for n in range(0, len(columns), form.columns)]
        found = {
            part.anchor: index // form.columns + 2
            for index, parts in enumerate(columns)
            for part in parts
            if part.anchor
        }
        if found == theme.pages:
            break
        theme.pages = found
    return pages


def _with_contents(slices: list[Slice], contents: list[Slice]) -> list[Slice]:
    if not contents or not slices:
        return slices
    return [*contents, slices[0]._replace(gap=max(slices[0].gap, 6.0)), *slices[1:]]


def _dressed(
    theme: Theme, pages: list[list[list[Slice]]], form: Format, place: Place
) -> list[Scene]:
    scenes, chapter = [], ""
    for number, columns in enumerate(pages, 2):
        marks: list[Mark] = []
        for index, parts in enumerate(columns):
            marks += stacked(parts, form.area.x + index * (form.width + _GUTTER), form.area.y)
        opened = [part.chapter for parts in columns for part in parts if part.chapter]
        running = columns[0][0].chapter or chapter or "".join(opened[:1])
        chapter = opened[-1] if opened else chapter
        marks += _running(theme, form, number, running, place)
        scenes.append(Scene(form.page.width, form.page.height, tuple(marks)))
    return scenes


def _running(theme: Theme, form: Format, number: int, chapter: str, place: Place) -> list[Mark]:
    area, right, typesetter = form.area, number % 2 == 1, theme.studio.typesetter
    style = TextStyle("sans", 7, bold=True, colour=WHITE, align="center", valign="middle")
    if area.y < 10:
        at = (area.centre[0], area.bottom + 3.2)
        return list(typesetter.label(str(number), style._replace(colour=theme.accent, size=6), at))
    tab = Box(
        area.right - 8 if right else area.x,
        area.bottom + (form.page.bottom - area.bottom - 8) / 2,
        8,
        4.6,
    )
    head = theme.words("head" if right else "head_left", chapter=chapter).upper()
    quiet = TextStyle("sans", 6.5, colour=GREY, spacing=0.14, align="right" if right else "left")
    box = Box(area.x, area.y - 9.5, area.width, 3.4)
    return [
        *typesetter.fit(head, quiet, box, place).marks,
        Shape(
            polyline([(area.x, box.bottom + 0.4), (area.right, box.bottom + 0.4)]),
            stroke=Stroke(theme.line, 0.2),
        ),
        Shape(rectangle(tab, 2.3), theme.accent),
        *typesetter.label(str(number), style, tab.centre),
    ]
