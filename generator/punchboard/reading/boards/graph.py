"""Free graphs: named spaces, placed by `at`, by a map of their names, or automatically."""

import math
from typing import cast

from punchboard.core.geometry import Point
from punchboard.reading.boards.cells import even_rows
from punchboard.reading.boards.named_spaces import add_named_spaces
from punchboard.reading.boards.node_shapes import node_size, pairs_within
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.text_map import NOTHING
from punchboard.reading.context import Context
from punchboard.reading.keys import Given

# Coordinates this close together count rows and columns, for no piece stands in so few millimetres.
_COUNTING = 5.0


def plan_graph(plan: Plan, given: Given, context: Context) -> None:
    add_named_spaces(plan, given, context)
    if "map" not in given:
        return
    for down, row in enumerate(even_rows(given, context)):
        for across, name in enumerate(row.symbols):
            if name == NOTHING:
                continue
            if name not in plan.spaces or "at" in plan.spaces[name].fields:
                plan.add(name, {}, row.place)
            plan.give(name, {"at": (across, down)})


def place_graph(plan: Plan, given: Given) -> None:
    """Give every space its centre, once its fields and links are known."""
    fixed = {id: cast(Point, s.fields["at"]) for id, s in plan.spaces.items() if "at" in s.fields}
    closest = _closest(list(set(fixed.values())))
    largest = max(max(node_size(space, plan.cell)) for space in plan.spaces.values())
    scale = 1.0
    if "spacing" in given or "map" in given or (closest < _COUNTING and "size" not in given):
        scale = given.get("spacing", (plan.cell + largest) * 0.85 / min(closest, _COUNTING))
    elif "cell" not in given:
        plan.cell = min(plan.cell, round(closest * 0.72, 1) if closest < math.inf else plan.cell)
    centres = {id: (x * scale, y * scale) for id, (x, y) in fixed.items()}
    plan.pinned = len(fixed) == len(plan.spaces) and scale == 1
    if len(fixed) < len(plan.spaces):
        from punchboard.reading.boards.arrangement import arranged

        index = {id: number for number, id in enumerate(plan.spaces)}
        links = tuple((index[link.start], index[link.end]) for link in plan.links)
        sizes = tuple(max(node_size(space, plan.cell)) for space in plan.spaces.values())
        spots = arranged(sizes, links, tuple(centres.get(id) for id in plan.spaces))
        centres = dict(zip(plan.spaces, spots, strict=True))
    for id, space in plan.spaces.items():
        plan.spaces[id] = space._replace(centre=centres[id])


def _closest(points: list[Point]) -> float:
    """The least distance between two points, or infinity if they are all far apart."""
    for reach in (1.5, 6, 60):
        if gaps := [math.dist(points[a], points[b]) for a, b in pairs_within(points, reach)]:
            return min(gaps)
    return math.inf
