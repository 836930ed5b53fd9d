"""Lays a graph out so that distance on paper follows distance in links, with few crossings."""

import math
from functools import lru_cache
from itertools import combinations
from random import Random

from punchboard.core.geometry import Point
from punchboard.model.board import steps_from
from punchboard.model.board_shapes import distance_to_side
from punchboard.reading.boards.node_shapes import pairs_within

Links = tuple[tuple[int, int], ...]
# Stress layout costs the square of the count. Past this, spaces go in rows.
_MOST_TO_RELAX = 300
_MOST_TO_UNTANGLE = 45
_ROUNDS = 24
_WORK = 200_000


@lru_cache(maxsize=16)
def arranged(
    sizes: tuple[float, ...], links: Links, fixed: tuple[Point | None, ...]
) -> list[Point]:
    """A centre for each space. Those in `fixed` stay put. A graph always comes out alike."""
    count = len(sizes)
    step = 1.9 * sum(sizes) / count
    if not links or count > _MOST_TO_RELAX:
        return _in_rows(1.35 * max(sizes), fixed)
    ends = [(fixed[a], fixed[b]) for a, b in links]
    if lengths := [math.dist(one, other) for one, other in ends if one and other]:
        step = max(step, sum(lengths) / len(lengths))
    springs = _springs(sizes, links, step)
    tries = max(1, min(12, _WORK // (len(springs) * _ROUNDS)))
    attempts = (_relaxed(springs, fixed, step, Random(seed)) for seed in range(tries))
    points = min(attempts, key=lambda points: _tangles(points, sizes, links))
    if not any(fixed):
        points = _levelled(_untangled(points, sizes, links))
    return [(round(x, 1), round(y, 1)) for x, y in _parted(points, sizes, fixed)]


def _in_rows(step: float, fixed: tuple[Point | None, ...]) -> list[Point]:
    columns = math.ceil(math.sqrt(fixed.count(None) * 1.2))
    left = min((at[0] for at in fixed if at), default=0.0)
    top = max((at[1] + step for at in fixed if at), default=0.0)
    spots = ((left + n % columns * step, top + n // columns * step) for n in range(len(fixed)))
    return [at or next(spots) for at in fixed]


def _springs(sizes: tuple[float, ...], links: Links, step: float) -> list[tuple[int, int, float]]:
    """How far apart each two spaces should be."""
    beside: dict[int, list[int]] = {at: [] for at in range(len(sizes))}
    for one, other in links:
        beside[one].append(other)
        beside[other].append(one)
    springs = []
    apart = 1 + math.sqrt(len(sizes)) / 2
    for start in range(len(sizes)):
        far = steps_from(start, beside)
        # A power below one curls long chains up, which saves paper.
        springs += [(start, end, step * far.get(end, apart) ** 0.92) for end in range(start)]
    return springs


def _relaxed(
    springs: list[tuple[int, int, float]],
    fixed: tuple[Point | None, ...],
    step: float,
    dice: Random,
) -> list[Point]:
    """Stress minimised pair by pair, in steps that shrink (stochastic gradient descent)."""
    home = next((at for at in fixed if at), (0.0, 0.0))
    at = [
        complex(*p) if p else complex(*home) + complex(dice.random(), dice.random()) for p in fixed
    ]
    longest = max(length for *_, length in springs)
    order = sorted(springs, key=lambda _: dice.random())
    for turn in range(_ROUNDS):
        rate = longest**2 * (0.05 * step**2 / longest**2) ** (turn / (_ROUNDS - 1))
        order.reverse()
        for one, other, length in order:
            gap = at[one] - at[other] or 0.01
            pull = gap * (1 - length / abs(gap)) * min(1.0, rate / length**2) / 2
            if not fixed[one]:
                at[one] -= pull
            if not fixed[other]:
                at[other] += pull
    return [(point.real, point.imag) for point in at]


def _tangles(points: list[Point], sizes: tuple[float, ...], links: Links) -> int:
    """Crossings, and links that run through a space, which count double."""

    def turn(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = points[a], points[b], points[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    if len(links) > _MOST_TO_RELAX:
        return 0
    crossings = sum(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for (a, b), (c, d) in combinations(links, 2)
    )
    return crossings + 2 * sum(
        at not in link and distance_to_side(point, points[link[0]], points[link[1]]) < sizes[at] / 2
        for link in links
        for at, point in enumerate(points)
    )


def _untangled(points: list[Point], sizes: tuple[float, ...], links: Links) -> list[Point]:
    """Near neighbours change places wherever that undoes a crossing."""
    if len(links) > _MOST_TO_UNTANGLE or not (fewest := _tangles(points, sizes, links)):
        return points
    for one, other in list(pairs_within(points, 2.6 * sum(sizes) / len(sizes))):
        swapped = list(points)
        swapped[one], swapped[other] = points[other], points[one]
        if fewest and (tangles := _tangles(swapped, sizes, links)) < fewest:
            points, fewest = swapped, tangles
    return points


def _levelled(points: list[Point]) -> list[Point]:
    """Turned to take the least paper, lying wide, with the first space towards the top left."""

    def extent(turned: list[complex]) -> float:
        xs, ys = [z.real for z in turned], [z.imag for z in turned]
        return max(xs) - min(xs) + 1.2 * (max(ys) - min(ys))

    middle = sum(complex(*point) for point in points) / len(points)
    turns = (complex(math.cos(a), math.sin(a)) for a in map(math.radians, range(0, 180, 2)))
    best = min(([(complex(*p) - middle) * turn for p in points] for turn in turns), key=extent)
    across, down = (-1 if side > 0 else 1 for side in (best[0].real, best[0].imag))
    return [(z.real * across, z.imag * down) for z in best]


def _parted(
    points: list[Point], sizes: tuple[float, ...], fixed: tuple[Point | None, ...]
) -> list[Point]:
    """Pushed apart until a link shows between every two spaces."""
    for _ in range(400):
        crowded = False
        for one, other in list(pairs_within(points, 1.5 * max(sizes))):
            gap = complex(*points[one]) - complex(*points[other]) or 0.01
            short = 0.72 * (sizes[one] + sizes[other]) - abs(gap)
            for at, way in ((one, 1), (other, -1)):
                if short > 0 and not fixed[at]:
                    moved = complex(*points[at]) + way * gap / abs(gap) * (short * 0.6 + 0.1)
                    points[at], crowded = (moved.real, moved.imag), True
        if not crowded:
            break
    return points
