"""The patterns behind a cover. Each covers a box, and is clipped by whoever uses it."""

import math
from collections.abc import Callable, Iterator

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point, regular_polygon
from punchboard.drawing.outlines import Outline, circle, polygon, polyline
from punchboard.drawing.scene import Shape, Stroke


def _lattice(box: Box, across: float, down: float) -> Iterator[Point]:
    for row in range(int(box.height / down) + 2):
        for column in range(int(box.width / across) + 2):
            yield box.x + (column + row % 2 / 2) * across, box.y + row * down


def _rays(box: Box, focus: Point, _: float) -> Iterator[Outline]:
    rim = regular_polygon(focus, box.width + box.height, 48, -93.75)
    return (polygon([focus, rim[n], rim[n + 1]]) for n in range(0, 48, 2))


def _hexes(box: Box, _: Point, unit: float) -> Iterator[Outline]:
    centres = _lattice(box, unit * math.sqrt(3), unit * 1.5)
    return (polygon(regular_polygon(centre, unit * 0.92, 6)) for centre in centres)


def _dots(box: Box, focus: Point, unit: float) -> Iterator[Outline]:
    for centre in _lattice(box, unit, unit * 0.87):
        yield circle(centre, unit * (0.08 + 0.4 * min(1, math.dist(centre, focus) / box.height)))


def _stripes(box: Box, _: Point, unit: float) -> Iterator[Outline]:
    for step in range(int((box.width + box.height) / unit / 2) + 1):
        x, foot = box.x + step * 2 * unit, box.x + step * 2 * unit - box.height
        yield polygon(
            [(x, box.y), (x + unit, box.y), (foot + unit, box.bottom), (foot, box.bottom)]
        )


def _waves(box: Box, _: Point, unit: float) -> Iterator[Outline]:
    for row in range(int(box.height / unit) + 2):
        yield polyline(
            (
                box.x + box.width * n / 90,
                box.y + unit * (row + 0.25 * math.sin(n * math.pi / 9 + row)),
            )
            for n in range(91)
        )


def _grid(box: Box, _: Point, unit: float) -> Iterator[Outline]:
    return (polygon(Box(x, y, unit, unit).corners) for x, y in _lattice(box, 2 * unit, unit))


def _rings(box: Box, focus: Point, unit: float) -> Iterator[Outline]:
    return (circle(focus, unit * n) for n in range(1, int((box.width + box.height) / unit)))


_PATTERNS: dict[str, Callable[[Box, Point, float], Iterator[Outline]]] = {
    "rays": _rays,
    "hexes": _hexes,
    "dots": _dots,
    "stripes": _stripes,
    "waves": _waves,
    "grid": _grid,
    "rings": _rings,
}


def pattern(name: str, box: Box, focus: Point, colour: Colour) -> tuple[Shape, ...]:
    if name not in _PATTERNS:
        return ()
    unit = box.width / 15
    outline = tuple(segment for part in _PATTERNS[name](box, focus, unit) for segment in part)
    if name in ("waves", "rings"):
        return (Shape(outline, stroke=Stroke(colour, unit * 0.35, join="round")),)
    return (Shape(outline, colour),)
