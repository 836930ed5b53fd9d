"""Carries shapes and pictures that touch the trim on into the bleed."""

from itertools import product

from punchboard.core.geometry import Box, Point, Transform
from punchboard.drawing.outlines import Outline, polygon, rectangle
from punchboard.drawing.scene import Group, Mark

OVERHANG = 10.0  # more than any printer's bleed
_TOUCH = 0.06


def bled_box(box: Box, trim: Box, by: float = OVERHANG) -> Box:
    """`box`, pushed out on each side where it reaches the trim."""
    left = min(box.x, -by) if box.x < _TOUCH else box.x
    top = min(box.y, -by) if box.y < _TOUCH else box.y
    right = max(box.right, trim.width + by) if box.right > trim.width - _TOUCH else box.right
    bottom = max(box.bottom, trim.height + by) if box.bottom > trim.height - _TOUCH else box.bottom
    if (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom):
        return box
    return Box(left, top, right - left, bottom - top)


def covers(box: Box, trim: Box) -> bool:
    return all(abs(one - other) < _TOUCH for one, other in zip(box, trim, strict=True))


def bled_polygon(points: list[Point], trim: Box) -> Outline:
    """A polygon with a flap on each side that lies along the trim."""
    result: list[Point] = []
    for n, (x, y) in enumerate(points):
        before = _outward(points[n - 1], (x, y), trim)
        after = _outward((x, y), points[(n + 1) % len(points)], trim)
        if any(before) and any(after):
            result.append((x + (before[0] or after[0]), y + (before[1] or after[1])))
        else:
            flaps = [(x + before[0], y + before[1]), (x, y), (x + after[0], y + after[1])]
            result.extend(dict.fromkeys(flaps))
    return polygon(result)


def _outward(start: Point, end: Point, trim: Box) -> Point:
    for axis, size in enumerate(trim[2:]):
        for edge, push in ((0.0, -OVERHANG), (size, OVERHANG)):
            if abs(start[axis] - edge) < _TOUCH and abs(end[axis] - edge) < _TOUCH:
                return (0.0, push) if axis else (push, 0.0)
    return 0.0, 0.0


def mirrored(picture: Mark, box: Box, trim: Box) -> tuple[Mark, ...]:
    """A picture and its reflections in the edges that it ends on, so that its crop is unchanged."""
    marks: list[Mark] = []
    across = _mirrors(box.x, box.width, trim.width)
    down = _mirrors(box.y, box.height, trim.height)
    for (a, e, x, width), (d, f, y, height) in product(across, down):
        if (a, d) != (1, 1):
            strip = rectangle(Box(x, y, width, height))
            marks.append(Group((picture,), Transform(a, 0.0, 0.0, d, e, f), strip))
    return (*marks, picture)


def _mirrors(start: float, size: float, trim: float) -> list[tuple[float, float, float, float]]:
    """Along one axis: each copy's scale and shift, and the stretch of the picture that it shows."""
    found = [(1.0, 0.0, start, size)]
    # Each reflection tucks a little under the picture, so that no seam shows.
    if abs(start) < _TOUCH:
        found.append((-1.0, 2 * start + _TOUCH, start, OVERHANG))
    if abs(start + size - trim) < _TOUCH:
        found.append((-1.0, 2 * (start + size) - _TOUCH, start + size - OVERHANG, OVERHANG))
    return found
