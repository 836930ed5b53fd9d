"""Outlines for spaces that stand apart, as on a graph, a track or a lattice."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import cast

from punchboard.core.findings import Findings
from punchboard.core.geometry import Point
from punchboard.model.board import Space
from punchboard.model.board_shapes import clearance, node_outline
from punchboard.reading.boards.plan import Plan

_MOST_REPORTS = 5


def node_size(space: Space, cell: float) -> tuple[float, float]:
    return cast(Point, space.fields.get("size") or (cell, cell))


def pairs_within(points: Sequence[Point], reach: float) -> Iterator[tuple[int, int]]:
    """The indexes of every two points that are less than `reach` apart."""
    buckets: dict[tuple[int, int], list[int]] = {}
    for index, point in enumerate(points):
        x, y = math.floor(point[0] / reach), math.floor(point[1] / reach)
        for bucket in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            for other in buckets.get(bucket, ()):
                if math.dist(point, points[other]) < reach:
                    yield other, index
        buckets.setdefault((x, y), []).append(index)


def shape_nodes(plan: Plan, shape: str, findings: Findings) -> None:
    for id, space in plan.spaces.items():
        size = node_size(space, plan.cell)
        outline = node_outline(space.text("shape") or shape, space.centre, *size)
        plan.spaces[id] = space._replace(outline=outline)
    for one, other in islice(_overlaps(list(plan.spaces.values())), _MOST_REPORTS):
        apart = math.dist(one.centre, other.centre)
        message = f"the spaces '{one.id}' and '{other.id}' overlap: they are {apart:.3g} mm apart"
        hint = "move one of them, or make them smaller with `cell` or their `size`"
        findings.error("spaces-overlap", message, other.place, hint, spaces=[one.id, other.id])


def _overlaps(spaces: list[Space]) -> Iterator[tuple[Space, Space]]:
    radii = [max(math.dist(one.centre, point) for point in one.outline) for one in spaces]
    for a, b in pairs_within([space.centre for space in spaces], 2 * max(radii)):
        one, other = spaces[a], spaces[b]
        if math.dist(one.centre, other.centre) < radii[a] + radii[b] and (
            _enters(one, other) or _enters(other, one)
        ):
            yield one, other


def _enters(one: Space, other: Space) -> bool:
    nearest = sorted(one.outline, key=lambda point: math.dist(point, other.centre))[:2]
    middle = ((nearest[0][0] + nearest[1][0]) / 2, (nearest[0][1] + nearest[1][1]) / 2)
    return any(clearance(point, other.outline) > 0.1 for point in (one.centre, nearest[0], middle))
