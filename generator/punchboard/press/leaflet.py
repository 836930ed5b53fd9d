"""Headings, paragraphs and tables that flow down plain pages, for the printing guide."""

from collections.abc import Sequence

from punchboard.core.colours import BLACK, Colour
from punchboard.core.geometry import Point, moved
from punchboard.drawing.outlines import polyline, ruled
from punchboard.drawing.scene import Group, Mark, Shape, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.press.document import Page

Text = str | Sequence[Span]

GREY = Colour(0.38, 0.38, 0.38)
BODY = TextStyle(size=9.5, leading=1.3)
_SMALL = TextStyle(size=7.5, colour=GREY)
_RULE = Stroke(Colour(0.8, 0.8, 0.8), 0.15)
_GUTTER = 3.0


class Leaflet:
    """Add to it from the top down, then take its `pages`. `scale` sizes its type."""

    def __init__(
        self, paper: Point, typesetter: Typesetter, accent: Colour, scale: float = 1.0
    ) -> None:
        self._paper = paper
        self._scale = scale
        self._typesetter = typesetter
        self._accent = accent
        self._margin = min(17.0, paper[0] / 12)
        self._width = paper[0] - 2 * self._margin
        self._sheets: list[list[Mark]] = [[]]
        self._y = self._margin

    def title(self, text: str, under: str) -> None:
        style = TextStyle(font="display", size=24, colour=self._accent, leading=1.15)
        self.row([[Span(text)]], [1.0], style)
        self.row([[Span(under)]], [1.0], BODY._replace(size=11, colour=GREY))

    def heading(self, text: str) -> None:
        self._y += 4.5 * self._scale**2
        self._make_room(24)
        self.row([text], [1.0], TextStyle(font="display", size=13, colour=self._accent))
        self._rule(Stroke(self._accent, 0.35))

    def table(
        self, rows: Sequence[Sequence[Text]], shares: Sequence[float], head: Sequence[str] = ()
    ) -> None:
        if head:
            self.row(head, shares, _SMALL._replace(bold=True))
        for number, cells in enumerate(rows):
            if number or head:
                self._rule(_RULE)
            self.row(cells, shares)

    def row(self, cells: Sequence[Text], shares: Sequence[float], style: TextStyle = BODY) -> None:
        """Cells side by side. A row starts a new page rather than split, unless it is long."""
        style = style._replace(size=style.size * self._scale)
        lefts = [self._margin + self._width * sum(shares[:n]) for n in range(len(shares))]
        columns = [
            self._typesetter.lines(cell, style, max(5.0, self._width * share - _GUTTER))
            for cell, share in zip(cells, shares, strict=True)
        ]
        self._make_room(min(30.0, max(sum(line.height for line in lines) for lines in columns)))
        for depth in range(max(map(len, columns))):
            level = [(x, c[depth]) for x, c in zip(lefts, columns, strict=True) if depth < len(c)]
            height = max(line.height for _, line in level)
            self._make_room(height)
            self._sheets[-1] += (Group(tuple(line.marks), moved(x, self._y)) for x, line in level)
            self._y += height
        self._y += 1.1

    def ruler(self) -> None:
        """Centimetres above the line and inches below it."""
        self._y += 1.5
        self._make_room(15)
        left, y = self._margin + 1, self._y + 6.5
        length = min(100, int(self._width - 12) // 10 * 10)
        ticks = [
            (mm, -3.5 if mm % 10 == 0 else -2.4 if mm % 5 == 0 else -1.4)
            for mm in range(length + 1)
        ]
        ticks_in = [
            (n * 3.175, 3.5 if n % 8 == 0 else 2.4 if n % 4 == 0 else 1.4)
            for n in range(int(length / 3.175) + 1)
        ]
        lines = [((left, y), (left + length, y))]
        lines += (((left + at, y), (left + at, y + reach)) for at, reach in (*ticks, *ticks_in))
        outline = ruled(lines)
        marks, style = self._sheets[-1], _SMALL._replace(size=7, valign="middle")
        marks.append(Shape(outline, None, Stroke(BLACK, 0.13)))
        for unit, name, level in ((10.0, "cm", y - 5.2), (25.4, "in", y + 5.2)):
            for step in range(int(length / unit) + 1):
                at = left + step * unit, level
                marks += self._typesetter.label(str(step), style._replace(align="center"), at)
            marks += self._typesetter.label(name, style, (left + length + 4, level))
        self._y += 14.5

    @property
    def length(self) -> float:
        """How many pages it fills so far."""
        return (
            len(self._sheets) - 1 + (self._y - self._margin) / (self._paper[1] - 2 * self._margin)
        )

    def pages(self, footer: str) -> list[Page]:
        style, at = (
            _SMALL._replace(valign="middle"),
            (self._margin, self._paper[1] - self._margin * 0.55),
        )
        count = len(self._sheets)
        return [
            Page(
                *self._paper,
                (*marks, *self._typesetter.label(f"{footer} · page {n} of {count}", style, at)),
            )
            for n, marks in enumerate(self._sheets, 1)
        ]

    def _rule(self, pen: Stroke) -> None:
        ends = (self._margin, self._y), (self._margin + self._width, self._y)
        self._sheets[-1].append(Shape(polyline(ends), None, pen))
        self._y += 1.3

    def _make_room(self, height: float) -> None:
        if self._y + height > self._paper[1] - self._margin and self._y > self._margin:
            self._sheets.append([])
            self._y = self._margin
