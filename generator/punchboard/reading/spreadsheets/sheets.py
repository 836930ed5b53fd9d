"""Tells what kind of spreadsheet a file is from its content, and picks the sheet to read."""

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset
from punchboard.core.wording import listed, suggestion
from punchboard.reading.spreadsheets.delimited import read_delimited
from punchboard.reading.spreadsheets.grid import Grid, Sheet
from punchboard.reading.spreadsheets.headings import COUNTS, field_name
from punchboard.reading.text_file import read_bytes, read_text

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_HEADER_ROWS = 25


def read_grid(
    asset: Asset,
    findings: Findings,
    sheet: str | int | None,
    encoding: str | None,
    separator: str | None,
) -> Grid:
    place = Place(asset.name)
    start = read_bytes(asset, 4)
    if start == _ZIP:
        from punchboard.reading.spreadsheets.zipped import open_workbook

        with open_workbook(asset) as sheets:
            return _choose(sheets, sheet, place, findings)
    if start == _OLD_OFFICE:
        from punchboard.reading.spreadsheets.xls import xls_sheets

        return _choose(xls_sheets(asset), sheet, place, findings)
    text = read_text(asset, findings, encoding)
    opening = text[:500].lstrip().lower()
    if opening.startswith(("<!doctype html", "<html", "<?xml", "<table", '{"', "[{")):
        kind = "JSON" if opening[0] != "<" else "XML" if opening[1] == "?" else "a web page"
        hint = "in your spreadsheet program, download or save the sheet as XLSX or CSV"
        raise Fault("bad-file", f"this file is {kind}, not a table", place, hint)
    if sheet is not None:
        message = f"this file is plain text with one table, so the sheet '{sheet}' means nothing"
        findings.note("other-sheets", message, place, "leave the sheet out")
    return read_delimited(text, asset.name, separator, findings)


def _choose(
    sheets: list[Sheet], wanted: str | int | None, place: Place, findings: Findings
) -> Grid:
    if wanted is not None:
        return _named(sheets, str(wanted), place).read()
    shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
    best, best_rank = Grid(place.file), 0
    for sheet in shown:
        grid = sheet.read()
        if (rank := _rank(grid)) > best_rank:
            best, best_rank = grid, rank
        if rank == 4:
            break
    others = [s.name + " (hidden)" * s.hidden for s in sheets if s.name != best.sheet]
    if others and best.rows:
        findings.note(
            "other-sheets",
            f"read the sheet {best.sheet}, and not {listed(others, 'or')}",
            best.place(),
            "choose another with --sheet NAME, or `sheet:` in the source",
        )
    return best


def _rank(grid: Grid) -> int:
    """A table with a count column beats any table, which beats a list, which beats a remark."""
    for row in grid.rows[:-1][:_HEADER_ROWS]:
        if len(row.filled) > 1 and any(field_name(cell) in COUNTS for cell in row.filled):
            return 4
    if sum(len(row.filled) > 1 for row in grid.rows[:_HEADER_ROWS]) > 1:
        return 3
    return min(len(grid.rows), 2)


def _named(sheets: list[Sheet], wanted: str, place: Place) -> Sheet:
    exact = [sheet for sheet in sheets if sheet.name == wanted]
    loose = [s for s in sheets if s.name.strip().casefold() == wanted.strip().casefold()]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]
    if found := exact or loose or numbered:
        return found[0]
    hint = suggestion(wanted, (sheet.name for sheet in sheets))
    raise Fault("unknown-sheet", f"the workbook has no sheet called '{wanted}'", place, hint)
