"""The geometry of a space's outline: what lies inside it, and how much room it has."""

import math
from collections.abc import Iterator, Sequence

from punchboard.core.geometry import Box, Point, regular_polygon

Loop = Sequence[Point]
SHAPES = ("circle", "rounded", "square", "hex", "diamond", "triangle")


def sides(loop: Loop) -> Iterator[tuple[Point, Point]]:
    return zip(loop, (*loop[1:], *loop[:1]), strict=True)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def snapped(point: Point) -> tuple[int, int]:
    """A key under which two outlines' copies of one point agree, despite rounding."""
    return math.floor(point[0] * 100 + 0.4371), math.floor(point[1] * 100 + 0.4371)


def signed_area(loop: Loop) -> float:
    """Positive for a clockwise loop."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in sides(loop)) / 2


def distance_to_side(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    share = max(0.0, min(1.0, (x * across + y * down) / (across * across + down * down or 1.0)))
    return math.hypot(x - share * across, y - share * down)


def contains(loop: Loop, point: Point) -> bool:
    x, y = point
    crossings = sum(
        (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for a, b in sides(loop)
    )
    return crossings % 2 == 1


def clearance(point: Point, loop: Loop, holes: Sequence[Loop] = ()) -> float:
    """How far `point` is from the nearest border. Negative outside."""
    gap = min(distance_to_side(point, *side) for one in (loop, *holes) for side in sides(one))
    inside = contains(loop, point) and not any(contains(hole, point) for hole in holes)
    return gap if inside else -gap


def roomiest_point(loop: Loop, holes: Sequence[Loop] = ()) -> Point:
    """About the point farthest from every border: where a label or a piece goes."""
    rough, *rough_holes = (one[:: max(1, len(one) // 40)] for one in (loop, *holes))
    box = Box.around(loop)
    middle = best = box.centre

    def room(point: Point) -> float:
        # Where a strip is equally wide all along, its middle wins.
        return clearance(point, rough, rough_holes) - 0.04 * math.dist(point, middle)

    for reach, parts in ((4, 9), (1, 18), (1, 36), (1, 72)):
        steps = range(-reach, reach + 1)
        x, y = best
        near = (
            (x + i * box.width / parts, y + j * box.height / parts) for i in steps for j in steps
        )
        best = max(near, key=room)
    return best


def node_outline(shape: str, centre: Point, width: float, height: float) -> tuple[Point, ...]:
    """One of `SHAPES`, clockwise. A hex is `width` across its flats."""
    x, y = centre
    if shape == "rounded":
        radius = min(width, height) * 0.16
        inner = Box(x - width / 2, y - height / 2, width, height).grown(-radius)
        arcs = (regular_polygon(at, radius, 24, 180 + 90 * n) for n, at in enumerate(inner.corners))
        return tuple(point for arc in arcs for point in arc[:7])
    count, radius, start = {
        "circle": (64, 0.5, -90),
        "square": (4, math.sqrt(0.5), -135),
        "hex": (6, 1 / math.sqrt(3), -90),
        "diamond": (4, 0.62, -90),
        "triangle": (3, 0.68, -90),
    }[shape]
    unit = regular_polygon((0, 0), radius, count, start)
    return tuple((x + across * width, y + down * height) for across, down in unit)
