"""SVG gradients as a scene's, where they are opaque and a scene can say the same."""

import math

from punchboard.core.colours import BLACK, Colour
from punchboard.core.geometry import Box, Point, Transform, curve_point
from punchboard.drawing.outlines import Outline, points_of
from punchboard.drawing.pictures.svg import syntax
from punchboard.drawing.pictures.svg.document import Document, Element
from punchboard.drawing.pictures.svg.styles import StyleSheet
from punchboard.drawing.pictures.svg.syntax import NotPlain
from punchboard.drawing.scene import Gradient


def gradient(
    element: Element, outline: Outline, document: Document, sheet: StyleSheet, current: Colour
) -> Gradient:
    """The gradient `element`, as it fills `outline`."""
    keys, stops, base = dict(element.attributes), element.children, element
    while linked := document.ids.get(base.attributes.get("href", "")[1:]):
        keys, stops, base = {**linked.attributes, **keys}, stops or linked.children, linked
    if not element.tag.endswith("Gradient") or keys.get("spreadMethod", "pad") != "pad":
        raise NotPlain("a pattern, or a gradient that repeats")
    placing = syntax.transform(keys.get("gradientTransform", ""))
    width, height = document.view[2:]
    if keys.get("gradientUnits") != "userSpaceOnUse":
        box, width, height = _bounds(outline), 1.0, 1.0
        placing = placing.then(Transform(box.width, 0.0, 0.0, box.height, box.x, box.y))

    def point(x: str, y: str, default_x: str, default_y: str) -> Point:
        across = syntax.length(keys.get(x, default_x), width)
        return across, syntax.length(keys.get(y, default_y), height)

    colours = _stops(stops, sheet, current)
    if element.tag == "linearGradient":
        ends = _linear(point("x1", "y1", "0", "0"), point("x2", "y2", "100%", "0"), placing)
        return Gradient("linear", *ends, colours)
    centre = point("cx", "cy", "50%", "50%")
    focus = point("fx", "fy", keys.get("cx", "50%"), keys.get("cy", "50%"))
    radius = syntax.length(keys.get("r", "50%"), math.hypot(width, height) / math.sqrt(2))
    a, b, c, d = placing[:4]
    stretch = abs(a * a + b * b - c * c - d * d) + abs(a * c + b * d)
    if focus != centre or "fr" in keys or radius <= 0 or stretch >= 1e-3 * (a * a + b * b):
        raise NotPlain("a radial gradient that is oval or off centre")
    edge = placing.apply((centre[0] + radius, centre[1]))
    return Gradient("radial", placing.apply(centre), edge, colours)


def _stops(
    elements: list[Element], sheet: StyleSheet, current: Colour
) -> tuple[tuple[float, Colour], ...]:
    stops = [(0.0, BLACK)]
    for style in map(sheet.own, elements):
        colour = syntax.colour(style.get("stop-color", "black"), current)
        if colour.alpha * syntax.share(style.get("stop-opacity", "1")) < 1:
            raise NotPlain("a gradient with see-through stops")
        stops.append((max(stops[-1][0], syntax.share(style.get("offset", "0"))), colour))
    del stops[0]
    if len({offset for offset, _ in stops}) != len(stops) or len(stops) < 2:
        raise NotPlain("a gradient with one stop, or two at one offset")
    return tuple(sorted({0.0: stops[0][1], 1.0: stops[-1][1], **dict(stops)}.items()))


def _linear(start: Point, end: Point, placing: Transform) -> tuple[Point, Point]:
    """The ends after `placing`. Bands of one colour must stay square to the line between them."""
    x, y = end[0] - start[0], end[1] - start[1]
    a, b, c, d = placing[:4]
    normal = d * x - b * y, a * y - c * x
    squared = normal[0] ** 2 + normal[1] ** 2
    if squared < 1e-18 or abs(a * d - b * c) < 1e-12:
        raise NotPlain("a gradient of no length")
    reach = (a * d - b * c) * (x * x + y * y) / squared
    left, top = placing.apply(start)
    return (left, top), (left + normal[0] * reach, top + normal[1] * reach)


def _bounds(outline: Outline) -> Box:
    """The box around the curves themselves, which their handles overshoot."""
    points: list[Point] = []
    for kind, at in outline:
        if kind == "C":
            handles = [points[-1], *points_of(((kind, at),))]
            points += (curve_point(handles, step / 16) for step in range(1, 17))
        elif at:
            points.append((at[0], at[1]))
    return Box.around(points)
