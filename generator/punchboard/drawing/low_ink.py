"""Redraws marks with less ink: broad colour becomes a tint, and what was on it darkens."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from punchboard.core.colours import WHITE, Colour
from punchboard.core.geometry import Box, Transform, scaled
from punchboard.drawing.extents import hull, placed
from punchboard.drawing.grounds import EVERYWHERE, ICON, Ground, Setting, writing_in
from punchboard.drawing.outlines import CLOSE, points_of
from punchboard.drawing.scene import Group, Mark, Picture, Shape, Stamp, Stroke
from punchboard.drawing.shades import lightened
from punchboard.drawing.text.runs import GlyphRun
from punchboard.drawing.tints import (
    SUBTLE,
    darker,
    detail,
    difference,
    is_hued,
    legible,
    mean_colour,
    tinted,
)
from punchboard.model.board_shapes import between

if TYPE_CHECKING:
    from punchboard.drawing.pictures.bitmap import Bitmap

Redraw = Callable[[Shape, Setting], Shape]

# The share of its ink that a picture keeps.
_PICTURE = 0.35
# A fill narrower than this (in millimetres), and a bare spot smaller than that, stay solid.
_NARROW = 2.0
_SPOT = 6.5
_OUTLINE = 0.16
_BROAD_LINE = 0.9
_ROAD = 3.0
_THINNED = 0.4
# An outline in more parts than this is lettering or a code, which only works solid.
_INTRICATE = 24
# What a picture is taken to have been, for the text that lies on it.
_DUSK = Colour(0.2, 0.2, 0.2)
# Pale text this large (in points) that barely stood out from its ground is a watermark.
_WATERMARK = 30.0
# The least luminance of icons and coloured type, of type from `_HEADLINE` points up, of borders,
# and of anything but type in a reduced picture.
_ICON_DARK, _HEADLINE_DARK, _BORDER_DARK, _REDUCED_DARK = 0.11, 0.16, 0.25, 0.38
_HEADLINE = 12.0
_STEP = 0.02


class InkSaver:
    """Keeps what it has redrawn, so that a repeated face or picture is still stored once."""

    def __init__(self) -> None:
        self._stamps: dict[
            tuple[Stamp, Colour | None, float, bool], tuple[Stamp, list[Ground]]
        ] = {}
        self._bitmaps: dict[Bitmap, Bitmap] = {}

    def lightened(self, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
        return self._marks(
            marks, Setting(Transform(), [], [*writing_in(marks, Transform())]), _shape
        )

    def _marks(self, marks: tuple[Mark, ...], setting: Setting, redraw: Redraw) -> tuple[Mark, ...]:
        redrawn: list[Mark] = []
        for mark in marks:
            if isinstance(mark, Group):
                inner = _link if mark.layer == "links" and redraw is _shape else redraw
                mark = mark._replace(marks=self._marks(mark.marks, setting.within(mark), inner))
            elif isinstance(mark, Shape):
                mark = redraw(mark, setting) if mark.outline else mark
            elif isinstance(mark, GlyphRun):
                mark = mark if redraw is _kept else _text(mark, setting)
            elif isinstance(mark, Stamp):
                mark = self._stamp(mark, setting, redraw)
            elif isinstance(mark, Picture):
                mark = mark._replace(bitmap=self._bitmap(mark.bitmap))
                setting.lay(mark.box, _DUSK)
            redrawn.append(mark)
        return tuple(redrawn)

    def _stamp(self, stamp: Stamp, setting: Setting, redraw: Redraw) -> Stamp:
        scale, under = setting.scale, setting.under(stamp.bounds.centre)
        key = stamp, under, float(f"{scale:.2g}"), setting.reduced
        if key not in self._stamps:
            if redraw in (_shape, _link) and max(stamp.bounds[2:]) * scale < ICON:
                redraw = _kept if _is_many_coloured(stamp) else _solid
            beneath = [Ground(EVERYWHERE, under)] if under else []
            alone = Setting(scaled(scale), [*beneath], [*writing_in(stamp.marks, scaled(scale))])
            marks = self._marks(stamp.marks, alone._replace(reduced=setting.reduced), redraw)
            own = Ground(EVERYWHERE, alone.grounds[len(beneath) :], scaled(1 / scale))
            self._stamps[key] = Stamp(marks, stamp.bounds.grown(_OUTLINE / scale)), [own]
        lighter, grounds = self._stamps[key]
        if grounds[0].paint:
            setting.lay(stamp.bounds, grounds)
        return lighter

    def _bitmap(self, bitmap: "Bitmap") -> "Bitmap":
        if bitmap not in self._bitmaps:
            image = bitmap.image()
            faded = [round(255 - (255 - level) * _PICTURE) for level in range(256)]
            table = (
                faded * 3 + list(range(256)) if image.mode == "RGBA" else faded * len(image.mode)
            )
            self._bitmaps[bitmap] = bitmap.of(image.point(table), bitmap.name)
        return self._bitmaps[bitmap]


def _eased(colour: Colour, setting: Setting, least: float = _ICON_DARK) -> Colour:
    return lightened(colour, _REDUCED_DARK if setting.reduced else least, _STEP)


def _text(run: GlyphRun, setting: Setting) -> GlyphRun:
    """Small black type stays black, unless it is part of a picture."""
    dark = _dark_text(run, setting.under(run.box.centre))
    large = run.size * setting.scale >= _HEADLINE
    if not (large or setting.reduced or is_hued(dark.colour)):
        return dark
    # What had to turn dark lies on the deepest tints, so it needs the darker limit.
    least = _HEADLINE_DARK if large and dark.colour == run.colour else _ICON_DARK
    return dark._replace(colour=lightened(dark.colour, least, _STEP))


def _dark_text(run: GlyphRun, under: Colour | None) -> GlyphRun:
    """Every broad ground is now pale, so text is dark even where its ground is not known."""
    if run.halo:
        halo = run.halo._replace(colour=WHITE)
        return run._replace(colour=darker(run.colour, 0.08), halo=halo)
    if under and run.size >= _WATERMARK and run.colour.luminance > under.luminance:
        return run._replace(colour=detail(run.colour, under))
    colour = legible(run.colour, under)
    return run._replace(colour=darker(colour, 0.08) if colour.luminance > 0.4 else colour)


def _is_many_coloured(stamp: Stamp) -> bool:
    shapes = (each.mark for each in placed(stamp.marks) if isinstance(each.mark, Shape))
    paints = (paint for s in shapes for paint in (s.fill, s.stroke and s.stroke.colour) if paint)
    return len({mean_colour(paint)[:3] for paint in paints}) > 1


def _kept(shape: Shape, setting: Setting) -> Shape:
    """Part of a small picture. It keeps its hues, and a pale part gains an edge."""
    if isinstance(shape.fill, Colour):
        shape = shape._replace(fill=_eased(shape.fill, setting))
    if shape.stroke:
        return shape._replace(
            stroke=shape.stroke._replace(colour=_eased(shape.stroke.colour, setting))
        )
    if shape.fill and (was := mean_colour(shape.fill)).luminance > 0.6:
        return shape._replace(stroke=Stroke(darker(was, 0.2), _OUTLINE / 2 / setting.scale))
    return shape


def _solid(shape: Shape, setting: Setting) -> Shape:
    """Part of a small icon in one colour."""
    under = setting.under(hull(shape.outline).centre)
    stroke = shape.stroke and shape.stroke._replace(
        colour=_eased(detail(shape.stroke.colour, under), setting)
    )
    return shape._replace(
        fill=shape.fill and _eased(detail(mean_colour(shape.fill), under), setting), stroke=stroke
    )


def _line(stroke: Stroke, shape: Shape, setting: Setting) -> Stroke:
    """A line may carry the rules, so it thins and stays solid. A broad border fades."""
    width, points = stroke.width * setting.scale, points_of(shape.outline)
    if is_open := shape.fill is None and shape.outline[-1] != CLOSE:
        colour = detail(stroke.colour, setting.under(between(points[0], points[:4][-1])))
    else:
        under = setting.under(Box.around(points).centre, stroke.colour)
        colour = _eased(detail(stroke.colour, under), setting, _BORDER_DARK)
    if width <= (_ROAD if is_open else _BROAD_LINE):
        thinner = min(width, _OUTLINE + (width - _OUTLINE) * _THINNED)
        return stroke._replace(colour=colour, width=thinner / setting.scale)
    return stroke._replace(colour=colour.mixed(WHITE, 0.6))


def _link(shape: Shape, setting: Setting) -> Shape:
    """A board's link carries the rules, so it shows however pale or broad it was."""
    stroke = shape.stroke
    if shape.fill or not stroke or not (points := points_of(shape.outline)):
        return _shape(shape, setting)
    under = setting.under(points[0])
    if under and difference(stroke.colour, under) < 0.03:
        return _shape(shape, setting)
    colour = darker(legible(stroke.colour, under), 0.3)
    if stroke.width * setting.scale > _ROAD:
        stroke = stroke._replace(colour=colour.mixed(WHITE, 0.45), width=stroke.width / 2)
    else:
        stroke = _line(stroke, shape, setting)._replace(colour=colour)
    return shape._replace(stroke=stroke)


def _stands_out(colour: Colour, under: Colour | None) -> bool:
    """Like a pip, or a space that is picked out on a small map."""
    return (under or WHITE).luminance - colour.luminance > 0.35


def _shape(shape: Shape, setting: Setting) -> Shape:
    outline, fill, stroke, _ = shape
    if not (points := points_of(outline)):
        return shape
    stroke = stroke and _line(stroke, shape, setting)
    if fill is None:
        return shape._replace(stroke=stroke)
    own, was = Box.around(points), mean_colour(fill)
    under = setting.under(own.centre, was)
    intricate = sum(verb == "M" for verb, _ in outline) > _INTRICATE
    if intricate or min(own[2:]) * setting.scale < _NARROW:
        colour = detail(was, under)
        return shape._replace(fill=colour if intricate else _eased(colour, setting), stroke=stroke)
    if max(own[2:]) * setting.scale < _SPOT and _stands_out(was, under) and setting.is_bare(own):
        return shape._replace(stroke=stroke)
    if was.alpha > 0.5:
        setting.lay(own, was, shape)
        # A face's own ground ends in the bleed, where an outline would differ from card to card.
        if stroke is None and outline != setting.clip and difference(was, under or WHITE) > SUBTLE:
            stroke = Stroke(
                _eased(legible(was, under), setting, _BORDER_DARK), _OUTLINE / setting.scale
            )
    return shape._replace(fill=tinted(fill), stroke=stroke)
