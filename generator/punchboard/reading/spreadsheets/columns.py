"""A table's columns: their field names, and which of them names the cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.filenames import PICTURE_ENDINGS
from punchboard.core.findings import Findings
from punchboard.core.limits import CELLS
from punchboard.core.values import Value
from punchboard.reading.spreadsheets.grid import COLUMNS, Grid, Row, clipped, column_letter
from punchboard.reading.spreadsheets.headings import NAMES, field_name

_LONGEST_NAME = 45


class Column(NamedTuple):
    """`heading` is as typed, and is "" where there is none."""

    at: int
    field: str
    heading: str

    @property
    def label(self) -> str:
        return f"'{clipped(self.heading)}'" if self.heading else f"column {column_letter(self.at)}"


def columns_of(grid: Grid, header: Row | None, rows: list[Row], findings: Findings) -> list[Column]:
    """Every column with a heading or a filled cell, each with a field name of its own."""
    headings = header.cells if header else []
    used = {at for at, heading in enumerate(headings) if heading}
    for row in rows:
        if len(row.cells) > len(headings) or len(used) < len(headings):
            used.update(at for at, cell in enumerate(row.cells) if cell)
    COLUMNS.hold(len(used), grid.place())
    CELLS.hold(len(used) * len(rows), grid.place())
    typed_names = set(map(field_name, headings))
    columns: dict[str, Column] = {}
    repeats: dict[str, int] = {}
    for at in sorted(used):
        heading = " ".join(header.cell(at).split()) if header else ""
        field = wanted = field_name(heading) or f"column_{column_letter(at).lower()}"
        while field in columns or (field != field_name(heading) and field in typed_names):
            repeats[wanted] = repeats.get(wanted, 1) + 1
            field = f"{wanted}_{repeats[wanted]}"
        columns[field] = column = Column(at, field, heading)
        if header and wanted in columns and field != wanted:
            first = column_letter(columns[wanted].at)
            message = f"columns {first} and {column_letter(at)} are both called {column.label}"
            hint = f"the later one is the field {field}; rename it to say what it holds"
            findings.warning("duplicate-column", message, grid.place(header.number or None), hint)
        elif header and not heading:
            _warn_of_no_name(grid, header, rows, column, findings)
    return list(columns.values())


def _warn_of_no_name(
    grid: Grid, header: Row, rows: list[Row], column: Column, findings: Findings
) -> None:
    if grid.separator and column.at >= len(header.cells):
        longer = [row for row in rows if len(row.cells) > len(header.cells)]
        for row in longer[:20] if 2 * len(longer) <= len(rows) else longer[:1]:
            findings.warning(
                "extra-cells",
                f"row {row.number} has more cells than the header; "
                f"the last is '{clipped(row.cells[-1])}'",
                grid.place(row.number),
                f"put quotes around a cell that holds {grid.separator!r}, or name the column",
            )
        return
    message = f"{column.label} has cells but no name, so it is the field {column.field}"
    hint = "type a name at the top of the column"
    findings.warning("unnamed-column", message, grid.place(header.number or None), hint)


def naming_column(columns: Sequence[Column], values: Mapping[str, list[Value]]) -> Column | None:
    """The column headed as a name, or else the first of short words that mostly differ."""
    filled = {c.field: c for c in columns if any(value != "" for value in values[c.field])}
    for field in NAMES:
        if field in filled and not (field == "nombre" and isinstance(values[field][0], int)):
            return filled[field]
    for field, column in filled.items():
        words = set(field.split("_"))
        if words & {"name", "title"} and not words & {"file", "length", "icon", "image", "art"}:
            return column
    stems = [field.rstrip("0123456789_") for field in filled]
    for stem, (field, column) in zip(stems, filled.items(), strict=True):
        # word1, word2 and word3 are equals, and none of them names the card.
        if stem != field and stems.count(stem) > 1:
            continue
        cells = values[field][:500]
        names = {cell for cell in cells if isinstance(cell, str) and _could_be_name(cell)}
        if 3 * len(names) > 2 * len(cells):
            return column
    return None


def _could_be_name(text: str) -> bool:
    is_file = text.lower().endswith(PICTURE_ENDINGS)
    return 0 < len(text) <= _LONGEST_NAME and not is_file and not text.startswith("#")
