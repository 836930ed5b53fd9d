"""Makes spreadsheets, and reads them as a game would."""

import io
import zipfile
from typing import NamedTuple

import pytest

from punchboard.core.findings import Fault, Findings
from punchboard.core.folder import Asset
from punchboard.reading.spreadsheets.table import Rows, read_rows


class Table(NamedTuple):
    rows: Rows
    findings: Findings

    @property
    def cards(self):
        """Each row's copies, then its cells as they print."""
        return [(item.copies, *map(str, item.fields.values())) for item in self.rows.items]

    @property
    def said(self):
        return [(finding.code, finding.place.line) for finding in self.findings]

    def column(self, field):
        return [item.fields[field] for item in self.rows.items]


def read_table(tmp_path, content, name="cards.csv", **how):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    findings = Findings()
    return Table(read_rows(Asset(path, name), findings, **how), findings)


def refusal(tmp_path, content, **how):
    with pytest.raises(Fault) as caught:
        read_table(tmp_path, content, **how)
    return caught.value.finding


def workbook(change=None, **sheets):
    """An XLSX file written by openpyxl. `change` may edit the workbook first."""
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def with_sheet_xml(rows):
    """An XLSX file with these rows, for cells that openpyxl cannot write."""
    sheet = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(unzipped(workbook(Deck=[])) | {"xl/worksheets/sheet1.xml": sheet})


def ods(tables, styles=""):
    content = (
        f"<office:document-content><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    return zipped({"content.xml": content})
