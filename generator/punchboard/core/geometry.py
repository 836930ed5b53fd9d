"""Points, boxes and transforms, in millimetres from the top left, with y running down."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def grown(self, by: float) -> "Box":
        """This box, larger on every side. A negative `by` shrinks it."""
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Transform(NamedTuple):
    """An affine map, as in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, later: "Transform") -> "Transform":
        """This map followed by `later`."""
        return Transform(
            self.a * later.a + self.b * later.c,
            self.a * later.b + self.b * later.d,
            self.c * later.a + self.d * later.c,
            self.c * later.b + self.d * later.d,
            *later.apply((self.e, self.f)),
        )


def moved(x: float, y: float) -> Transform:
    return Transform(e=x, f=y)


def scaled(across: float, down: float | None = None) -> Transform:
    return Transform(a=across, d=across if down is None else down)


def turned(degrees: float, about: Point = (0.0, 0.0)) -> Transform:
    """A clockwise turn."""
    cos = round(math.cos(math.radians(degrees)), 12)
    sin = round(math.sin(math.radians(degrees)), 12)
    x, y = about
    return Transform(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def curve_point(handles: Sequence[Point], t: float) -> Point:
    """The point `t` of the way along a cubic curve, given as its start, two handles and end."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = handles
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


def cubic_handles(start: Point, handle: Point, end: Point) -> tuple[Point, Point]:
    """The two handles that draw the same curve as a quadratic's one."""
    x, y = 2 * handle[0], 2 * handle[1]
    return ((start[0] + x) / 3, (start[1] + y) / 3), ((end[0] + x) / 3, (end[1] + y) / 3)


def regular_polygon(centre: Point, radius: float, sides: int, start: float = -90) -> list[Point]:
    """Corners in clockwise order. The first lies `start` degrees clockwise of east."""
    angles = (math.radians(start + 360 * corner / sides) for corner in range(sides))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
