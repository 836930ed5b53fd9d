"""A spreadsheet's rows as the items of a component."""

from collections.abc import Mapping
from itertools import repeat
from typing import NamedTuple

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset
from punchboard.core.wording import counted
from punchboard.model.component import Item
from punchboard.reading.spreadsheets.body import card_rows
from punchboard.reading.spreadsheets.cells import column_values
from punchboard.reading.spreadsheets.columns import Column, columns_of, naming_column
from punchboard.reading.spreadsheets.counts import count_column, note_possible_count, row_copies
from punchboard.reading.spreadsheets.grid import Grid, Row, column_letter
from punchboard.reading.spreadsheets.header import HeaderChoice, split_header
from punchboard.reading.spreadsheets.sheets import read_grid

_ERROR_TEXTS = frozenset(
    ("#REF!", "#DIV/0!", "#N/A", "#NAME?", "#VALUE!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!")
)


class Rows(NamedTuple):
    """The count column is not among `fields`. A column with no heading has "" in `headings`."""

    fields: tuple[str, ...]
    headings: Mapping[str, str]
    items: tuple[Item, ...]
    name_field: str | None
    count_field: str | None


def read_rows(
    asset: Asset,
    findings: Findings,
    *,
    sheet: str | int | None = None,
    header: HeaderChoice = None,
    count: str | bool | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    explain: bool = False,
) -> Rows:
    """Read a CSV, TSV, XLSX, XLS or ODS file. Raises `Fault` if it holds no table.

    What is not given is guessed. `explain` adds a note of the name and count columns.
    """
    grid = read_grid(asset, findings, sheet, encoding, separator)
    if not grid.rows:
        hint = "type column names in the first row, and one card in each row below"
        raise Fault("empty-table", "there is nothing in this table", grid.place(), hint)
    heading_row, body = split_header(grid, header, findings)
    count_at = count_column(grid, heading_row, count)
    rows = card_rows(grid, heading_row, body, count_at, findings)
    if not rows:
        hint = "type one card in each row below it"
        raise Fault("empty-table", "the table has only its header", grid.place(), hint)
    _report_errors(grid, rows, findings)
    columns = columns_of(grid, heading_row, rows, findings)
    values = {c.field: column_values(grid, rows, c.at, c.label, findings) for c in columns}
    counter = next((column for column in columns if column.at == count_at), None)
    if counter:
        columns.remove(counter)
        copies = row_copies(grid, rows, counter, values.pop(counter.field), findings)
    else:
        copies = [1] * len(rows)
        if count is None:
            note_possible_count(grid, columns, values, findings)
    name = naming_column(columns, values)
    if explain:
        _explain(grid, copies, name, counter, findings)
    fields = tuple(values)
    # Chained maps keep the work for each row in C.
    cells = zip(*values.values(), strict=True) if values else [()] * len(rows)
    mappings = map(dict, map(zip, repeat(fields), cells))
    places = [Place(grid.file, number, grid.sheet) for number, _ in rows]
    items = tuple(map(Item, mappings, copies, places))
    headings = {column.field: column.heading for column in columns}
    return Rows(
        fields, headings, items, name.field if name else None, counter.field if counter else None
    )


def _report_errors(grid: Grid, rows: list[Row], findings: Findings) -> None:
    """A failed formula would print as `#REF!`, and one that was never worked out as a blank."""
    errors = dict(grid.errors)
    for number, cells in rows:
        if not _ERROR_TEXTS.isdisjoint(cells):
            errors.update({(number, at): c for at, c in enumerate(cells) if c in _ERROR_TEXTS})
    if not errors:
        return
    kept = {row.number for row in rows}
    unsaved = [cell for cell, text in errors.items() if not text and cell[0] in kept]
    for (number, column), text in errors.items():
        if text and number in kept:
            message = f"cell {column_letter(column)}{number} shows the error {text}"
            hint = "repair its formula, or it will print like that"
            findings.warning("cell-error", message, grid.place(number), hint)
    if unsaved:
        number, column = unsaved[0]
        findings.error(
            "unsaved-formula",
            f"the file has no result for {counted(len(unsaved), 'formula')}, "
            f"starting at cell {column_letter(column)}{number}",
            grid.place(number),
            "open it in a spreadsheet program and save it, so that formulas are worked out",
        )


def _explain(
    grid: Grid,
    copies: list[int],
    name: Column | None,
    counter: Column | None,
    findings: Findings,
) -> None:
    names = f"names from {name.label}" if name else "no name column"
    counts = f"copies from {counter.label}" if counter else "one copy of each"
    findings.note(
        "guessed-columns",
        f"read {counted(len(copies), 'row')} with {names} and {counts}",
        grid.place(),
        "to choose other columns, head them Name and Count",
    )
