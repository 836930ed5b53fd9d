"""Boards of concentric rings, each cut into spaces that are numbered clockwise from the top."""

import math
from itertools import pairwise
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Point
from punchboard.model.board import Link
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.space_fields import POSITIVE, SPACE_FIELDS, Fields
from punchboard.reading.context import Context
from punchboard.reading.forms import NUMBER, WHOLE, mapping
from punchboard.reading.keys import Given
from punchboard.reading.nodes import MapNode, Node, ScalarNode


class Ring(NamedTuple):
    name: str
    spaces: int
    turn: float
    depth: float
    fields: Fields
    place: Place

    def id(self, index: int) -> str:
        joint = "-" if self.name[-1:].isdigit() else ""
        return f"{self.name}{joint}{index % self.spaces + 1}"


def _ring(name: str, node: Node, cell: float, context: Context) -> Ring:
    if isinstance(node, ScalarNode):
        node = MapNode({"spaces": node}, {"spaces": node.place}, node.place)
    node = mapping(node)
    rest = dict(node.entries)
    count = WHOLE.read(rest.pop("spaces"), context) if "spaces" in rest else 0
    if not count:
        hint = f"write `{name}: 8`, or `{name}: {{spaces: 8}}`"
        raise Fault("bad-board", f"the ring '{name}' has no spaces", node.place, hint)
    limits.SPACES.hold(count, node.place)
    turn = NUMBER.read(rest.pop("turn"), context) if "turn" in rest else 0
    depth = POSITIVE.read(rest.pop("depth"), context) if "depth" in rest else cell
    fields = SPACE_FIELDS.read(MapNode(rest, node.places, node.place), context)
    return Ring(name, count, turn, depth, fields, node.place)


def _polar(radius: float, degrees: float) -> Point:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def _arc(radius: float, start: float, end: float) -> list[Point]:
    """Points on multiples of 3°, so that two rings draw the border between them alike."""
    inner = range(math.floor(start / 3 + 1e-6) + 1, math.ceil(end / 3 - 1e-6))
    return [_polar(radius, angle) for angle in (start, *(3 * step for step in inner), end)]


def _add_spaces(plan: Plan, ring: Ring, inside: float, rim: bool) -> None:
    outside, sweep = inside + ring.depth, 360 / ring.spaces
    for index in range(ring.spaces):
        start = ring.turn + index * sweep
        outer, inner = _arc(outside, start, start + sweep), _arc(inside, start, start + sweep)
        fields = {"ring": ring.name, "number": index + 1, "rim": rim, **ring.fields}
        middle = (
            inside + ring.depth / 2 if inside else outside / (1 + math.sin(math.radians(sweep / 2)))
        )
        centre = _polar(middle if inside or ring.spaces > 2 else outside / 2, start + sweep / 2)
        if ring.spaces > 1:
            outline = (*outer, *(reversed(inner) if inside else inner[:1]))
            plan.add(ring.id(index), fields, ring.place, centre, outline)
            continue
        plan.add(ring.id(0), fields, ring.place, centre if inside else (0, 0), tuple(outer[:-1]))
        holes = (tuple(inner[:-1]),) if inside else ()
        plan.spaces[ring.id(0)] = plan.spaces[ring.id(0)]._replace(holes=holes)


def _across(inner: Ring, outer: Ring) -> list[Link]:
    """Links between spaces that share a stretch of border: meeting at a point is not enough."""
    pairs: dict[tuple[str, str], None] = {}
    for index in range(inner.spaces):
        start = (inner.turn - outer.turn) / 360 + index / inner.spaces
        low, high = start * outer.spaces, (start + 1 / inner.spaces) * outer.spaces
        for other in range(math.floor(low + 1e-6), math.ceil(high - 1e-6)):
            pairs[inner.id(index), outer.id(other)] = None
    return [Link(*pair, {"direction": "across"}) for pair in pairs]


def plan_rings(plan: Plan, given: Given, context: Context) -> None:
    if "rings" not in given:
        hint = "add `rings: {inner: 4, outer: 8}`, from the middle outwards"
        raise Fault("missing-key", "a ring board needs 'rings'", hint=hint)
    entries = mapping(given["rings"]).entries
    rings = [_ring(name, node, plan.cell, context) for name, node in entries.items()]
    if not rings:
        return
    # The hole leaves the first ring's spaces about as wide as they are deep.
    roomy = rings[0].spaces * plan.cell / math.tau - rings[0].depth * 0.3
    inside = max(0.0, given.get("hole", roomy if rings[0].spaces > 4 else 0.0))
    if not inside and rings[0].depth == plan.cell:
        rings[0] = rings[0]._replace(depth=plan.cell * (1.25 if rings[0].spaces > 1 else 0.7))
    for ring in rings:
        _add_spaces(plan, ring, inside, ring is rings[-1])
        inside += ring.depth
        for index in range(ring.spaces if ring.spaces > 2 else ring.spaces - 1):
            plan.links.append(Link(ring.id(index), ring.id(index + 1), {"direction": "round"}))
    for inner, outer in pairwise(rings):
        plan.links += _across(inner, outer)
