"""SVG path data and basic shapes as outlines.

fontTools has a path parser, but importing it takes longer than drawing a small deck.
"""

import math
import re
from collections.abc import Iterator, Mapping

from punchboard.core.geometry import Box, Point, cubic_handles, scaled, turned
from punchboard.drawing import outlines
from punchboard.drawing.outlines import CLOSE, Outline, Segment
from punchboard.drawing.pictures.svg.syntax import NUMBER, NotPlain, length, number, numbers

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")


def shape_outline(tag: str, attributes: Mapping[str, str], view: Box) -> Outline:
    """The outline of one of `SHAPES`. It is empty where the shape has no size."""

    def size(key: str) -> float:
        across = "x" in key or key == "width"
        diagonal = math.hypot(view.width, view.height) / math.sqrt(2)
        whole = diagonal if key == "r" else view.width if across else view.height
        return length(attributes.get(key, "0"), whole)

    if tag == "path":
        return path_outline(attributes.get("d", ""))
    if tag == "line":
        return outlines.polyline([(size("x1"), size("y1")), (size("x2"), size("y2"))])
    if tag in ("polyline", "polygon"):
        found = numbers(attributes.get("points", ""))
        points = list(zip(found[::2], found[1::2], strict=False))
        join = outlines.polygon if tag == "polygon" else outlines.polyline
        return join(points) if len(points) > 1 else ()
    rx = size("r" if tag == "circle" else "rx" if "rx" in attributes else "ry")
    ry = size("ry") if tag != "circle" and "ry" in attributes else rx
    if tag != "rect":
        box = Box(size("cx") - rx, size("cy") - ry, 2 * rx, 2 * ry)
        return outlines.ellipse(box) if min(rx, ry) > 0 else ()
    box = Box(size("x"), size("y"), size("width"), size("height"))
    if min(box.width, box.height) <= 0:
        return ()
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if min(rx, ry) < 1e-9:
        return outlines.rectangle(box)
    squeezed = box._replace(y=box.y * rx / ry, height=box.height * rx / ry)
    return outlines.transformed(outlines.rectangle(squeezed, rx), scaled(1.0, ry / rx))


def path_outline(data: str) -> Outline:
    segments: list[Segment] = []
    x = y = 0.0
    start = handle = (x, y)
    previous = ""
    for letter, values in _commands(data):
        command = letter.upper()
        if command != "M" and not segments:
            raise NotPlain("a path that does not start with M")
        if previous == "Z" and command not in "MZ":
            segments.append(("M", start))
        dx, dy = (x, y) if letter.islower() else (0.0, 0.0)
        pairs = values[5:] if command == "A" else values
        points = [(a + dx, b + dy) for a, b in zip(pairs[::2], pairs[1::2], strict=False)]
        if command in "HV":
            points = [(values[0] + dx, y) if command == "H" else (x, values[0] + dy)]
        elif command in "ST":
            smooth = previous in (("C", "S") if command == "S" else ("Q", "T"))
            points.insert(0, (2 * x - handle[0], 2 * y - handle[1]) if smooth else (x, y))
        end = points[-1] if points else start
        if command == "Z":
            segments.append(CLOSE)
        elif command == "M":
            segments.append(("M", start := end))
        elif command in "LHV":
            segments.append(("L", end))
        elif command == "A":
            segments.extend(_arc((x, y), end, *values[:5]))
        elif command in "CS":
            segments.append(("C", (*points[0], *(handle := points[1]), *end)))
        else:
            first, second = cubic_handles((x, y), handle := points[0], end)
            segments.append(("C", (*first, *second, *end)))
        (x, y), previous = end, command
    return tuple(segments) if len(segments) > 1 else ()


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with one set of arguments, repeats spelt out."""
    for letter, text in _COMMAND.findall(data):
        wanted = _ARGUMENTS.get(letter.upper())
        values = _arc_numbers(text) if letter in "Aa" else numbers(text)
        if wanted is None or (len(values) % wanted if wanted else values):
            raise NotPlain(f"the faulty path command {letter}")
        if not wanted:
            yield letter, []
        for at in range(0, len(values), wanted or 1):
            repeat = {"M": "L", "m": "l"}.get(letter, letter)
            yield repeat if at else letter, values[at : at + wanted]


def _arc_numbers(text: str) -> list[float]:
    """An arc's two flags need no space after them: `0 011 1` is 0, 0, 1, 1, 1."""
    values: list[float] = []
    for word in re.findall(NUMBER, text):
        while word and len(values) % 7 in (3, 4):
            values.append(number(word[0]))
            word = word[1:]
        if word:
            values.append(number(word))
    return values


def _arc(
    start: Point, end: Point, rx: float, ry: float, degrees: float, large: float, sweep: float
) -> Iterator[Segment]:
    """An elliptical arc as cubic curves, worked out where the ellipse is a unit circle."""
    rx, ry = abs(rx), abs(ry)
    if min(rx, ry, math.dist(start, end)) < 1e-9:
        yield "L", end
        return
    to_circle = turned(-degrees).then(scaled(1 / rx, 1 / ry))
    back = scaled(rx, ry).then(turned(degrees))
    (x1, y1), (x2, y2) = to_circle.apply(start), to_circle.apply(end)
    chord = math.hypot(x2 - x1, y2 - y1) or 1e-18
    radius = max(1.0, chord / 2)
    aside = math.sqrt(max(0.0, radius**2 - chord**2 / 4)) / chord * (-1 if large == sweep else 1)
    cx, cy = (x1 + x2) / 2 - aside * (y2 - y1), (y1 + y2) / 2 + aside * (x2 - x1)
    angle = math.atan2(y1 - cy, x1 - cx)
    turn = (math.atan2(y2 - cy, x2 - cx) - angle) % math.tau - (0 if sweep else math.tau)
    pieces = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    reach = 4 / 3 * math.tan(turn / pieces / 4)

    def point(at: float, along: float) -> Point:
        cos, sin = radius * math.cos(at), radius * math.sin(at)
        return back.apply((cx + cos - along * sin, cy + sin + along * cos))

    for piece in range(pieces):
        low, high = angle + turn * piece / pieces, angle + turn * (piece + 1) / pieces
        yield "C", (*point(low, reach), *point(high, -reach), *point(high, 0.0))
