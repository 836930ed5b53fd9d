"""Boards of points in rows and columns, joined by lines in up to four directions."""

from punchboard.model.board import Link, cell_id
from punchboard.reading.boards.cells import grid_fields, read_cells
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.square import beside
from punchboard.reading.context import Context
from punchboard.reading.keys import Given

STEPS = {"across": (0, 1), "down": (1, 0), "falling": (1, 1), "rising": (1, -1)}


def plan_lattice(plan: Plan, given: Given, context: Context) -> None:
    cells = read_cells(given, context)
    spacing = given.get("spacing", plan.cell * 2)
    directions = given.get("directions") or {
        name: {} for name in (STEPS if given.get("diagonal") else ("across", "down"))
    }
    for spot, cell in cells.items():
        row, column = spot
        fields = grid_fields(spot, cell, any(other not in cells for other in beside(*spot)))
        plan.add(cell_id(*spot), fields, cell.place, (column * spacing, row * spacing))
        for name, of_link in directions.items():
            other = (row + STEPS[name][0], column + STEPS[name][1])
            if other in cells:
                of_link = {"direction": name, **of_link}
                plan.links.append(Link(cell_id(*spot), cell_id(*other), of_link, drawn=True))
