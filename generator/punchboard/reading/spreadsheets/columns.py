"""A table's columns: their field names, and which of them count and name the cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.findings import Fault, Findings
from punchboard.core.limits import CELLS, PIECES
from punchboard.core.values import Value
from punchboard.core.wording import listed, suggestion
from punchboard.reading.spreadsheets.grid import COLUMNS, Grid, Row, clipped, column_letter
from punchboard.reading.spreadsheets.headings import COUNTS, MAYBE_COUNTS, NAMES, field_name

_LONGEST_NAME = 45


class Column(NamedTuple):
    """`heading` is as typed, and is "" where there is none."""

    at: int
    field: str
    heading: str

    @property
    def label(self) -> str:
        return f"'{clipped(self.heading)}'" if self.heading else f"column {column_letter(self.at)}"


def name_columns(
    grid: Grid, header: Row | None, rows: list[Row], findings: Findings
) -> list[Column]:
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


def count_column(grid: Grid, header: Row | None, count: str | bool | None) -> int | None:
    """The column of copies: the one that `count` names, or else the one headed as such."""
    if count is False:
        return None
    place = grid.place(header.number or None if header else None)
    headings = header.cells if header else []
    if isinstance(count, str):
        fields = [field_name(heading) for heading in headings]
        letters = [column_letter(at).lower() for at in range(max(len(r.cells) for r in grid.rows))]
        wanted = field_name(count)
        for names, name in ((headings, count), (fields, wanted or None)):
            if name in names:
                return names.index(name)
        if count.lower() in ("none", "no", "false", "off"):
            return None
        if wanted.removeprefix("column_") in letters:
            return letters.index(wanted.removeprefix("column_"))
        hint = suggestion(count, filter(None, headings or letters))
        raise Fault("unknown-name", f"there is no column called '{count}'", place, hint)
    found = [at for at, heading in enumerate(headings) if field_name(heading) in COUNTS]
    if len(found) > 1:
        names_found = listed(f"'{headings[at]}' (column {column_letter(at)})" for at in found)
        hint = f"rename all but one, or choose in the source: `count: {headings[found[0]]}`"
        raise Fault("ambiguous-count", f"{names_found} could each be the count", place, hint)
    return found[0] if found else None


def note_possible_count(
    grid: Grid, columns: Sequence[Column], values: Mapping[str, list[Value]], findings: Findings
) -> None:
    """Point out a column that may hold copies, under a heading that does not say so for sure."""
    for column in columns:
        words = column.field.split("_")
        maybe = column.field in MAYBE_COUNTS or column.field == "nombre" or column.heading == "#"
        if maybe or COUNTS.intersection(words):
            numbers = [value for value in values[column.field] if value != ""]
            whole = all(isinstance(number, int) and 0 <= number < 1000 for number in numbers)
            # Serial numbers never repeat.
            if (
                numbers
                and whole
                and (len(set(map(str, numbers))) < len(numbers) or len(numbers) < 4)
            ):
                is_rank = column.field in ("number", "no", "nr", "x") or column.heading == "#"
                (findings.note if is_rank else findings.warning)(
                    "possible-count",
                    f"{column.label} may be a number of copies, but each row was counted once",
                    grid.place(),
                    f"if it is, rename it Count, or say `count: {column.field}`; "
                    "`count: none` says that it is not",
                )


def copies(
    grid: Grid, rows: Sequence[Row], column: Column, values: list[Value], findings: Findings
) -> list[int]:
    """Blank is 1. A count that is not a whole number is reported, and gives no copies."""
    counts = []
    for row, value in zip(rows, values, strict=True):
        text = row.cell(column.at)
        if isinstance(value, str) and text.strip("xX× ").isdecimal() and len(text) < 12:
            value = int(text.strip("xX× "))
        if value == "":
            counts.append(1)
        elif isinstance(value, int | float) and value >= 0 and value % 1 == 0 and "%" not in text:
            if value > PIECES.most:
                PIECES.hold(value, grid.place(row.number))
            counts.append(int(value))
        else:
            rounded = isinstance(value, float) and text.isdigit()
            behind = f", shown for {value:g}," if rounded else ""
            findings.error(
                "bad-count",
                f"'{clipped(text)}'{behind} under {column.label} is not a number of copies",
                grid.place(row.number),
                "type a whole number such as 3; blank means 1, and 0 leaves the row out",
            )
            counts.append(0)
    return counts


def name_column(columns: Sequence[Column], values: Mapping[str, list[Value]]) -> Column | None:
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
    is_file = text.lower().endswith((".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif"))
    return 0 < len(text) <= _LONGEST_NAME and not is_file and not text.startswith("#")
