"""Sets blocks of text in a column of a given width, as slices."""

from collections.abc import Iterable
from itertools import pairwise

from punchboard.core.colours import WHITE
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved, regular_polygon
from punchboard.drawing.outlines import circle, polygon, polyline, rectangle
from punchboard.drawing.rulebook.flow import Slice, height_of, opening_tied, tied
from punchboard.drawing.rulebook.grids import grid_slices
from punchboard.drawing.rulebook.miniatures import Shelf
from punchboard.drawing.rulebook.plates import figure_slices, pictured_part
from punchboard.drawing.rulebook.theme import Theme, deepened
from punchboard.drawing.scene import Anchor, Group, Mark, Shape, Stroke
from punchboard.drawing.text.style import TextStyle
from punchboard.model.rulebook import (
    Block,
    Callout,
    Figure,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Part,
    plain,
)

# A heading takes this many ems of its section with it, which is about three lines.
_OPENING = 3.5


class Column:
    """`height` bounds pictures. A `compact` column has smaller headings and no bookmarks."""

    def __init__(self, theme: Theme, shelf: Shelf, height: float, compact: bool = False) -> None:
        self.theme, self.shelf, self.height, self.compact = theme, shelf, height, compact

    def set(self, blocks: Iterable[Block], width: float, depth: int = 0) -> list[Slice]:
        slices: list[Slice] = []
        headings: list[tuple[int, int]] = []
        previous: Block | None = None
        for block in blocks:
            try:
                made = self._block(block, width, depth)
            except Fault as fault:
                self.theme.studio.findings.add(fault.at(block.place).finding)
                continue
            if not made:
                continue
            if isinstance(previous, Heading):
                made[0] = made[0]._replace(gap=min(made[0].gap, self.theme.em * 0.6))
            elif isinstance(previous, Paragraph) and (
                isinstance(block, Grid) or plain(previous.runs).endswith(":")
            ):
                slices[-1] = slices[-1]._replace(keep=True)
            elif isinstance(previous, Grid | Callout | Figure | Part):
                made[0] = made[0]._replace(gap=max(made[0].gap, self.theme.em))
            if depth and isinstance(block, Grid) and slices:
                made[0] = made[0]._replace(gap=self.theme.em * 0.45)
                slices[-1] = slices[-1]._replace(keep=True)
            slices += [made[0]._replace(opens=not depth), *made[1:]]
            previous = block
            if isinstance(block, Heading):
                headings.append((len(slices) - len(made), len(slices)))
        for (_, start), (end, _) in pairwise([*headings, (len(slices), 0)]):
            slices[start:end] = opening_tied(slices[start:end], _OPENING * self.theme.em)
        return slices

    def _block(self, block: Block, width: float, depth: int) -> list[Slice]:
        theme, em = self.theme, self.theme.em
        if isinstance(block, Paragraph):
            lines = theme.lines(block.runs, theme.body, width, block.place)
            return _spaced(tied(lines), em * (0.35 if depth else 0.62))
        if isinstance(block, Heading):
            return self._heading(block, width)
        if isinstance(block, Listing):
            return self._listing(block, width, depth)
        if isinstance(block, Callout):
            return _spaced(self._callout(block, width), em)
        if isinstance(block, Grid):
            return _spaced(grid_slices(block, theme, width, self.height), em)
        if isinstance(block, Figure):
            return _spaced(figure_slices(block, theme, width, self.height), em)
        if block.kind == "page break":
            return [Slice((), 0, breaks=True)]
        if block.kind == "ornament":
            centres = ((width / 2 + step * em * 1.4, em / 2) for step in (-1, 0, 1))
            gems = (Shape(polygon(regular_polygon(c, em / 4, 4)), theme.second) for c in centres)
            return [Slice(tuple(gems), em, em * 0.6)]
        return _spaced(pictured_part(block, theme, self.shelf, width, self.height), em)

    def _heading(self, heading: Heading, width: float) -> list[Slice]:
        theme, em = self.theme, self.theme.em
        level = min(heading.level, 3)
        scale = ((1.35, 1.2, 1.0) if self.compact else (1.8, 1.28, 1.0))[level - 1]
        style = theme.title._replace(
            size=theme.size * scale, font=theme.title.font if level < 3 else "sans"
        )
        emblem = level == 1 and not self.compact and theme.studio.album.has_icon(theme.look.icon)
        indent = em * 2.2 if emblem else 0.0
        lines = [
            line.indented(indent)
            for line in theme.lines(heading.runs, style, width - indent, heading.place)
        ]
        if not lines:
            return []
        marks: list[Mark] = []
        if emblem:
            box = Box(0, lines[0].height / 2 - em * 0.85, em * 1.7, em * 1.7)
            marks.append(theme.studio.album.icon_at(theme.look.icon, box, theme.accent))
        title = "".join(span.text for span in theme.spans(heading.runs)).strip()
        anchor = "" if self.compact else heading.anchor
        if anchor:
            marks.append(Anchor(anchor, (0, -em), title if level < 3 else "", level - 1))
        chapter = title if level == 1 else ""
        lines[0] = lines[0]._replace(
            marks=(*lines[0].marks, *marks), anchor=anchor, chapter=chapter
        )
        if level == 1:
            rule = Shape(
                polyline([(0, em * 0.4), (width, em * 0.4)]), stroke=Stroke(theme.line, 0.2)
            )
            bar = Shape(rectangle(Box(0, em * 0.28, em * 4, em * 0.24)), theme.second)
            lines.append(Slice((rule, bar), em * 0.7))
        gap = ((1.1, 0.9, 0.7) if self.compact else (2.1, 1.3, 1.0))[level - 1]
        return _spaced([line._replace(keep=True) for line in lines], em * gap)

    def _listing(self, listing: Listing, width: float, depth: int) -> list[Slice]:
        em = self.theme.em
        indent = em * (1.2 if listing.start is None else 1.85)
        slices: list[Slice] = []
        for index, item in enumerate(listing.items):
            made = [part.indented(indent) for part in self.set(item, width - indent, depth + 1)]
            made = made or [Slice((), em * self.theme.body.leading, em * 0.35)]
            if (
                index
                and listing.items[index - 1][-1:]
                and isinstance(listing.items[index - 1][-1], Grid)
            ):
                made[0] = made[0]._replace(gap=em * 0.8)
            number = None if listing.start is None else listing.start + index
            made[0] = made[0]._replace(marks=(*self._marker(number, depth), *made[0].marks))
            slices += made
        if not any(isinstance(block, Grid) for item in listing.items[:2] for block in item):
            slices = tied(slices)
        return _spaced(slices, em * (0.3 if depth else 0.55))

    def _marker(self, number: int | None, depth: int) -> tuple[Mark, ...]:
        theme, em = self.theme, self.theme.em
        middle = em * theme.body.leading / 2
        if number is None:
            dot = circle((em * 0.4, middle + em * 0.08), em * 0.16)
            return (
                Shape(dot, None, Stroke(theme.accent, em / 16))
                if depth
                else Shape(dot, theme.accent),
            )
        size = max(theme.size * (0.78 if number < 100 else 0.6), min(6, theme.size * 0.9))
        ink = theme.accent if depth else WHITE
        style = TextStyle("sans", size, bold=True, colour=ink, align="center", valign="middle")
        disc = Shape(circle((em * 0.62, middle), em * 0.62), theme.tint if depth else theme.accent)
        return (disc, *theme.studio.typesetter.label(str(number), style, (em * 0.62, middle)))

    def _callout(self, callout: Callout, width: float) -> list[Slice]:
        theme, em = self.theme, self.theme.em
        left, inner = em * 1.2, width - em * 2.1
        style = theme.small._replace(bold=True, colour=deepened(theme.second, 0.1), size=theme.size)
        title = theme.lines(callout.title, style, inner, callout.place) if callout.title else []
        body = [part._replace(keep=True) for part in title] + self.set(callout.blocks, inner, 1)
        if not body:
            return []
        body[-1] = body[-1]._replace(keep=True)
        edge = Slice((), em * 0.65, keep=True)
        body = [edge, body[0]._replace(gap=0), *body[1:], edge._replace(keep=False)]
        whole = height_of(body) < 0.3 * self.height
        paper = theme.second.mixed(WHITE, 0.86)

        def backed(part: Slice, last: bool = False) -> Slice:
            # Each strip reaches under the next, so that no hairline shows between them.
            depth = part.gap + part.height + (0 if last else 0.15)
            marks = (
                Shape(rectangle(Box(0, 0, width, depth)), paper),
                Shape(rectangle(Box(0, 0, em * 0.3, depth)), theme.second),
                Group(part.marks, moved(left, part.gap)),
            )
            keep = not last and (whole or part.keep)
            return Slice(marks, part.gap + part.height, 0, keep, part.head and backed(part.head))

        return [backed(part, part is body[-1]) for part in body]


def _spaced(slices: list[Slice], gap: float) -> list[Slice]:
    return [slices[0]._replace(gap=gap), *slices[1:]] if slices else []
