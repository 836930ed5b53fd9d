"""Outlines: the paths of shapes, clips and cuts."""

from collections.abc import Iterable

from punchboard.core.geometry import Box, Point, Transform

Segment = tuple[str, tuple[float, ...]]
"""`("M", (x, y))`, `("L", (x, y))`, `("C", (x1, y1, x2, y2, x, y))` or `("Z", ())`."""
Outline = tuple[Segment, ...]

CLOSE: Segment = ("Z", ())
# How far a cubic curve's handles reach, to draw a quarter of a circle of radius 1.
_HANDLE = 0.5522847498


def polyline(points: Iterable[Point]) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def ruled(lines: Iterable[Iterable[Point]]) -> Outline:
    """Separate lines as one outline, to be stroked with one pen."""
    return tuple(segment for line in lines for segment in polyline(line))


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), CLOSE)


def rectangle(box: Box, radius: float = 0.0) -> Outline:
    if radius <= 0:
        return polygon(box.corners)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def circle(centre: Point, radius: float) -> Outline:
    return ellipse(Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius))


def _rounded(box: Box, across: float, down: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    x, y = across * (1 - _HANDLE), down * (1 - _HANDLE)
    return (
        ("M", (left + across, top)),
        ("L", (right - across, top)),
        ("C", (right - x, top, right, top + y, right, top + down)),
        ("L", (right, bottom - down)),
        ("C", (right, bottom - y, right - x, bottom, right - across, bottom)),
        ("L", (left + across, bottom)),
        ("C", (left + x, bottom, left, bottom - y, left, bottom - down)),
        ("L", (left, top + down)),
        ("C", (left, top + y, left + x, top, left + across, top)),
        CLOSE,
    )


def points_of(outline: Outline) -> list[Point]:
    """Every end point and handle. The outline lies within their hull."""
    return [point for _, at in outline for point in zip(at[::2], at[1::2], strict=True)]


def transformed(outline: Outline, transform: Transform) -> Outline:
    return tuple(
        (segment[0], tuple(n for point in points_of((segment,)) for n in transform.apply(point)))
        for segment in outline
    )
