"""Tables, as rows that can break across pages under a repeated head."""

from itertools import accumulate, zip_longest

from punchboard.core.colours import WHITE, Colour
from punchboard.core.geometry import Box, moved
from punchboard.drawing.outlines import polyline, rectangle
from punchboard.drawing.rulebook.flow import Slice, height_of, stacked, tied
from punchboard.drawing.rulebook.theme import Theme
from punchboard.drawing.scene import Group, Mark, Shape, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import Align, TextStyle
from punchboard.model.rulebook import Grid, Runs, plain

_ALIGNS: dict[str, Align] = {"left": "left", "center": "center", "right": "right"}


def grid_slices(grid: Grid, theme: Theme, width: float, page_height: float) -> list[Slice]:
    style, pad = theme.small, theme.em * 0.5
    least, most = _needs(grid, theme, style)
    if (needed := sum(least) + 2 * pad * len(least)) > width:
        # Smaller type is better than words broken in two.
        scale = max(width / needed, min(1, 6 / style.size))
        style, pad = style._replace(size=style.size * scale), pad * scale * 0.7
        least, most = ([size * scale for size in sizes] for sizes in (least, most))
    widths = _widths(least, most, width - 2 * pad * len(least))
    starts = list(accumulate((w + 2 * pad for w in widths), initial=pad))
    whole = starts[-1] - pad

    def row(cells: tuple[Runs, ...], style: TextStyle, ground: Colour | None) -> list[Slice]:
        columns = [
            theme.lines(cell, style._replace(align=_ALIGNS[align]), across, grid.place)
            for cell, align, across in zip(cells, grid.aligns, widths, strict=True)
        ]
        if max(map(height_of, columns)) < 0.3 * page_height:
            return [strip(columns, ground, pad * 0.55)]
        lines = zip_longest(*([[line] for line in column] for column in columns), fillvalue=[])
        return [strip(list(line), ground, 0) for line in lines]

    def strip(columns: list[list[Slice]], ground: Colour | None, air: float) -> Slice:
        height = max(theme.em, *map(height_of, columns)) + 2 * air
        marks: list[Mark] = [Shape(rectangle(Box(0, 0, whole, height)), ground)] if ground else []
        for x, column in zip(starts, columns, strict=False):
            marks += stacked(column, x, air)
        return Slice((Group(tuple(marks), moved((width - whole) / 2, 0)),), height)

    titled = any(plain(cell).strip() for cell in grid.rows[0])
    head = (
        row(grid.rows[0], style._replace(bold=True, colour=WHITE), theme.accent) if titled else []
    )
    body = [
        part._replace(head=head[0] if len(head) == 1 else None)
        for index, cells in enumerate(grid.rows[1:])
        for part in row(cells, style, theme.tint if index % 2 == int(titled) else None)
    ]
    if not body:
        return head
    ends = [((width + side * whole) / 2, body[-1].height) for side in (-1, 1)]
    foot = Shape(polyline(ends), stroke=Stroke(theme.accent, 0.25))
    body[-1] = body[-1]._replace(marks=(*body[-1].marks, foot))
    short = height_of(head + body) < (0.4 if len(body) <= 6 else 0.25) * page_height
    return [part._replace(keep=True) for part in head] + tied(body, len(body) if short else 3)


def _needs(grid: Grid, theme: Theme, style: TextStyle) -> tuple[list[float], list[float]]:
    """For each column, the width of its longest word and of its longest cell."""
    measure, bold = theme.studio.typesetter.width, style._replace(bold=True)
    least, most = [], []
    for column in zip(*grid.rows, strict=True):
        cells = sorted(dict.fromkeys(column), key=lambda cell: -len(plain(cell)))
        # Letters differ in width, so among short cells any might be the widest.
        cells = cells[: 400 if len(plain(cells[0])) < 30 else 6]
        spans = [theme.spans(cell) for cell in cells]
        words = dict.fromkeys(w for cell in column for w in plain(cell).replace("*", "").split())
        longest = sorted((w for w in words if w[0] != ":"), key=len, reverse=True)[:5]
        word = max((measure([Span(word[:22])], bold) for word in longest), default=0)
        least.append(max(word, theme.em) + 0.2)
        most.append(max(least[-1], *(measure(cell, bold) + 0.2 for cell in spans)))
    return least, most


def _widths(least: list[float], most: list[float], room: float) -> list[float]:
    if sum(most) <= room:
        # A slight table is not stretched until its rows are hard to follow.
        spare = room - sum(most) if sum(most) > 0.3 * room else 0.62 * room - sum(most)
        return [size + spare / len(most) for size in most]
    if sum(least) >= room:
        return [size * max(room, len(least)) / sum(least) for size in least]
    # Short cells stay on one line, and long ones share what is left.
    snug = [high if high < 0.24 * room else low for low, high in zip(least, most, strict=True)]
    least = snug if sum(snug) < 0.7 * room else least
    wants = [(high - low) ** 0.7 for low, high in zip(least, most, strict=True)]
    spare = room - sum(least)
    return [low + spare * want / sum(wants) for low, want in zip(least, wants, strict=True)]
