"""Excel's older XLS sheets, through xlrd."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import xlrd

from punchboard.core.findings import Fault, Place
from punchboard.core.folder import Asset
from punchboard.reading.spreadsheets.grid import SAVE_AGAIN, Grid, Sheet
from punchboard.reading.spreadsheets.number_formats import BUILT_IN_FORMATS, shown
from punchboard.reading.spreadsheets.workbook_grid import WorkbookGrid
from punchboard.reading.text_file import read_bytes

_LOCKED = "EncryptedPackage".encode("utf-16-le")
_SHORT_DATES = (14, 22)


def xls_sheets(asset: Asset) -> list[Sheet]:
    data = read_bytes(asset)
    # A locked XLSX is kept in the same container as an XLS.
    if _LOCKED in data:
        hint = "save a copy with no password"
        raise Fault("bad-file", "the workbook is locked with a password", Place(asset.name), hint)
    with _refusing_damage(asset):
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    return [
        Sheet(sheet.name, bool(sheet.visibility), partial(_read, book, sheet, asset))
        for sheet in book.sheets()
    ]


def _read(book: Any, sheet: Any, asset: Asset) -> Grid:
    grid = WorkbookGrid(asset.name, sheet.name)
    with _refusing_damage(asset):
        for row in range(sheet.nrows):
            for column, kind in enumerate(sheet.row_types(row)):
                value = sheet.cell_value(row, column)
                if kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    key = book.xf_list[sheet.cell_xf_index(row, column)].format_key
                    own = None if key in _SHORT_DATES else book.format_map[key].format_str
                    code = own or BUILT_IN_FORMATS.get(key, "General")
                    grid.put(row + 1, column, *shown(value, code, bool(book.datemode)))
                elif kind == xlrd.XL_CELL_BOOLEAN:
                    grid.put(row + 1, column, "TRUE" if value else "FALSE")
                elif kind == xlrd.XL_CELL_ERROR:
                    grid.put(row + 1, column, xlrd.error_text_from_code[value])
                elif value:
                    grid.put(row + 1, column, value)
        for top, below, left, beyond in sheet.merged_cells:
            grid.merge(top + 1, left, below, beyond - 1)
        grid.hidden.update(row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden)
    return grid.finished()


@contextmanager
def _refusing_damage(asset: Asset) -> Iterator[None]:
    try:
        yield
    except Fault:
        raise
    except Exception:  # xlrd reports damage with errors of many types.
        message = "this Office file is damaged, locked, or not a workbook"
        raise Fault("bad-file", message, Place(asset.name), SAVE_AGAIN) from None
