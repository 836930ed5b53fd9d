"""Where each link runs: straight if it can, and curved to miss spaces and other links."""

import math
from collections import Counter
from typing import NamedTuple

from punchboard.core.geometry import Point
from punchboard.drawing.outlines import Outline
from punchboard.model.board import Board, Link, Space
from punchboard.model.board_shapes import between, contains, distance_to_side

_BENDS = (0.0, 0.14, -0.14, 0.22, -0.22, 0.3, -0.3, 0.4, -0.4, 0.52, -0.52)
# Dodging costs links times spaces. Past this, links run straight.
_MOST_TO_DODGE = 400_000


class Route(NamedTuple):
    """A quadratic curve."""

    start: Point
    handle: Point
    end: Point

    @classmethod
    def bent(cls, start: Point, end: Point, bend: float) -> "Route":
        """Its middle lies `bend` of its length to the left of the straight way."""
        x, y = between(start, end)
        handle = (x + 2 * bend * (end[1] - start[1]), y - 2 * bend * (end[0] - start[0]))
        return cls(start, handle, end)

    def at(self, share: float) -> Point:
        return self._blossom(share, share)

    def part(self, low: float, high: float) -> "Route":
        return Route(self.at(low), self._blossom(low, high), self.at(high))

    @property
    def outline(self) -> Outline:
        first, second = (
            between(self.start, self.handle, 2 / 3),
            between(self.end, self.handle, 2 / 3),
        )
        return ("M", self.start), ("C", (*first, *second, *self.end))

    def _blossom(self, one: float, other: float) -> Point:
        return between(
            between(self.start, self.handle, one), between(self.handle, self.end, one), other
        )


def route_links(board: Board, apart: bool) -> list[tuple[Link, Route]]:
    """Each drawn link, from the border of one space to the border of the other."""
    links = [link for link in board.links if link.drawn]
    twins = Counter(frozenset(link[:2]) for link in links)
    seen: Counter[frozenset[str]] = Counter()
    dodging = board.grid == "graph" and len(links) * len(board.cells) <= _MOST_TO_DODGE
    radii = [(s, max(math.dist(s.centre, p) for p in s.outline)) for s in board.cells if dodging]
    routes = []
    for link in links:
        start, end, pair = board.spaces[link.start], board.spaces[link.end], frozenset(link[:2])
        spread = (seen[pair] - (twins[pair] - 1) / 2) * (0.26 if link.start < link.end else -0.26)
        seen[pair] += 1
        if isinstance(bend := link.fields.get("bend"), int | float):
            route = Route.bent(start.centre, end.centre, max(-2.0, min(2.0, bend)))
        else:
            route = _dodging(board, start, end, spread, radii)
        if apart:
            route = route.part(_leaves(route, start), 1 - _leaves(Route(*route[::-1]), end))
        else:
            gap = min(0.3, board.cell * 0.28 / (math.dist(start.centre, end.centre) or 1.0))
            route = route.part(gap, 1 - gap)
        routes.append((link, route))
    return routes


def _dodging(
    board: Board, start: Space, end: Space, spread: float, radii: list[tuple[Space, float]]
) -> Route:
    length = math.dist(start.centre, end.centre)
    others = [
        (space.centre, radius + 1.5)
        for space, radius in radii
        if space is not start
        and space is not end
        and distance_to_side(space.centre, start.centre, end.centre) < length * 0.6 + radius
    ]

    def trouble(route: Route) -> float:
        points = [route.at(step / 24) for step in range(25)]
        width, height = board.size
        outside = sum(not (6 < x < width - 6 and 6 < y < height - 6) for x, y in points)
        return outside + sum(max(0.0, r - math.dist(p, at)) for at, r in others for p in points)

    routes = [Route.bent(start.centre, end.centre, spread + bend) for bend in _BENDS]
    return min(routes, key=trouble) if others and trouble(routes[0]) else routes[0]


def _leaves(route: Route, space: Space) -> float:
    """How far along the route it crosses the border of the space where it starts."""
    inside, outside = 0.0, 0.9
    for _ in range(9):
        middle = (inside + outside) / 2
        inside, outside = (
            (middle, outside) if contains(space.outline, route.at(middle)) else (inside, middle)
        )
    return inside
