"""Sets aside the rows under a header that are not cards: totals, section titles and footnotes."""

import re
from collections.abc import Callable

from punchboard.core.findings import Findings
from punchboard.core.wording import spans
from punchboard.reading.spreadsheets.grid import Grid, Row
from punchboard.reading.spreadsheets.header import looks_numeric
from punchboard.reading.spreadsheets.headings import TOTALS, field_name

_UNFILLED = frozenset(("0", "FALSE", "false", "FALSCH", "FAUX", "FALSO", "-"))
_SUM_FORMULA = re.compile(r"(?i)=\s*(?:SUMM?[EA]?|SOMME|SUBTOTAL|SUMPRODUCT)\(\$?[A-Z]+\$?\d+:")
_FOOTNOTE = re.compile(r"(?i)#|//|\*|©|notes?\b|source\b|\S+:\s|(?:\S+\s+){3}")
_RULE = re.compile(r":?-{3,}:?")
_MOST_LAST_ROWS = 5
_HINT = "if it is a card, move it up among the others and fill in more of its cells"


def card_rows(
    grid: Grid, header: Row | None, body: list[Row], count: int | None, findings: Findings
) -> list[Row]:
    """The rows of `body` that are cards. `count` is the count column, if there is one."""

    def skip(row: Row, reason: str, report: Callable[..., None] = findings.note) -> None:
        message = f"row {row.number} {reason}, so it was skipped: {row.sample}"
        report("skipped-row", message, grid.place(row.number), _HINT)

    rows = []
    for row in body:
        if header and row.cells == header.cells:
            skip(row, "repeats the header")
        elif row.cells[-1].endswith(("--", "-:")) and all(map(_RULE.fullmatch, row.filled)):
            skip(row, "is a ruled line")
        elif row.number in grid.banners and header and len(row.cells) < len(header.cells):
            skip(row, "is a title merged across the table")
        elif row.number in grid.sums and _could_be_totals(row, labels=1):
            # With a name of its own, it could be a card whose count is a sum.
            plain = _has_totals_label(row) or _could_be_totals(row, labels=0)
            skip(row, "adds up the rows above it", findings.note if plain else findings.warning)
        else:
            rows.append(row)
    last_sum = max(grid.sums, default=0)
    for row in _footnotes(rows, last_sum):
        skip(row, "is a note below the table")
        rows.pop()
    fewest = max(len(rows) - _MOST_LAST_ROWS, 1)
    while len(rows) > fewest and _is_totals(rows[-1], rows[:-1], count):
        skip(rows.pop(), "holds totals")
    _drop_unfilled(grid, rows, findings)
    if hidden := [row.number for row in rows if row.number in grid.hidden]:
        findings.note(
            "hidden-rows",
            f"hidden or filtered rows were read like the others: {spans(hidden)}",
            grid.place(hidden[0]),
            "to leave a row out, give it a count of 0",
        )
    return rows


def _could_be_totals(row: Row, labels: int) -> bool:
    words = [cell for cell in row.filled if not looks_numeric(cell) and not cell.startswith("=")]
    return len(words) <= labels


def _footnotes(rows: list[Row], last_sum: int) -> list[Row]:
    """One-cell remarks at the end, last first, set apart by a blank row or by the totals."""
    at = len(rows)
    while at > 1 and len(rows) - at < _MOST_LAST_ROWS and len(rows[at - 1].filled) == 1:
        at -= 1
    above = rows[max(at - 50, 0) : at]
    if at == len(rows) or 5 * sum(len(row.filled) == 1 for row in above) > len(above):
        return []
    if _has_totals_label(rows[at - 1]) or rows[at - 1].number < last_sum < rows[at].number:
        return rows[: at - 1 : -1]
    apart = rows[at - 1].number + 1 < rows[at].number
    return rows[: at - 1 : -1] if apart and _FOOTNOTE.match(rows[at].filled[0]) else []


def _has_totals_label(row: Row) -> bool:
    return _could_be_totals(row, labels=1) and any(field_name(c) in TOTALS for c in row.filled)


def _is_totals(row: Row, above: list[Row], count: int | None) -> bool:
    if not _could_be_totals(row, labels=1):
        return False
    if any(_SUM_FORMULA.match(cell) for cell in row.cells):
        return True
    labelled = _has_totals_label(row)
    if not labelled and not _could_be_totals(row, labels=0):
        return False
    figures = [column for column, cell in enumerate(row.cells) if looks_numeric(cell)]
    adds_up = [column for column in figures if _adds_up(row, above, column, count)]
    if labelled:
        # A card may be called Sum, but one called Total with no words of its own is a stale total.
        return bool(adds_up) or any("total" in cell.lower() for cell in row.cells)
    named = all(not _could_be_totals(other, labels=0) for other in above)
    # Among a few rows, one figure of a blank tile can match a sum by chance.
    convincing = adds_up == figures or len(above) > _MOST_LAST_ROWS
    return named and len(above) > 1 and convincing and any(row.cells[at] != "0" for at in adds_up)


def _adds_up(row: Row, above: list[Row], column: int, count: int | None) -> bool:
    def number(text: str, blank: float = 0.0) -> float:
        try:
            return float(text.replace(",", "."))
        except ValueError:
            return blank

    values = [number(other.cell(column)) for other in above]
    copies = [1.0 if count is None else number(other.cell(count), 1.0) for other in above]
    weighted = sum(value * times for value, times in zip(values, copies, strict=True))
    stated = number(row.cells[column], float("nan"))
    return any(abs(stated - total) < 0.01 for total in (sum(values), weighted, sum(copies)))


def _drop_unfilled(grid: Grid, rows: list[Row], findings: Findings) -> None:
    """Tick boxes and formulas that were filled down past the last card leave FALSE and 0 there."""
    at = len(rows)
    first = min((row.cells.index(row.filled[0]) for row in rows[:20]), default=0)
    while at and not rows[at - 1].cell(first) and _UNFILLED.issuperset(rows[at - 1].filled):
        at -= 1
    if 0 < at < len(rows):
        numbers = spans(row.number for row in rows[at:])
        message = f"rows with nothing but {rows[at].sample} were skipped: {numbers}"
        findings.note("skipped-row", message, grid.place(rows[at].number), _HINT)
        del rows[at:]
