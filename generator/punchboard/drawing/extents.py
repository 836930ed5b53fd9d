"""Where marks lie, once the groups round them have moved and clipped them."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.geometry import Box, Point, Transform, curve_point, moved, scaled
from punchboard.drawing.outlines import Outline, points_of
from punchboard.drawing.scene import Group, Mark, Picture, Scene, Shape, Stamp
from punchboard.drawing.text.runs import GlyphRun

_ANYWHERE = Box(-1e6, -1e6, 2e6, 2e6)
_UNMOVED = Transform()


class Placed(NamedTuple):
    """A shape, run or picture. `box` is the part of it that can show."""

    mark: Shape | GlyphRun | Picture
    transform: Transform
    box: Box

    @property
    def scale(self) -> float:
        return scale_of(self.transform)


def scale_of(transform: Transform) -> float:
    """What it multiplies lengths by, taking both axes together."""
    a, b, c, d = transform[:4]
    return math.sqrt(abs(a * d - b * c))


def overlap(one: Box, other: Box) -> Box | None:
    left, top = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Box(left, top, right - left, bottom - top) if left < right and top < bottom else None


def mapped(box: Box, transform: Transform) -> Box:
    return box if transform is _UNMOVED else Box.around(map(transform.apply, box.corners))


def placed(
    marks: Iterable[Mark], window: Box = _ANYWHERE, transform: Transform = _UNMOVED
) -> Iterator[Placed]:
    """Every mark that may paint within `window`, from the bottom up."""
    for mark in marks:
        if isinstance(mark, Group):
            inner = mark.transform.then(transform) if mark.transform else transform
            if mark.clip is None:
                yield from placed(mark.marks, window, inner)
            elif mark.clip and (shown := overlap(window, mapped(hull(mark.clip), inner))):
                yield from placed(mark.marks, shown, inner)
        elif isinstance(mark, Stamp):
            if shown := overlap(window, mapped(mark.bounds, transform)):
                yield from placed(mark.marks, shown, transform)
        elif isinstance(mark, Shape | GlyphRun | Picture):
            own = _own_box(mark)
            if own and (shown := overlap(window, mapped(own, transform))):
                yield Placed(mark, transform, shown)


def extent(marks: Iterable[Mark]) -> Box | None:
    corners = [corner for each in placed(marks) for corner in each.box.corners]
    return Box.around(corners) if corners else None


def centred_in(scene: Scene, box: Box, largest: float = 1.0) -> Transform:
    """What puts the scene in the middle of `box`, scaled to fit but by no more than `largest`."""
    scale = min(box.width / scene.width, box.height / scene.height, largest)
    x, y = box.centre
    return scaled(scale).then(moved(x - scene.width * scale / 2, y - scene.height * scale / 2))


def polylines(outline: Outline, step: float = 0.5) -> list[list[Point]]:
    """Each part of the outline in straight lines, with curves cut about every `step`."""
    lines: list[list[Point]] = []
    for verb, at in outline:
        if verb == "M" or not lines:
            lines.append([])
        line = lines[-1]
        if verb == "C" and line:
            line += _curve([line[-1], *points_of(((verb, at),))], step)
        elif point := (at[-2], at[-1]) if at else line and line[0]:
            line += [point] * (not line or math.dist(point, line[-1]) > 1e-9)
    return lines


def _curve(handles: list[Point], step: float) -> Iterator[Point]:
    count = min(200, max(2, math.ceil(sum(math.dist(*p) for p in pairwise(handles)) / step)))
    return (curve_point(handles, n / count) for n in range(1, count + 1))


def hull(outline: Outline) -> Box:
    """A box that the outline lies within."""
    return Box.around(points_of(outline))


def _own_box(mark: Shape | GlyphRun | Picture) -> Box | None:
    if isinstance(mark, Shape):
        reach = mark.stroke.width / 2 if mark.stroke else 0.0
        return hull(mark.outline).grown(reach) if mark.outline else None
    return mark.box
