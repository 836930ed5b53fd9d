"""Boards of squares."""

from punchboard.core.geometry import Box
from punchboard.model.board import cell_id
from punchboard.reading.boards.cells import Spot, grid_fields, link_cells, read_cells
from punchboard.reading.boards.plan import Plan
from punchboard.reading.context import Context
from punchboard.reading.keys import Given


def beside(row: int, column: int) -> list[Spot]:
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def _all_round(row: int, column: int) -> list[Spot]:
    return [*beside(row, column), (row + 1, column - 1), (row + 1, column + 1)]


def plan_squares(plan: Plan, given: Given, context: Context) -> None:
    cells = read_cells(given, context)
    for (row, column), cell in cells.items():
        box = Box(column * plan.cell, row * plan.cell, plan.cell, plan.cell)
        rim = any(other not in cells for other in beside(row, column))
        fields = grid_fields((row, column), cell, rim)
        plan.add(cell_id(row, column), fields, cell.place, box.centre, box.corners)
    link_cells(plan, cells, _all_round if given.get("diagonal") else beside)
