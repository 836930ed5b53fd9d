"""OpenDocument sheets. Each cell holds the text that LibreOffice showed for it."""

from punchboard.core.limits import CELLS, TEXT_LENGTH
from punchboard.reading.spreadsheets.archive import Archive, Attributes
from punchboard.reading.spreadsheets.grid import ROWS, Sheet
from punchboard.reading.spreadsheets.number_formats import general
from punchboard.reading.spreadsheets.workbook_grid import WorkbookGrid

_CELLS = ("table-cell", "covered-table-cell")
# Comments, pictures and charts hold paragraphs too, but those are not the cell's text.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes")
_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}


def ods_sheets(archive: Archive) -> list[Sheet]:
    content = _Content(archive.name)
    archive.parse("content.xml", content.start, content.end, content.text)
    return content.sheets


class _Content:
    def __init__(self, file: str) -> None:
        self.sheets: list[Sheet] = []
        self._file = file
        self._grid = WorkbookGrid(file, "")
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._rows = range(1, 1)
        self._row_hidden = False
        self._column = self._asides = self._length = self._cells = 0
        self._cell: Attributes = {}
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = False

    def start(self, tag: str, keys: Attributes) -> None:
        self._asides += tag in _ASIDES
        if self._asides:
            return
        if tag in _CELLS:
            self._cell, self._paragraphs, self._length = keys, [], 0
        elif tag == "p":
            self._paragraphs.append([])
            self._in_paragraph = True
        elif tag in _BLANKS:
            self.text(_BLANKS[tag] * min(int(keys.get("text:c", 1)), 100))
        elif tag == "table-row":
            first = self._rows.stop
            self._rows = range(first, first + int(keys.get("table:number-rows-repeated", 1)))
            self._row_hidden = keys.get("table:visibility", "visible") != "visible"
            self._column = 0
        elif tag == "table":
            name = keys.get("table:name", "")
            self._grid, self._rows = WorkbookGrid(self._file, name), range(1, 1)
            hidden = keys.get("table:style-name") in self._hidden_styles
            self.sheets.append(Sheet(name, hidden, self._grid.finished))
        elif tag == "style":
            self._style = keys.get("style:name", "")
        elif tag == "table-properties" and keys.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_paragraph and self._paragraphs and not self._asides:
            self._paragraphs[-1].append(text)
            self._length += len(text)
            TEXT_LENGTH.hold(self._length, self._grid.place(self._rows.start))

    def end(self, tag: str) -> None:
        if self._asides:
            self._asides -= tag in _ASIDES
        elif tag == "p":
            self._in_paragraph = False
        elif tag in _CELLS:
            first = self._column
            self._column += max(int(self._cell.get("table:number-columns-repeated", 1)), 1)
            if tag == "table-cell":
                self._put(range(first, self._column))

    def _put(self, columns: range) -> None:
        grid, keys, top = self._grid, self._cell, self._rows.start
        text = "\n".join("".join(paragraph) for paragraph in self._paragraphs)
        number = float(keys["office:value"]) if "office:value" in keys else None
        if number is not None and (not self._paragraphs or text == "###"):
            text = general(number)
        if formula := keys.get("table:formula"):
            grid.formula(top, columns.start, formula)
            if not self._paragraphs and "office:value-type" not in keys:
                grid.errors[top, columns.start], text = "", formula.removeprefix("of:")
            elif keys.get("calcext:value-type") == "error":
                grid.errors[top, columns.start], number = text, None
        if not text.strip():
            return
        # One short tag can repeat a cell without end, on each of many sheets.
        self._cells += len(self._rows) * columns.stop if len(self._rows) > 1 else len(columns)
        ROWS.hold(len(self._rows), grid.place())
        CELLS.hold(self._cells, grid.place())
        for row in self._rows:
            for column in columns:
                grid.put(row, column, text, number)
        if self._row_hidden:
            grid.hidden.update(self._rows)
        down = int(keys.get("table:number-rows-spanned", 1))
        across = int(keys.get("table:number-columns-spanned", 1))
        if max(down, across) > 1:
            grid.merge(top, columns.start, top + down - 1, columns.start + across - 1)
