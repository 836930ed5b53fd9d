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
_OUTLINE = 0.2
# Colours whose channels differ by no more than this are a pattern, not a picture.
_SUBTLE = 0.24
_BROAD_LINE = 0.9
# An outline in more parts than this is lettering or a code, which only works solid.
_INTRICATE = 24
# What a picture is taken to have been, for the text that lies on it.
_DUSK = Colour(0.2, 0.2, 0.2)
_EVERYWHERE = Box(-1e9, -1e9, 2e9, 2e9)


class Ground(NamedTuple):
    """A fill that later marks may lie on. `colour` is what it was, or None for bare paper."""

    box: Box
    colour: Colour | None


class _Setting(NamedTuple):
    """Where marks are: how they map to the page, what lies under them, and what clips them."""

    placing: Transform
    grounds: list[Ground]
    detail: bool = False
    clip: Outline | None = None
    window: Box = _EVERYWHERE

    @property
    def scale(self) -> float:
        a, b, c, d = self.placing[:4]
        return math.sqrt(abs(a * d - b * c)) or 1.0

    def on_page(self, box: Box) -> Box:
        return Box.around(map(self.placing.apply, box.corners))

    def within(self, group: Group) -> "_Setting":
        placing = group.transform.then(self.placing) if group.transform else self.placing
        inner = self._replace(placing=placing, clip=group.clip)
        if not group.clip:
            return inner
        # A face is a world of its own: what lies on it never lies on its neighbours.
        is_face = any(isinstance(m, Shape) and m.outline == group.clip for m in group.marks[:1])
        window = inner.on_page(Box.around(points_of(group.clip))).grown(-0.01)
        return inner._replace(grounds=[*self.grounds] if is_face else self.grounds, window=window)

    def under(self, point: Point, unlike: Colour | None = None) -> Colour | None:
        """The colour that was under the visible point nearest to this one."""
        (x, y), window = self.placing.apply(point), self.window
        x, y = min(max(x, window.x), window.right), min(max(y, window.y), window.bottom)
        for box, colour in reversed(self.grounds):
            covers = box.x <= x <= box.right and box.y <= y <= box.bottom
            if covers and (colour is None or colour != unlike):
                return colour
        return None


class InkSaver:
    """Keeps what it has redrawn, so that a repeated face or picture is still stored once."""

    def __init__(self) -> None:
        self._stamps: dict[tuple[Stamp, Colour | None, float], Stamp] = {}
        self._bitmaps: dict[Bitmap, Bitmap] = {}

    def lightened(self, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
        return self._marks(marks, _Setting(Transform(), []))

    def _marks(self, marks: tuple[Mark, ...], setting: _Setting) -> tuple[Mark, ...]:
        redrawn: list[Mark] = []
        for mark in marks:
            if isinstance(mark, Group):
                mark = mark._replace(marks=self._marks(mark.marks, setting.within(mark)))
            elif isinstance(mark, Shape):
                mark = _shape(mark, setting)
            elif isinstance(mark, GlyphRun):
                mark = _text(mark, setting.under(mark.box.centre))
            elif isinstance(mark, Stamp):
                mark = self._stamp(mark, setting)
            elif isinstance(mark, Picture):
                mark = mark._replace(bitmap=self._bitmap(mark.bitmap))
                setting.grounds.append(Ground(setting.on_page(mark.box), _DUSK))
            redrawn.append(mark)
        return tuple(redrawn)

    def _stamp(self, stamp: Stamp, setting: _Setting) -> Stamp:
        scale, under = setting.scale, setting.under(stamp.bounds.centre)
        key = stamp, under, round(scale, 1)
        if key not in self._stamps:
            small = setting.detail or max(stamp.bounds[2:]) * scale < _SMALL_ICON
            alone = _Setting(Transform(scale, d=scale), [Ground(_EVERYWHERE, under)], small)
            marks = self._marks(stamp.marks, alone)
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


def _apart(one: Colour, other: Colour) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True)) * one.alpha


def _detail(colour: Colour, under: Colour | None) -> Colour:
    """A line or a small shape. One that was a faint pattern on its ground stays faint."""
    if under is not None and (apart := _apart(colour, under)) <= _SUBTLE:
        return under.mixed(WHITE, 1 - _TINT).mixed(_darkened(under, 0.08), apart * 0.8)
    return _legible(colour, under)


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


def _shape(shape: Shape, setting: _Setting) -> Shape:
    outline, fill, stroke, _ = shape
    if not (points := points_of(outline)):
        return shape
    own, scale, detail = Box.around(points), setting.scale, setting.detail
    if stroke:
        colour = _detail(stroke.colour, setting.under(own.centre, stroke.colour))
        broad = stroke.width * scale > _BROAD_LINE and not detail
        stroke = stroke._replace(colour=colour.mixed(WHITE, 0.6) if broad else colour)
    if fill is None:
        return shape._replace(stroke=stroke)
    was, box = _mean(fill), setting.on_page(own)
    under = setting.under(own.centre, was)
    intricate = sum(verb == "M" for verb, _ in outline) > _INTRICATE
    if detail or intricate or min(box[2:]) < _NARROW:
        return shape._replace(fill=_detail(was, under), stroke=stroke)
    if was.alpha > 0.5:
        setting.grounds.append(Ground(box, was))
        # A face's own ground ends in the bleed, where an outline would differ from card to card.
        if stroke is None and outline != setting.clip and _apart(was, under or WHITE) > _SUBTLE:
            stroke = Stroke(_legible(was, under), _OUTLINE / scale)
    return shape._replace(fill=_tinted(fill), stroke=stroke)
