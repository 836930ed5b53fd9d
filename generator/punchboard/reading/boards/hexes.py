"""Boards of hexes. Flat-topped ones are pointy-topped ones with rows and columns exchanged."""

import math

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.geometry import regular_polygon
from punchboard.model.board import cell_id
from punchboard.reading.boards.cells import Cell, Spot, grid_fields, link_cells, read_cells
from punchboard.reading.boards.plan import Plan
from punchboard.reading.context import Context
from punchboard.reading.keys import Given


def _round_pointy(row: int, column: int) -> list[Spot]:
    left = column - 1 + row % 2
    slanting = [(row + down, left + across) for down in (-1, 1) for across in (0, 1)]
    return [(row, column - 1), (row, column + 1), *slanting]


def _round_flat(row: int, column: int) -> list[Spot]:
    return [(down, across) for across, down in _round_pointy(column, row)]


def _hexagon(given: Given, flat: bool) -> dict[Spot, Cell]:
    side, place = given["side"], given.place("side")
    if clash := next((key for key in ("map", "rows", "columns") if key in given), None):
        message = f"`side` and `{clash}` both say where the spaces are"
        raise Fault("bad-board", message, place, "keep one of them")
    limits.SPACES.hold(3 * side * (side - 1) + 1, place)
    middle, spots = side - 1, []
    for row in range(2 * side - 1):
        away = abs(row - middle)
        first = (middle % 2 + away - row % 2) // 2
        spots += [(row, first + column) for column in range(2 * side - 1 - away)]
    return dict.fromkeys(sorted((b, a) if flat else (a, b) for a, b in spots), Cell({}, place))


def plan_hexes(plan: Plan, given: Given, context: Context) -> None:
    flat = given.get("top") == "flat"
    around = _round_flat if flat else _round_pointy
    cells = _hexagon(given, flat) if "side" in given else read_cells(given, context, not flat)
    radius = plan.cell / math.sqrt(3)
    for spot, cell in cells.items():
        line, along = spot[::-1] if flat else spot
        x, y = (along + line % 2 / 2) * plan.cell, line * 1.5 * radius
        centre = (y, x) if flat else (x, y)
        outline = tuple(regular_polygon(centre, radius, 6, -120 if flat else -90))
        rim = any(other not in cells for other in around(*spot))
        plan.add(cell_id(*spot), grid_fields(spot, cell, rim), cell.place, centre, outline)
    link_cells(plan, cells, around)
