"""The `shape` element, and the outlines that other elements are cut to."""

from typing import Any

from punchboard.core.colours import BLACK
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point, Transform, cubic_handles, regular_polygon
from punchboard.core.lengths import parse_size
from punchboard.core.values import as_text
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.bleed import OVERHANG, bled_box, bled_polygon, covers
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.silhouette import CORNERS, silhouette
from punchboard.drawing.outlines import (
    CLOSE,
    Outline,
    Segment,
    ellipse,
    points_of,
    polygon,
    polyline,
    rectangle,
    transformed,
)
from punchboard.drawing.scene import Mark, Shape

_CUTS = ("rect", "rounded", "square", "circle", "ellipse", *CORNERS, "star", "outline")
CUT = amounts.one_of(*_CUTS)
_SHAPE = amounts.one_of(*_CUTS, "polygon", "line", "path")
_WIDTH_TO_HEIGHT = {"circle": 1.0, "square": 1.0, "hex": 0.8660254, "hex-flat": 1.1547005}


def draw_shape(brush: Brush, box: Box) -> tuple[Mark, ...]:
    if not (name := brush.get("shape", _SHAPE, "")):
        return ()
    settings = brush.part.settings
    bare = "stroke" not in settings and (name == "line" or "fill" not in settings)
    outline = outline_of(brush, name, box)
    stroke = brush.stroke(BLACK if bare else None)
    if name == "line":
        return (Shape(outline, None, stroke),) if stroke else ()
    return painted(brush, name, outline, box, Shape(outline, brush.fill(box), stroke))


def painted(brush: Brush, name: str, outline: Outline, box: Box, shape: Shape) -> tuple[Mark, ...]:
    """`shape`, with its fill run on into the bleed and its line left where it is."""
    if shape.fill is None:
        return (shape,) if shape.stroke else ()
    if (area := bled_outline(brush, name, outline, box)) is outline:
        return (shape,)
    line = (shape._replace(fill=None),) if shape.stroke else ()
    return (Shape(area, shape.fill), *line)


def outline_of(brush: Brush, name: str, box: Box) -> Outline:
    if name == "outline":
        name = brush.sitting.stock.shape
        if name not in ("rect", "rounded", "square"):
            return silhouette(name, box)
        name = "rounded" if name == "rounded" else "rect"
    if ratio := _WIDTH_TO_HEIGHT.get(name):
        box = fitted(box, ratio)
    if name in ("rect", "square") or (name == "rounded" and "radius" in brush.part.settings):
        return rectangle(box, brush.length("radius"))
    if name == "ellipse":
        return ellipse(box)
    if name == "path":
        return _path(brush, box)
    if name in ("line", "polygon", "star"):
        points = _points(brush, name, box)
        return polyline(points) if name == "line" else polygon(points)
    return silhouette(name, box)


def bled_outline(brush: Brush, name: str, outline: Outline, box: Box) -> Outline:
    """`outline` itself, unless it lies along the trim."""
    stock = brush.sitting.stock
    if bled_box(box, stock.box) is box or brush.get("rotate", amounts.number, 0):
        return outline
    if name in ("outline", stock.shape) and covers(box, stock.box):
        return rectangle(stock.box.grown(OVERHANG))
    if name in ("rect", "rounded") or (name == "outline" and stock.shape in ("rect", "rounded")):
        return outline_of(brush, name, bled_box(box, stock.box))
    if name != "path" and all(verb != "C" for verb, _ in outline):
        return bled_polygon(points_of(outline), stock.box)
    return outline


def fitted(box: Box, ratio: float = 1.0) -> Box:
    """The largest box of this width to height, in the middle of `box`."""
    width = min(box.width, box.height * ratio)
    x, y = box.centre
    return Box(x - width / 2, y - width / ratio / 2, width, width / ratio)


def _corners(value: Any) -> int | list[tuple[amounts.Reach, amounts.Reach]]:
    if not isinstance(value, tuple | list):
        return int(amounts.between(3, 100)(value))
    pairs = [amounts.entries(point) for point in amounts.entries(value)]
    if len(pairs) < 2 or any(len(pair) != 2 for pair in pairs):
        hint = "write [[0, 0], [10, 0], [50%, 100%]]"
        raise Fault("bad-value", "points are two or more pairs of numbers", hint=hint)
    return [(amounts.reach(x), amounts.reach(y)) for x, y in pairs]


def _points(brush: Brush, name: str, box: Box) -> list[Point]:
    given, scale = brush.get("points", _corners, None), brush.sitting.stock.scale
    if isinstance(given, list):
        return [(box.x + x.of(box.width, scale), box.y + y.of(box.height, scale)) for x, y in given]
    if name == "line":
        x, y = box.centre
        flat = box.width >= box.height
        return [(box.x, y), (box.right, y)] if flat else [(x, box.y), (x, box.bottom)]
    radius = min(box.width, box.height) / 2
    if name == "polygon":
        if given is None:
            hint = "add `points: [[0, 0], [10, 0], [5, 8]]`, or a number of corners"
            raise Fault("missing-key", "a polygon needs 'points'", brush.part.element.place, hint)
        return regular_polygon(box.centre, radius, given, -90 + (0 if given % 2 else 180 / given))
    tips = given or 5
    outer = regular_polygon(box.centre, radius, tips)
    inner = regular_polygon(box.centre, radius * min(0.2 + tips / 20, 0.82), tips, 180 / tips - 90)
    return [point for pair in zip(outer, inner, strict=True) for point in pair]


def _path(brush: Brush, box: Box) -> Outline:
    if "path" not in brush.part.settings:
        hint = 'add `path: "M0 0 L10 0 L5 8 Z"`'
        raise Fault("missing-key", "a path needs 'path'", brush.part.element.place, hint)
    across = down = brush.sitting.stock.scale
    if view := brush.get("view", lambda value: parse_size(as_text(value)), None):
        across, down = box.width / view[0], box.height / view[1]
    return transformed(brush.get("path", _path_data, ()), Transform(across, 0, 0, down, *box[:2]))


def _path_data(value: Any) -> Outline:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen, text = RecordingPen(), as_text(value)
    segments: list[Segment] = []
    hint = 'copy the d="…" of an SVG path, which starts with M'
    bad = Fault("bad-value", f"'{text[:40]}' is not SVG path data", hint=hint)
    try:
        parse_path(text, pen)
    except (ValueError, IndexError, TypeError, AttributeError, ArithmeticError):
        raise bad from None
    for verb, points in pen.value:
        at = tuple(float(n) for point in points for n in point)
        if (not segments and verb != "moveTo") or not all(abs(n) < 1e6 for n in at):
            raise bad
        if verb == "qCurveTo":
            x, y = segments[-1][1][-2:] or at[:2]
            first, second = cubic_handles((x, y), (at[0], at[1]), (at[2], at[3]))
            at = (*first, *second, *at[2:])
        if verb == "closePath":
            segments.append(CLOSE)
        elif at:
            segments.append(({"moveTo": "M", "lineTo": "L"}.get(verb, "C"), at))
    if not segments:
        raise bad
    return tuple(segments)
