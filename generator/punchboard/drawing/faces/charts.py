"""The `table` and `track` elements: ruled grids to write in, and numbered spaces."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from punchboard.core.colours import Colour, readable_on
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.values import as_text
from punchboard.drawing.faces import amounts, paints
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.cells import best_columns, cells
from punchboard.drawing.faces.lettering import set_words, style_of
from punchboard.drawing.faces.shapes import CUT, outline_of
from punchboard.drawing.outlines import polyline, rectangle
from punchboard.drawing.scene import Mark, Shape
from punchboard.drawing.table_cells import table_cells
from punchboard.drawing.text.style import SMALLEST_TYPE, TextStyle

_RULE = Colour(0.35, 0.35, 0.35)
_RANGE = re.compile(r"\s*(-?\d{1,9})\s*(?:-|–|to|\.\.)\s*(-?\d{1,9})\s*")


def _headings(value: Any) -> list[str]:
    if isinstance(value, int | float):
        return [""] * amounts.whole(value)
    return [as_text(entry) for entry in amounts.entries(value)]


def _rows(value: Any) -> list[list[str]]:
    if isinstance(value, int | float):
        return [[]] * amounts.whole(value)
    if isinstance(value, Mapping):
        value = list(value.items())
    rows = (
        tuple(row.values()) if isinstance(row, Mapping) else row for row in amounts.entries(value)
    )
    return [list(map(as_text, row if isinstance(row, tuple | list) else [row])) for row in rows]


def _shares(value: Any) -> list[float]:
    return list(map(amounts.between(0.01, 10_000), amounts.entries(value)))


def _cell_style(brush: Brush) -> TextStyle:
    style = style_of(brush)
    align = style.align if "align" in brush.part.settings else "center"
    least = style.min_size or min(style.size, SMALLEST_TYPE)
    return style._replace(align=align, valign="middle", min_size=least, leading=1.1)


def draw_table(brush: Brush, box: Box) -> tuple[Mark, ...]:
    headings, total = brush.get("table", _headings, []), brush.text("total")
    body = brush.get("rows", _rows, [])
    if not body and (table := brush.sitting.studio.game.tables.get(brush.text("table"))):
        headings, *body = table_cells(table, table.dice or table.name, "Result")
    head = [headings] if any(headings) else []
    rows = [*head, *body, *([[total]] if total else [])]
    columns = max(map(len, [headings, *rows]))
    if not rows or not columns:
        return ()
    try:
        amounts.REPEATS.hold(len(rows) * columns / 10)
    except Fault as fault:
        raise brush.blame(fault, "rows") from None
    shares = [*brush.get("widths", _shares, []), *[1.0] * columns][:columns]
    edges = [box.x + box.width * at / sum(shares) for at in accumulate(shares, initial=0.0)]
    tall, style = box.height / len(rows), _cell_style(brush)
    ground, stripe = brush.fill(box), brush.get("stripe", paints.colour, None)
    marks: list[Mark] = []
    for number, row in enumerate(rows):
        band = Box(box.x, box.y + number * tall, box.width, tall)
        is_head, is_total = number < len(head), bool(total) and number == len(rows) - 1
        if fill := ground if is_head else stripe if (number - len(head)) % 2 else None:
            marks.append(Shape(rectangle(band), fill))
        look = style._replace(bold=True) if is_head or is_total else style
        if is_head and isinstance(ground, Colour):
            look = look._replace(colour=readable_on(ground))
        for text, left, right in zip(row, edges, edges[1:], strict=False):
            cell = Box(left + 0.8, band.y + 0.1, right - left - 1.6, tall - 0.2)
            marks += (
                set_words(brush, text, look, cell, "table" if is_head else "rows") if text else ()
            )
    if stroke := brush.stroke(_RULE):
        levels = [box.y + number * tall for number in range(1, len(rows))]
        lines = [polyline([(x, box.y), (x, box.bottom)]) for x in edges[1:-1]]
        lines += [polyline([(box.x, y), (box.right, y)]) for y in levels]
        if lines:
            marks.append(Shape(tuple(part for line in lines for part in line), None, stroke))
        frame = rectangle(box) + (lines[-1] if total and levels else ())
        marks.append(Shape(frame, None, stroke._replace(width=stroke.width * 2)))
    return tuple(marks)


def _labels(value: Any) -> list[Any]:
    if isinstance(value, int | float):
        return list(range(1, amounts.whole(value) + 1))
    if isinstance(value, str) and (match := _RANGE.fullmatch(value)):
        first, last = int(match[1]), int(match[2])
        amounts.REPEATS.hold(abs(last - first))
        step = 1 if last >= first else -1
        return list(range(first, last + step, step))
    return list(amounts.entries(value))


def draw_track(brush: Brush, box: Box) -> tuple[Mark, ...]:
    if not (labels := brush.get("track", _labels, [])):
        return ()
    gap, cut = brush.length("gap"), brush.get("cell", CUT, "rect")
    columns = brush.get("columns", amounts.whole, 0) or best_columns(len(labels), box, gap)
    every, style, stroke = (
        brush.get("every", amounts.whole, 0),
        _cell_style(brush),
        brush.stroke(_RULE),
    )
    marks: list[Mark] = []
    for label, cell in zip(labels, cells(len(labels), columns, box, gap), strict=True):
        fill, look = brush.fill(cell), style
        if every and isinstance(label, int) and label % every == 0:
            fill = stroke.colour if stroke else _RULE
            look = style._replace(bold=True, colour=readable_on(fill))
        if fill or stroke:
            marks.append(Shape(outline_of(brush, cut, cell), fill, stroke))
        marks += set_words(brush, as_text(label), look, cell.grown(-0.3), "track")
    return tuple(marks)
