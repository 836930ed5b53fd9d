"""Which column of a table counts its cards, and the copies that it gives each row."""

from collections.abc import Mapping, Sequence

from punchboard.core.findings import Fault, Findings
from punchboard.core.limits import PIECES
from punchboard.core.values import Value
from punchboard.core.wording import listed, suggestion
from punchboard.reading.spreadsheets.columns import Column
from punchboard.reading.spreadsheets.grid import Grid, Row, clipped, column_letter
from punchboard.reading.spreadsheets.headings import COUNTS, MAYBE_COUNTS, field_name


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


def row_copies(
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
