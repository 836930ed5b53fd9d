"""Excel's XLSX sheets, as Excel shows them.

One pass gives a cell's value, number format and formula, and the merged ranges. openpyxl needs two
full loads for the same, and importing it takes longer than this does to read a usual deck.
"""

import posixpath
import re
from functools import cached_property, partial

from punchboard.reading.spreadsheets.archive import Archive, Attributes
from punchboard.reading.spreadsheets.grid import Cell, Grid, Sheet
from punchboard.reading.spreadsheets.number_formats import BUILT_IN_FORMATS, shown
from punchboard.reading.spreadsheets.workbook_grid import WorkbookGrid

_TRUE = ("1", "true")
_CELL_NAME = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,7})")
_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")


def xlsx_sheets(archive: Archive) -> list[Sheet]:
    workbook = _Workbook(archive)
    sheets = []
    for tag, keys in workbook.elements:
        link = next((value for key, value in keys.items() if key.endswith(":id")), "")
        kind, part = workbook.links.get(link, ("", ""))
        if tag == "sheet" and kind == "worksheet":
            hidden = keys.get("state", "visible") != "visible"
            sheets.append(Sheet(keys["name"], hidden, partial(workbook.read, keys["name"], part)))
    return sheets


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        main = dict(self._links("").values()).get("officeDocument", "xl/workbook.xml")
        self.elements = archive.elements(main) if main.endswith(".xml") else []
        self.links = self._links(main)
        self.parts = dict(self.links.values())
        settings = {key: value for _, keys in self.elements for key, value in keys.items()}
        self.from_1904 = settings.get("date1904") in _TRUE
        self.asks_to_calculate = settings.get("fullCalcOnLoad") in _TRUE

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """For each id that `part` uses, the kind of file that it stands for, and its name."""
        folder, name = posixpath.split(part)
        return {
            keys["Id"]: (
                posixpath.basename(keys["Type"]),
                posixpath.normpath(posixpath.join(folder, keys["Target"])).lstrip("/"),
            )
            for tag, keys in self.archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    @cached_property
    def strings(self) -> list[str]:
        strings: list[str] = []
        text = _Text()

        def end(tag: str) -> None:
            text.end(tag)
            if tag == "si":
                strings.append(text.take())

        if "sharedStrings" in self.parts:
            self.archive.parse(self.parts["sharedStrings"], text.start, end, text.add)
        return strings

    @cached_property
    def formats(self) -> dict[str, str]:
        """The number format of each cell style."""
        formats: dict[str, str] = {}
        codes, section = dict(BUILT_IN_FORMATS), ""
        for tag, keys in self.archive.elements(self.parts.get("styles", "")):
            if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                codes[int(keys["numFmtId"])] = keys.get("formatCode", "General")
            elif (section, tag) == ("cellXfs", "xf"):
                formats[str(len(formats))] = codes.get(int(keys.get("numFmtId", 0)), "General")
        return formats

    def read(self, name: str, part: str) -> Grid:
        sheet = _Sheet(self, name)
        self.archive.parse(part, sheet.start, sheet.end, sheet.text.add)
        # Libraries that cannot calculate save 0 for every formula, and ask Excel to put that right.
        if self.asks_to_calculate and set(sheet.results.values()) == {"0"}:
            sheet.grid.errors.update(dict.fromkeys(sheet.results, ""))
        return sheet.grid.finished()


class _Text:
    """Gathers a value or a formula, or the runs of a rich text without its reading guides."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._wanted = self._guide = False

    def start(self, tag: str, _: object) -> None:
        self._guide = self._guide or tag == "rPh"
        self._wanted = tag in ("t", "v", "f") and not self._guide

    def end(self, tag: str) -> None:
        self._wanted = False
        self._guide = self._guide and tag != "rPh"

    def add(self, text: str) -> None:
        if self._wanted:
            self._pieces.append(text)

    def take(self) -> str:
        text, self._pieces = "".join(self._pieces), []
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


class _Sheet:
    def __init__(self, workbook: _Workbook, name: str) -> None:
        self.workbook = workbook
        self.grid = WorkbookGrid(workbook.archive.name, name)
        self.text = _Text()
        self.results: dict[Cell, str] = {}
        self._row = self._column = 0
        self._cell: Attributes = {}
        self._formula: str | None = None

    def start(self, tag: str, keys: Attributes) -> None:
        self.text.start(tag, keys)
        if tag == "c":
            self._cell, self._formula = keys, None
            self._column = _position(keys["r"])[1] if "r" in keys else self._column + 1
        elif tag == "row":
            self._row, self._column = int(keys.get("r", self._row + 1)), -1
            if keys.get("hidden") in _TRUE:
                self.grid.hidden.add(self._row)
        elif tag == "mergeCell":
            first, _, last = keys["ref"].partition(":")
            self.grid.merge(*_position(first), *_position(last or first))

    def end(self, tag: str) -> None:
        self.text.end(tag)
        if tag == "f":
            self._formula = self.text.take()
        elif tag == "c":
            self._put(self.text.take(), self._cell.get("t", "n"))

    def _put(self, value: str, kind: str) -> None:
        grid, cell = self.grid, (self._row, self._column)
        if self._formula is not None:
            grid.formula(*cell, self._formula)
            self.results[cell] = value
            if not value and kind != "str":
                grid.errors[cell] = ""
                grid.put(*cell, f"={self._formula}")
        if not value:
            return
        if kind == "n":
            code = self.workbook.formats.get(self._cell.get("s", "0"), "General")
            grid.put(*cell, *shown(float(value), code, self.workbook.from_1904))
        elif kind == "s":
            grid.put(*cell, self.workbook.strings[int(value)])
        elif kind == "b":
            grid.put(*cell, "TRUE" if value in _TRUE else "FALSE")
        else:
            grid.put(*cell, value.removesuffix("T00:00:00") if kind == "d" else value)
            if kind == "e":
                grid.errors[cell] = value


def _position(name: str) -> Cell:
    if not (match := _CELL_NAME.fullmatch(name)):
        raise ValueError(name)
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column - 1
