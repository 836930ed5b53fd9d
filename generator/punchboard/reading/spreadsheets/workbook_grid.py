"""Builds a grid from a workbook's cells, which may come in any order and be merged."""

import math
import re
from unicodedata import normalize

from punchboard.core.limits import CELLS, TEXT_LENGTH, UNPACKED_BYTES
from punchboard.reading.spreadsheets.grid import ROWS, Grid, Row, column_letter

_ADDS_UP = re.compile(
    r"(SUM|SUBTOTAL|SUMPRODUCT|COUNTA)\((?:\d+[,;] ?)?"
    r"(?:\[?\.?\$?([A-Z]{1,3})\$?\d+:\.?\$?[A-Z]{1,3}\$?(\d{1,7})|\w*\[\w[^]]{0,200}\]\))"
)


class WorkbookGrid(Grid):
    """Call `put` and `merge` for each cell, then `finished`."""

    def __init__(self, file: str, sheet: str) -> None:
        super().__init__(file, sheet)
        self._texts: dict[int, list[str]] = {}
        self._merges: list[tuple[int, int, int, int]] = []
        self._characters = 0

    def put(self, row: int, column: int, text: str, number: float | None = None) -> None:
        """A cell as it is shown, with the number behind it if there is one."""
        # One stored text can fill any number of cells, so the file's size does not bound this.
        self._characters += len(text)
        if self._characters > UNPACKED_BYTES.most or len(text) > TEXT_LENGTH.most:
            TEXT_LENGTH.hold(len(text), self.place(row))
            UNPACKED_BYTES.hold(self._characters, self.place())
        if not (text := text.strip()):
            return
        if (cells := self._texts.get(row)) is None:
            cells = self._texts[row] = []
            ROWS.hold(len(self._texts), self.place())
        if (more := column + 1 - len(cells)) > 0:
            self.hold(more)
            cells.extend([""] * more)
        cells[column] = normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
        if number is not None and math.isfinite(number):
            # Spreadsheets keep 15 digits, so that 0.1 + 0.2 is 0.3.
            number = float(f"{number:.15g}")
            exact = int(number) if number.is_integer() else number
            if str(exact) != text:
                self.numbers[row, column] = exact

    def formula(self, row: int, column: int, formula: str) -> None:
        """Mark the row if this formula adds up the rows above it."""
        if match := _ADDS_UP.search(formula):
            function, letter, last_row = match.groups()
            if letter is None:
                self.sums.update([row] if function == "SUBTOTAL" else [])
            elif int(last_row) < row and (function != "SUM" or letter == column_letter(column)):
                self.sums.add(row)

    def merge(self, top: int, left: int, bottom: int, right: int) -> None:
        self._merges.append((top, left, bottom, right))

    def finished(self) -> Grid:
        """A cell merged down over several rows belongs to each of them."""
        last = max(self._texts, default=0)
        steps = 0
        for top, left, bottom, right in self._merges:
            cells = self._texts.get(top, [])
            if left >= len(cells) or not cells[left]:
                continue
            if right > left and len(cells) == left + 1 and not any(cells[:left]):
                self.banners.add(top)
                continue
            below = range(top + 1, min(bottom, last) + 1)
            CELLS.hold(steps := steps + len(below), self.place())
            for row in filter(self._texts.__contains__, below):
                self.put(row, left, cells[left], self.numbers.get((top, left)))
        self.rows = [Row(number, cells) for number, cells in sorted(self._texts.items())]
        return self
