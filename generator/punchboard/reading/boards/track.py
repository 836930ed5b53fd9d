"""Tracks: spaces in a row, which may snake to and fro or close into a loop."""

import math
from itertools import pairwise

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.geometry import Point, regular_polygon
from punchboard.model.board import Link
from punchboard.reading.boards.cells import Cell, symbol_fields
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.space_fields import SPACE_FIELDS
from punchboard.reading.boards.text_map import NOTHING, map_rows
from punchboard.reading.context import Context
from punchboard.reading.forms import WHOLE
from punchboard.reading.keys import Given
from punchboard.reading.nodes import ListNode, ScalarNode

_LONGEST_STRAIGHT = 12


def _cells(given: Given, context: Context) -> list[Cell]:
    if "map" in given:
        return [
            Cell(symbol_fields(symbol, row.place, given, context), row.place)
            for row in map_rows(given["map"])
            for symbol in row.symbols
            if symbol != NOTHING
        ]
    spaces = given.get("spaces")
    if isinstance(spaces, ListNode | ScalarNode):
        del given["spaces"]
    if isinstance(spaces, ListNode):
        return [Cell(SPACE_FIELDS.read(item, context), item.place) for item in spaces.items]
    key = "spaces" if isinstance(spaces, ScalarNode) else "length"
    count = WHOLE.read(spaces, context) if isinstance(spaces, ScalarNode) else given.get("length")
    if count is None:
        raise Fault("missing-key", "a track needs a length", hint="add `length: 20`, say")
    limits.SPACES.hold(count, given.place(key))
    return [Cell({}, given.place(key))] * int(count)


def _snake(count: int, columns: int | None) -> list[Point]:
    if not columns:
        rows = 1 if count <= _LONGEST_STRAIGHT else max(2, round(math.sqrt(count / 2)))
        columns = math.ceil(count / rows)
    spots = (divmod(index, columns) for index in range(count))
    return [(columns - 1 - at if row % 2 else at, row * 1.2) for row, at in spots]


def _loop(count: int, columns: int | None) -> list[Point]:
    """Clockwise from the top left of a rectangle, or round a circle if there are few."""
    if count < 8:
        return regular_polygon((0, 0), 0.7 / math.sin(math.pi / max(count, 2)), count)
    half = count // 2
    across = max(2, min(half - 2, columns - 1 if columns else round(half * 0.58)))
    down, top = half - across, across + count % 2
    # With an odd count, the top holds one space more than the bottom.
    return [
        *((float(step), 0.0) for step in range(top)),
        *((top, step) for step in range(down)),
        *((top - step * top / across, down) for step in range(across)),
        *((0, down - step) for step in range(down)),
    ]


def plan_track(plan: Plan, given: Given, context: Context) -> None:
    cells = _cells(given, context)
    if not cells:
        return
    loop, first = given.get("loop", False), int(given.get("first", 1))
    spacing = given.get("spacing", plan.cell * 1.16)
    spots = (_loop if loop else _snake)(len(cells), given.get("columns"))
    for index, (cell, (x, y)) in enumerate(zip(cells, spots, strict=True)):
        end = not loop and index in (0, len(cells) - 1)
        fields = {"number": first + index, "rim": end, **cell.fields}
        plan.add(str(first + index), fields, cell.place, (x * spacing, y * spacing))
    ids = list(plan.spaces)
    for start, end_id in pairwise([*ids, ids[0]] if loop and len(ids) > 2 else ids):
        plan.links.append(Link(start, end_id, {"path": True}, given.get("one_way", False), True))
