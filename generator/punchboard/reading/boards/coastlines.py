"""Turns patches of squares into regions with flowing borders, which neighbours share exactly."""

import math
from functools import lru_cache
from typing import NamedTuple

from punchboard.core.geometry import Point
from punchboard.model.board_shapes import roomiest_point, sides, signed_area
from punchboard.reading.boards.cells import Spot

Corner = tuple[int, int]
# Each side of a square is cut into this many steps, and the steps are relaxed this many times.
_STEPS = 6
_ROUNDS = 9


class Shape(NamedTuple):
    """Measured in squares of the map."""

    centre: Point
    outline: tuple[Point, ...]
    holes: tuple[tuple[Point, ...], ...]


def _loops(patch: tuple[Spot, ...]) -> list[list[Corner]]:
    """The patch's borders, with the patch on the right-hand side, in steps."""
    inside = set(patch)
    onward: dict[Corner, list[Corner]] = {}
    for y, x in patch:
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for side, other in enumerate(((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))):
            if other not in inside:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    loops = []
    for start in onward:
        at = start
        loop: list[Corner] = []
        while onward[at]:
            (x, y), at = at, onward[at].pop()
            across, down = at[0] - x, at[1] - y
            loop += [(x * _STEPS + across * n, y * _STEPS + down * n) for n in range(_STEPS)]
        if loop:
            loops.append(loop)
    return loops


def _wander(corner: Corner) -> Point:
    """A gentle warp of the whole map, so that no border is ruled straight."""
    x, y = corner[0] / _STEPS, corner[1] / _STEPS
    return (
        x + 0.10 * math.sin(1.7 * y + 0.9 * x) + 0.05 * math.sin(4.3 * y - 1.9 * x + 1),
        y + 0.10 * math.sin(1.5 * x - 0.8 * y + 2) + 0.05 * math.sin(4.7 * x + 2.1 * y),
    )


@lru_cache(maxsize=16)
def smooth_outlines(patches: tuple[tuple[Spot, ...], ...]) -> list[Shape]:
    borders = [_loops(patch) for patch in patches]
    beside: dict[Point, dict[Point, None]] = {}
    for loop in (loop for loops in borders for loop in loops):
        for one, other in sides(loop):
            beside.setdefault(one, {})[other] = beside.setdefault(other, {})[one] = None
    at = {corner: _wander((int(corner[0]), int(corner[1]))) for corner in beside}
    # Where three borders meet the point stays, so every border keeps its length and its place.
    free = [(corner, *others) for corner, others in beside.items() if len(others) == 2]
    for _ in range(_ROUNDS):
        at |= {
            own: ((at[own][0] + at[a][0] + at[b][0]) / 3, (at[own][1] + at[a][1] + at[b][1]) / 3)
            for own, a, b in free
        }
    shapes = []
    for loops in borders:
        moved = (tuple(at[corner] for corner in loop) for loop in loops)
        outline, *holes = sorted(moved, key=signed_area, reverse=True)
        shapes.append(Shape(roomiest_point(outline, holes), outline, tuple(holes)))
    return shapes
