"""The cells of a board in rows and columns, from a `map` and `legend` or from plain counts."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.values import typed
from punchboard.core.wording import suggestion
from punchboard.model.board import Link, cell_id, column_letters
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.space_fields import Fields
from punchboard.reading.boards.text_map import NOTHING, Row, map_rows, ragged
from punchboard.reading.context import Context
from punchboard.reading.keys import Given

Spot = tuple[int, int]


class Cell(NamedTuple):
    fields: Fields
    place: Place


def even_rows(given: Given, context: Context, staggered: bool = False) -> list[Row]:
    """The map's rows. In a `staggered` map, the rows that sit to the right may be one short."""
    rows = map_rows(given["map"])
    lengths = [len(row.symbols) for row in rows]
    width = Counter(lengths[::2] if staggered else lengths).most_common(1)[0][0]
    for number, row in enumerate(rows):
        spare = lengths[number] - width
        if spare == 0 or (staggered and number % 2 and spare == -1):
            continue
        finding = ragged(number, row, width).finding
        if staggered and max(lengths) - min(lengths) == 1:
            hint = (
                "indentation means nothing: start a row with . to move it right, or end it with ."
            )
            finding = finding._replace(severity="warning", hint=hint)
        context.findings.add(finding)
    return rows


def symbol_fields(symbol: str, place: Place, given: Given, context: Context) -> Fields:
    """What the legend says of a symbol. With no legend, the symbol is the kind."""
    if "legend" not in given:
        return {"symbol": typed(symbol), "kind": typed(symbol)}
    legend = given["legend"]
    if symbol not in legend:
        run_together = len(symbol) > 1 and all(s in legend or s == NOTHING for s in symbol)
        hint = "put a space between symbols" if run_together else suggestion(symbol, legend)
        context.findings.error("unknown-symbol", f"'{symbol}' is not in the legend", place, hint)
    return {"symbol": typed(symbol), **legend.get(symbol, {})}


def read_cells(given: Given, context: Context, staggered: bool = False) -> dict[Spot, Cell]:
    if "map" in given:
        rows = even_rows(given, context, staggered)
        limits.SPACES.hold(sum(s != NOTHING for r in rows for s in r.symbols), given.place("map"))
        for key, actual in (("rows", len(rows)), ("columns", max(len(r.symbols) for r in rows))):
            if given.get(key, actual) != actual:
                message = f"the map has {actual} {key}, not {given[key]}"
                context.findings.error("ragged-map", message, given.place(key), f"remove `{key}`")
        return {
            (number, column): Cell(symbol_fields(symbol, row.place, given, context), row.place)
            for number, row in enumerate(rows)
            for column, symbol in enumerate(row.symbols)
            if symbol != NOTHING
        }
    if "rows" not in given or "columns" not in given:
        hint = "add a `map`, or both `rows` and `columns`"
        raise Fault("missing-key", "this board does not say where its spaces are", hint=hint)
    limits.SPACES.hold(given["rows"] * given["columns"], given.place("rows"))
    cell = Cell({}, given.place("rows"))
    rows_with_cells = range(given["rows"] if given["columns"] else 0)
    return {(row, column): cell for row in rows_with_cells for column in range(given["columns"])}


def grid_fields(spot: Spot, cell: Cell, rim: bool) -> Fields:
    return {"row": spot[0] + 1, "column": column_letters(spot[1]), "rim": rim, **cell.fields}


def link_cells(
    plan: Plan, cells: dict[Spot, Cell], around: Callable[[int, int], Iterable[Spot]]
) -> None:
    for spot in cells:
        for other in around(*spot):
            if other > spot and other in cells:
                plan.links.append(Link(cell_id(*spot), cell_id(*other), {}))
