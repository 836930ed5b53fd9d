"""Maps of irregular regions, from a text map or from polygons. A shared border is a link."""

import math
from collections import Counter
from itertools import combinations

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point
from punchboard.model.board import Link
from punchboard.model.board_shapes import (
    between,
    clearance,
    distance_to_side,
    roomiest_point,
    sides,
    signed_area,
)
from punchboard.reading.boards.cells import Spot, read_cells
from punchboard.reading.boards.coastlines import smooth_outlines
from punchboard.reading.boards.named_spaces import add_named_spaces
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.space_fields import SPACE_FIELDS
from punchboard.reading.boards.square import beside
from punchboard.reading.context import Context
from punchboard.reading.keys import Given

# Borders that are typed this close together, in millimetres, are one border.
_TOUCHING = 0.3


def plan_regions(plan: Plan, given: Given, context: Context) -> None:
    (_from_map if "map" in given else _from_polygons)(plan, given, context)


def _patches(symbols: dict[Spot, str]) -> list[list[Spot]]:
    """Groups of equal symbols that touch side to side, in reading order."""
    patches, seen = [], set()
    for start, symbol in symbols.items():
        if start in seen:
            continue
        seen.add(start)
        patch = [start]
        for spot in patch:
            fresh = [at for at in beside(*spot) if symbols.get(at) == symbol and at not in seen]
            seen.update(fresh)
            patch += fresh
        patches.append(patch)
    return patches


def _from_map(plan: Plan, given: Given, context: Context) -> None:
    cells = read_cells(given, context)
    symbols = {spot: str(cell.fields["symbol"]) for spot, cell in cells.items()}
    patches = _patches(symbols)
    repeats, so_far = Counter(symbols[patch[0]] for patch in patches), Counter[str]()
    owner: dict[Spot, str] = {}
    for patch, shape in zip(patches, smooth_outlines(tuple(map(tuple, patches))), strict=True):
        symbol, cell = symbols[patch[0]], cells[patch[0]]
        so_far[symbol] += 1
        id = f"{symbol}{so_far[symbol]}" if repeats[symbol] > 1 else symbol
        rim = any(other not in cells for spot in patch for other in beside(*spot))
        fields = cell.fields if "legend" in given else {"symbol": cell.fields["symbol"]}
        plan.add(id, {"rim": rim, **fields}, cell.place, shape.centre, shape.outline)
        plan.spaces[id] = plan.spaces[id]._replace(holes=shape.holes)
        owner |= dict.fromkeys(patch, id)
    plan.move(lambda point: (point[0] * plan.cell, point[1] * plan.cell))
    order = {id: number for number, id in enumerate(plan.spaces)}
    pairs = ((id, owner.get(other, id)) for spot, id in owner.items() for other in beside(*spot))
    plan.links += (Link(a, b, {}) for a, b in dict.fromkeys(pairs) if order[a] < order[b])


def _from_polygons(plan: Plan, given: Given, context: Context) -> None:
    add_named_spaces(plan, given, context)
    plan.pinned = True
    for id, space in plan.spaces.items():
        node = given["spaces"].entries.get(id)
        fields = SPACE_FIELDS.read(node, context) if node else {}
        outline = fields.get("outline", ())
        if len(outline) < 3 or abs(signed_area(outline)) < 1:
            hint = (
                "give three corners or more: `outline: [[0, 0], [40, 0], [20, 30]]`; or use a map"
            )
            raise Fault("bad-board", f"the region '{id}' has no outline", space.place, hint)
        outline = outline if signed_area(outline) > 0 else outline[::-1]
        centre = fields.get("at") or roomiest_point(outline)
        plan.spaces[id] = space._replace(centre=centre, outline=outline)
    inland = dict.fromkeys(plan.spaces, 0.0)
    boxes = {id: Box.around(space.outline).grown(_TOUCHING) for id, space in plan.spaces.items()}
    for one, other in combinations(plan.spaces.values(), 2):
        a, b = boxes[one.id], boxes[other.id]
        if a.x > b.right or b.x > a.right or a.y > b.bottom or b.y > a.bottom:
            continue
        if any(
            clearance(point, second.outline) > _TOUCHING
            for first, second in ((one, other), (other, one))
            for point in (
                first.centre,
                *first.outline,
                *(between(*s) for s in sides(first.outline)),
            )
        ):
            message = f"the regions '{one.id}' and '{other.id}' overlap"
            hint = "give both the same corners along their border"
            context.findings.error("spaces-overlap", message, other.place, hint)
        length = sum(_shared(s, t) for s in sides(one.outline) for t in sides(other.outline))
        if length > 1:
            plan.links.append(Link(one.id, other.id, {}))
            inland[one.id] += length
            inland[other.id] += length
    for id, space in plan.spaces.items():
        plan.give(id, {"rim": sum(math.dist(*s) for s in sides(space.outline)) > inland[id] + 1})


def _shared(one: tuple[Point, Point], other: tuple[Point, Point]) -> float:
    """How far two sides run together."""
    ends = [
        *(point for point in one if distance_to_side(point, *other) < _TOUCHING),
        *(point for point in other if distance_to_side(point, *one) < _TOUCHING),
    ]
    return max((math.dist(a, b) for a, b in combinations(ends, 2)), default=0.0)
