"""Where a sheet's pieces lie, and the marks that show where to cut them."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point, Transform, moved
from punchboard.drawing.outlines import Outline, points_of, polygon, ruled
from punchboard.drawing.scene import Shape, Stroke
from punchboard.press.lattice import POLYGONS
from punchboard.press.packing import (
    LABEL,
    MARGIN,
    Band,
    Sheet,
    band_gap,
    margins_of,
    shelves_of,
)
from punchboard.press.settings import PrintSettings

OUTER_BLEED = 2.0
MARK = Stroke(Colour(0.0, 0.0, 0.0), 0.15)
_MARK_LENGTH = 2.75
_LEAST_BLEED = 0.75
# A mark starts no nearer to a face than this, so that a cut a little wide leaves no trace of it.
_CLEARANCE = 0.5


class Slot(NamedTuple):
    """`placing` maps a front onto the page, and `area` is what it may paint, in its own space.

    `unmarked` says that the cut marks alone may not do: there are none, or they lie so near the
    paper's edge that a printer may lose them.
    """

    placing: Transform
    area: Outline
    unmarked: bool


class Block(NamedTuple):
    """A slot for each piece of a sheet. Neither art nor marks stray outside `inked`."""

    slots: list[Slot]
    cut_marks: tuple[Shape, ...]
    inked: Box


def block_of(sheet: Sheet, settings: PrintSettings) -> Block:
    """Centre the shelves, and the bands on each."""
    region, gap = sheet.frame.region, band_gap(settings)
    beside, above = margins_of(sheet, settings)
    bleed = OUTER_BLEED if settings.bleed is None else settings.bleed
    # Where the widest margin is tight, bleed and marks give way if that makes room for the label.
    marked = any(band.lattice.form == "rect" for band in sheet.bands)
    spare = max(beside, above) - MARGIN - LABEL
    tight = (_MARK_LENGTH if marked else _LEAST_BLEED) <= spare < _MARK_LENGTH + bleed
    label = LABEL * (tight and beside > above), LABEL * (tight and beside <= above)
    shelves, top = shelves_of(sheet.bands, gap), region.y + above
    slots: list[Slot] = []
    lines: list[tuple[Point, Point]] = []
    inked: list[Point] = []
    for shelf in shelves:
        left = (region.width - shelf.width) / 2
        x, clear = region.x + left, (left - label[0], above - label[1])
        outer = bleed, bleed
        if settings.bleed is None:
            outer = _within(clear[0] - MARGIN, bleed), _within(clear[1] - MARGIN, bleed)
        for band, width in zip(shelf.bands, shelf.widths, strict=True):
            used, squared = Box(x, top, *band.used), band.lattice.form == "rect"
            unmarked = not squared or min(left, above) < MARGIN + _MARK_LENGTH
            slots += _slots(band, used, bleed, outer, unmarked)
            inked += _bled(used, outer).corners
            if squared:
                edges = [band is shelf.bands[0], band is shelf.bands[-1]]
                edges += shelf is shelves[0], shelf is shelves[-1]
                ends = (
                    _reach(clear[axis], outer[axis]) if edge else (outer[axis], gap / 2 - 0.1)
                    for axis, edge in zip((0, 0, 1, 1), edges, strict=True)
                )
                lines += _cut_marks(band, used, *ends)
            x += width + gap
        top += shelf.height + gap
    outline = ruled(lines)
    inked += (point for line in lines for point in line)
    return Block(slots, (Shape(outline, None, MARK),) if lines else (), Box.around(inked))


def _slots(band: Band, used: Box, bleed: float, outer: Point, unmarked: bool) -> Iterator[Slot]:
    cells = band.cells[: len(band.pieces)]
    filled, reach = set(cells), _bled(used, outer)
    for cell in cells:
        placing = band.lattice.placing(cell, (used.x, used.y))
        area = band.lattice.area(cell, filled, bleed, outer)
        if band.lattice.form in POLYGONS:
            area = _kept_within(area, placing, reach)
        yield Slot(placing, area, unmarked)


def _bled(box: Box, bleed: Point) -> Box:
    across, down = bleed
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)


def _within(length: float, most: float) -> float:
    return max(0.0, min(length, most))


def _kept_within(area: Outline, placing: Transform, box: Box) -> Outline:
    """A polygon with its corners pulled into `box`, which is on the page."""
    # A piece is only ever turned by half a circle, which undoes itself.
    back = moved(-placing.e, -placing.f).then(placing._replace(e=0.0, f=0.0))
    return polygon(
        back.apply((min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)))
        for x, y in map(placing.apply, points_of(area))
    )


def _reach(room: float, bleed: float) -> Point:
    """How far from the cut a mark starts and ends. A narrow margin pushes it over the bleed."""
    end = min(bleed + _MARK_LENGTH, max(room - MARGIN, min(_MARK_LENGTH, room)))
    return end - _MARK_LENGTH, end


def _cut_marks(
    band: Band, used: Box, left: Point, right: Point, above: Point, below: Point
) -> list[tuple[Point, Point]]:
    """A mark at both ends of every cut, outside the box that the pieces span."""
    lattice = band.lattice

    def cuts(start: float, span: float, axis: int) -> list[float]:
        size, pitch = lattice.size[axis], lattice.pitch[axis]
        starts = [start + step * pitch for step in range(round((span - size) / pitch) + 1)]
        return sorted({round(at + far, 6) for at in starts for far in (0.0, size)})

    lines: list[tuple[Point, Point]] = []
    for edge, outward, (near, far), across in (
        (used.x, -1, left, True),
        (used.right, 1, right, True),
        (used.y, -1, above, False),
        (used.bottom, 1, below, False),
    ):
        near = max(_CLEARANCE, min(near, far - 1.5))
        if far > near:
            start, end = edge + outward * near, edge + outward * far
            if across:
                lines += (((start, y), (end, y)) for y in cuts(used.y, used.height, 1))
            else:
                lines += (((x, start), (x, end)) for x in cuts(used.x, used.width, 0))
    return lines
