"""Finds a grid's header row, or finds that it has none."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from punchboard.core.filenames import PICTURE_ENDINGS
from punchboard.core.findings import Fault, Findings
from punchboard.reading.spreadsheets.grid import Grid, Row
from punchboard.reading.spreadsheets.headings import COUNTS, NAMES, field_name, is_known

HeaderChoice: TypeAlias = int | bool | Sequence[str] | None
"""A row number, whether there is a header at all, or names for columns that have none."""

_SEARCHED_ROWS = 25
_COMPARED_ROWS = 60
_NUMBER = re.compile(r"[-+−]?[$€£]?[0-9]+(?:[.,][0-9]+)* ?[%€]?")
_COLOUR = re.compile(r"(?i)#[0-9a-f]{6}")


class Split(NamedTuple):
    """`header` is None where the columns have no names, and is row 0 where they were given."""

    header: Row | None
    body: list[Row]


def looks_numeric(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def split_header(grid: Grid, choice: HeaderChoice, findings: Findings) -> Split:
    rows = grid.rows
    if choice is False or choice == 0:
        return Split(None, rows)
    if isinstance(choice, Sequence):
        return Split(Row(0, [str(name).strip() for name in choice]), rows)
    if choice is None or choice is True:
        at = _table_start(grid)
        if choice is None and not _is_header(grid, at, findings):
            # With no header to mark the start, only a blank row sets a title apart from a card.
            while at and rows[at - 1].number + 1 == rows[at].number:
                if rows[at - 1].number in grid.banners:
                    break
                at -= 1
            _note_titles(grid, rows[:at], findings)
            _warn_of_no_header(grid, rows[at], findings)
            return Split(None, rows[at:])
        _note_titles(grid, rows[:at], findings)
        return Split(rows[at], rows[at + 1 :])
    for at, row in enumerate(rows):
        if row.number == choice:
            return Split(row, rows[at + 1 :])
    hint = f"give the row that holds the column names; the first filled row is {rows[0].number}"
    raise Fault("no-header", f"the header row, {choice}, is empty", grid.place(choice), hint)


def _table_start(grid: Grid) -> int:
    """The index of the first row that is not a title."""
    rows = grid.rows[:_SEARCHED_ROWS]
    widths = [len(row.filled) for row in grid.rows[:_COMPARED_ROWS]]
    usual = sorted(widths)[len(widths) // 2]
    wide = (at for at, width in enumerate(widths) if width * 2 > usual and width >= min(usual, 2))
    start = next((at for at in wide if grid.rows[at].number not in grid.banners), 0)

    def known(at: int) -> int:
        cells = rows[at].filled
        return 0 if any(map(looks_numeric, cells)) else sum(map(is_known, cells))

    best = max(range(len(rows)), key=known)
    if not known(best):
        return start
    # Under a row of group headings, a heading that is merged down shows again in a fuller row.
    words = set(filter(is_known, rows[best].filled))
    if (
        best + 1 < len(rows)
        and widths[best + 1] > widths[best]
        and words <= set(rows[best + 1].cells)
    ):
        return best + 1
    if widths[best] == 1 < usual:
        return start
    if best <= start:
        return best
    # A card can be called Title or Word, so such words alone do not make a later row the header.
    set_apart = rows[best - 1].number + 1 < rows[best].number or widths[best] > max(widths[:best])
    counts = any(field_name(cell) in COUNTS for cell in rows[best].filled)
    if counts and known(best) > 1:
        return best
    return best if set_apart and not known(start) and best <= start + 3 * known(best) else start


def _is_header(grid: Grid, at: int, findings: Findings) -> bool:
    """Weigh each cell against its column: a heading differs from the cells below it."""
    row, below = grid.rows[at], grid.rows[at + 1 : at + _COMPARED_ROWS]
    numbers = [int(cell) for cell in row.cells if re.fullmatch("[0-9]{1,4}", cell)]
    # Columns for 2, 3, 4 and 5 players, or for levels, are headed by numbers that count up.
    counts_up = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    as_header = as_card = 0
    for column, cell in enumerate(row.cells[:200]):
        others = [
            text for other in below if other.cells != row.cells and (text := other.cell(column))
        ]
        numeric = 2 * sum(map(looks_numeric, others)) > len(others)
        if not cell or (counts_up and cell.isdigit()):
            continue
        if looks_numeric(cell):
            as_card += 2 if numeric or not others else 0
        elif cell in others or len(cell) > 60 or _is_file_or_colour(cell):
            as_card += 2
        elif field_name(cell) in COUNTS or field_name(cell) in NAMES:
            as_header += 5
        else:
            as_header += 2 * numeric + is_known(cell)
            as_card += cell.endswith((".", "!")) and cell.count(" ") > 1
    if as_header == as_card == 0 and len(row.filled) > 1:
        findings.warning(
            "guessed-header",
            f"row {row.number} was taken for the column names, not for a card: {row.sample}",
            grid.place(row.number),
            "if it is a card, add a row of names above it, or say `header: false`; "
            f"`header: {row.number}` confirms the guess",
        )
        return True
    return as_header > as_card


def _is_file_or_colour(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_ENDINGS) or bool(_COLOUR.fullmatch(cell))


def _note_titles(grid: Grid, titles: list[Row], findings: Findings) -> None:
    for row in titles:
        findings.note(
            "skipped-row",
            f"row {row.number} is above the table, so it was skipped: {row.sample}",
            grid.place(row.number),
            f"if it holds the column names, say `header: {row.number}`",
        )


def _warn_of_no_header(grid: Grid, first: Row, findings: Findings) -> None:
    findings.warning(
        "no-header",
        f"the table has no header, so row {first.number} was read as a card: {first.sample}",
        grid.place(first.number),
        "add a row of column names above it, or name them with `header: [name, cost, text]`; "
        f"if that row does hold the names, say `header: {first.number}`",
    )
