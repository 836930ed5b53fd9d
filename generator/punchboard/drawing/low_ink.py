"""Redraws marks with less ink: broad colour becomes a tint, and what was on it darkens."""

import math
from typing import TYPE_CHECKING, NamedTuple

from punchboard.core.colours import BLACK, WHITE, Colour
from punchboard.core.geometry import Box, Point, Transform
from punchboard.drawing.outlines import Outline, points_of
from punchboard.drawing.scene import Gradient, Group, Mark, Paint, Picture, Shape, Stamp, Stroke
from punchboard.drawing.text.runs import GlyphRun

if TYPE_CHECKING:
    from punchboard.drawing.pictures.bitmap import Bitmap

# The share of its ink that a broad fill keeps, and a picture.
_TINT = 0.16
_PICTURE = 0.35
# A fill narrower than this (in millimetres), and an icon smaller than that, are details.
_NARROW = 2.0
_SMALL_ICON = 9.0
_OUTLINE = 0.25
_BROAD_LINE = 0.9
# An outline in more parts than this is lettering or a code, which only works solid.
_INTRICATE = 24


class Ground(NamedTuple):
    """A fill that later marks may lie on. `colour` is what it was; None if it was left alone."""

    box: Box
    colour: Colour | None


class InkSaver:
    """Keeps what it has redrawn, so that a repeated face or picture is still stored once."""

    def __init__(self) -> None:
        self._stamps: dict[tuple[Stamp, Colour | None, float], Stamp] = {}
        self._bitmaps: dict[Bitmap, Bitmap] = {}

    def lightened(self, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
        return self._marks(marks, Transform(), [], None, False)

    def _marks(
        self,
        marks: tuple[Mark, ...],
        placing: Transform,
        grounds: list[Ground],
        clip: Outline | None,
        detail: bool,
    ) -> tuple[Mark, ...]:
        redrawn: list[Mark] = []
        for mark in marks:
            if isinstance(mark, Group):
                within = mark.transform.then(placing) if mark.transform else placing
                # A face is a world of its own: what lies on it never lies on its neighbours.
                seen = [*grounds] if _is_face(mark) else grounds
                mark = mark._replace(marks=self._marks(mark.marks, within, seen, mark.clip, detail))
            elif isinstance(mark, Shape):
                mark = _shape(mark, placing, grounds, mark.outline == clip, detail)
            elif isinstance(mark, GlyphRun):
                mark = _text(mark, _under(grounds, placing.apply(mark.box.centre)))
            elif isinstance(mark, Stamp):
                mark = self._stamp(mark, placing, grounds, detail)
            elif isinstance(mark, Picture):
                mark = mark._replace(bitmap=self._bitmap(mark.bitmap))
                grounds.append(Ground(Box.around(map(placing.apply, mark.box.corners)), _DUSK))
            redrawn.append(mark)
        return tuple(redrawn)

    def _stamp(
        self, stamp: Stamp, placing: Transform, grounds: list[Ground], detail: bool
    ) -> Stamp:
        scale, under = _scale(placing), _under(grounds, placing.apply(stamp.bounds.centre))
        key = stamp, under, round(scale, 1)
        if key not in self._stamps:
            small = detail or max(stamp.bounds[2:]) * scale < _SMALL_ICON
            everywhere = [Ground(Box(-1e9, -1e9, 2e9, 2e9), under)]
            marks = self._marks(stamp.marks, Transform(scale, d=scale), everywhere, None, small)
            self._stamps[key] = Stamp(marks, stamp.bounds.grown(_OUTLINE / scale))
        return self._stamps[key]

    def _bitmap(self, bitmap: "Bitmap") -> "Bitmap":
        if bitmap not in self._bitmaps:
            image = bitmap.image()
            faded = [round(255 - (255 - level) * _PICTURE) for level in range(256)]
            table = (
                faded * 3 + list(range(256)) if image.mode == "RGBA" else faded * len(image.mode)
            )
            self._bitmaps[bitmap] = bitmap.of(image.point(table), bitmap.name)
        return self._bitmaps[bitmap]


# What a picture is taken to have been, for the text that lies on it.
_DUSK = Colour(0.2, 0.2, 0.2)


def _is_face(group: Group) -> bool:
    first = group.marks[0] if group.marks else None
    return isinstance(first, Shape) and first.outline == group.clip


def _scale(placing: Transform) -> float:
    return math.sqrt(abs(placing.a * placing.d - placing.b * placing.c)) or 1.0


def _under(grounds: list[Ground], point: Point) -> Colour | None:
    x, y = point
    for box, colour in reversed(grounds):
        if box.x <= x <= box.right and box.y <= y <= box.bottom:
            return colour
    return None


def _darkened(colour: Colour, most: float) -> Colour:
    while colour.luminance > most:
        colour = colour.mixed(BLACK, 0.15)
    return colour


def _legible(colour: Colour, under: Colour | None) -> Colour:
    """What stood out by being lighter than its ground now has to be darker."""
    if under is None or colour.luminance <= under.luminance:
        return colour
    hued = max(colour[:3]) - min(colour[:3]) > 0.3
    return _darkened(colour if hued else under, 0.08)._replace(alpha=colour.alpha)


def _text(run: GlyphRun, under: Colour | None) -> GlyphRun:
    if under is None:
        return run
    halo = run.halo and run.halo._replace(colour=WHITE)
    colour = _darkened(run.colour, 0.08) if halo else _legible(run.colour, under)
    return run._replace(colour=colour, halo=halo)


def _mean(paint: Paint) -> Colour:
    return (
        paint.stops[0][1].mixed(paint.stops[-1][1], 0.5) if isinstance(paint, Gradient) else paint
    )


def _tinted(paint: Paint) -> Paint:
    if isinstance(paint, Gradient):
        return paint._replace(stops=tuple((at, c.mixed(WHITE, 1 - _TINT)) for at, c in paint.stops))
    return paint.mixed(WHITE, 1 - _TINT)


def _shape(
    shape: Shape, placing: Transform, grounds: list[Ground], is_ground: bool, detail: bool
) -> Shape:
    outline, fill, stroke, _ = shape
    if not (points := points_of(outline)):
        return shape
    box, scale = Box.around(map(placing.apply, points)), _scale(placing)
    under = _under(grounds, box.centre)
    if stroke:
        broad = stroke.width * scale > _BROAD_LINE and not detail
        colour = stroke.colour.mixed(WHITE, 0.65) if broad else _legible(stroke.colour, under)
        stroke = stroke._replace(colour=colour)
    if fill is None:
        return shape._replace(stroke=stroke)
    was = _mean(fill)
    intricate = sum(verb == "M" for verb, _ in outline) > _INTRICATE
    if detail or intricate or min(box[2:]) < _NARROW:
        if not intricate and not detail:
            grounds.append(Ground(box, None))
        return shape._replace(fill=_legible(was, under), stroke=stroke)
    if was.alpha > 0.5:
        grounds.append(Ground(box, was))
        stands_out = abs(was.luminance - (under or WHITE).luminance) > 0.25
        # A face's own ground ends in the bleed, where an outline would differ from card to card.
        if stroke is None and not is_ground and (stands_out or was.luminance < 0.6):
            stroke = Stroke(_legible(was, under) if stands_out else was, _OUTLINE / scale)
    return shape._replace(fill=_tinted(fill), stroke=stroke)
