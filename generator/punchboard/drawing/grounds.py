"""What colour lies under a point, as a page is painted from the bottom up."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point, Transform
from punchboard.drawing.extents import hull, mapped, overlap, polylines, scale_of
from punchboard.drawing.outlines import Outline
from punchboard.drawing.scene import Group, Mark, Shape, Stamp
from punchboard.drawing.text.runs import GlyphRun
from punchboard.model.board_shapes import contains

EVERYWHERE = Box(-1e9, -1e9, 2e9, 2e9)
# A stamp smaller than this, in millimetres, is an icon.
ICON = 9.0
_REDUCED = 0.6


class Ground(NamedTuple):
    """A fill that later marks may lie on, or the grounds of a stamp.

    `box` is on the page. `placing` maps the outline, or the stamp's grounds, to the page.
    """

    box: Box
    paint: "Colour | Sequence[Ground]"
    placing: Transform = Transform()
    outline: Outline = ()


class Setting(NamedTuple):
    """Where marks are: how they map to the page, what lies under them, and what clips them.

    `writing` is where the text and icons of the face or page lie. `reduced` marks are part of
    a scene that is pictured at well under its true size.
    """

    placing: Transform
    grounds: list[Ground]
    writing: Sequence[Box]
    clip: Outline | None = None
    window: Box = EVERYWHERE
    reduced: bool = False

    @property
    def scale(self) -> float:
        return scale_of(self.placing) or 1.0

    def within(self, group: Group) -> "Setting":
        placing = group.transform.then(self.placing) if group.transform else self.placing
        if not group.clip:
            return self._replace(placing=placing, clip=None)
        window = mapped(hull(group.clip), placing).grown(-0.01)
        window = overlap(window, self.window) or window
        reduced = self.reduced or (math.isclose(self.scale, 1) and scale_of(placing) < _REDUCED)
        return self._replace(placing=placing, clip=group.clip, window=window, reduced=reduced)

    def lay(self, box: Box, paint: Colour | Sequence[Ground], shape: Shape | None = None) -> None:
        if shown := overlap(mapped(box, self.placing), self.window):
            self.grounds.append(Ground(shown, paint, self.placing, shape.outline if shape else ()))

    def is_bare(self, box: Box) -> bool:
        """Whether nothing is written here. That is not known within art, which has no writing."""
        middle = mapped(box.grown(-min(box[2:]) / 4), self.placing)
        return bool(self.writing) and not any(overlap(middle, other) for other in self.writing)

    def under(self, point: Point, unlike: Colour | None = None) -> Colour | None:
        """The colour under the visible point nearest to this one, or None for bare paper."""
        (x, y), window = self.placing.apply(point), self.window.grown(-0.01)
        x, y = min(max(x, window.x), window.right), min(max(y, window.y), window.bottom)
        return _topmost(self.grounds, x, y, unlike)


def writing_in(marks: Iterable[Mark], placing: Transform) -> Iterator[Box]:
    for mark in marks:
        if isinstance(mark, Group):
            inner = mark.transform.then(placing) if mark.transform else placing
            yield from writing_in(mark.marks, inner)
        elif isinstance(mark, GlyphRun):
            yield mapped(mark.box, placing)
        elif isinstance(mark, Stamp) and max((box := mapped(mark.bounds, placing))[2:]) < ICON:
            yield box


def _topmost(grounds: Sequence[Ground], x: float, y: float, unlike: Colour | None) -> Colour | None:
    for (left, top, width, height), paint, placing, outline in reversed(grounds):
        if left <= x <= left + width and top <= y <= top + height and paint != unlike:
            own = _before(placing, x, y)
            if not isinstance(paint, Colour):
                if found := _topmost(paint, *own, unlike):
                    return found
            elif not outline or sum(contains(loop, own) for loop in _loops(outline)) % 2:
                return paint
    return None


def _before(placing: Transform, x: float, y: float) -> Point:
    a, b, c, d, e, f = placing
    area = a * d - b * c or 1.0
    return (d * (x - e) - c * (y - f)) / area, (a * (y - f) - b * (x - e)) / area


@lru_cache(maxsize=1024)
def _loops(outline: Outline) -> list[list[Point]]:
    step = max(hull(outline)[2:]) / 8 or 1.0
    return [loop for loop in polylines(outline, step) if len(loop) > 2]
