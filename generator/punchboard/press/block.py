"""Where a sheet's pieces lie, and the marks that show where to cut them."""

from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point, Transform, moved
from punchboard.drawing.outlines import Outline, points_of, polygon, polyline
from punchboard.drawing.scene import Shape, Stroke
from punchboard.press.lattice import POLYGONS
from punchboard.press.packing import LABEL, LABEL_MARGIN, MARGIN, Band, Sheet, band_gap, margins_of
from punchboard.press.settings import PrintSettings

OUTER_BLEED = 2.0
MARK = Stroke(Colour(0.0, 0.0, 0.0), 0.15)
_MARK_LENGTH = 2.75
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
    """Centre the bands. A lone band lies as on a full sheet, so that sheets cut in a stack."""
    region, bands, gap = sheet.frame.region, sheet.bands, band_gap(settings)
    heights = [band.height for band in bands] if len(bands) > 1 else [bands[0].extent[1]]
    beside, above = margins_of(sheet, settings)
    top = region.y + above
    bleed = OUTER_BLEED if settings.bleed is None else settings.bleed
    # Where the widest margin is tight, bleed and marks give way to the sheet's label.
    tight = LABEL_MARGIN <= max(beside, above) < MARGIN + LABEL + bleed + _MARK_LENGTH
    label_beside = LABEL * (tight and beside > above)
    clear = above - LABEL * (tight and beside <= above)
    slots: list[Slot] = []
    lines: list[tuple[Point, Point]] = []
    inked: list[Point] = []
    for band, height in zip(bands, heights, strict=True):
        left = (region.width - band.extent[0]) / 2
        outer = bleed, bleed
        if settings.bleed is None:
            outer = _within(left - label_beside - MARGIN, bleed), _within(clear - MARGIN, bleed)
        cells = band.cells[: len(band.pieces)]
        filled, origin = set(cells), (region.x + left, top)
        squared = band.lattice.form == "rect"
        unmarked = not squared or min(left, above) < MARGIN + _MARK_LENGTH
        used = Box(*origin, *band.lattice.extent(cells))
        reach = Box(
            used.x - outer[0], used.y - outer[1], *(used[2 + n] + 2 * outer[n] for n in (0, 1))
        )
        for cell in cells:
            placing = band.lattice.placing(cell, origin)
            area = band.lattice.area(cell, filled, bleed, outer)
            if band.lattice.form in POLYGONS:
                area = _kept_within(area, placing, reach)
            slots.append(Slot(placing, area, unmarked))
        inked += used.grown(max(outer)).corners
        if squared:
            ends = (
                _reach(clear, outer[1]) if edge else (outer[1], gap / 2 - 0.1)
                for edge in (band is bands[0], band is bands[-1])
            )
            lines += _cut_marks(band, used, _reach(left - label_beside, outer[0]), *ends)
        top += height + gap
    outline = tuple(segment for line in lines for segment in polyline(line))
    inked += (point for line in lines for point in line)
    return Block(slots, (Shape(outline, None, MARK),) if lines else (), Box.around(inked))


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
    band: Band, used: Box, beside: Point, above: Point, below: Point
) -> list[tuple[Point, Point]]:
    """A mark at both ends of every cut, outside the box that the pieces span."""
    lattice = band.lattice

    def cuts(start: float, span: float, axis: int) -> list[float]:
        size, pitch = lattice.size[axis], lattice.pitch[axis]
        starts = [start + step * pitch for step in range(round((span - size) / pitch) + 1)]
        return sorted({round(at + far, 6) for at in starts for far in (0.0, size)})

    lines: list[tuple[Point, Point]] = []
    for edge, outward, (near, far), across in (
        (used.x, -1, beside, True),
        (used.right, 1, beside, True),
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
