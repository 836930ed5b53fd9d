"""A sheet as the text that a person sees in it, before any row is taken for a header or a card."""

from collections.abc import Callable
from typing import NamedTuple

from punchboard.core.findings import Place
from punchboard.core.limits import CELLS, Limit
from punchboard.core.wording import listed, shortened

ROWS = Limit(110_000, "filled rows in a table", "delete unused rows, or split the table")
COLUMNS = Limit(2_000, "filled columns in a table", "delete unused columns")
SAVE_AGAIN = "open it in a spreadsheet program, and save it as XLSX or CSV"

Cell = tuple[int, int]
"""A row number from 1, and a column index from 0."""


class Row(NamedTuple):
    """Trimmed cells, up to the last filled one."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def sample(self) -> str:
        """The start of the row, for a message."""
        return listed((f"'{clipped(cell)}'" for cell in self.filled), most=4)


class Grid:
    """Filled rows in order, with what only a workbook knows about them."""

    def __init__(self, file: str, sheet: str | None = None, separator: str = "") -> None:
        self.file = file
        self.sheet = sheet
        self.separator = separator
        self.rows: list[Row] = []
        self.numbers: dict[Cell, int | float] = {}  # where the text is not simply the number
        self.errors: dict[Cell, str] = {}  # `#REF!` and the like, or "" for no saved result
        self.sums: set[int] = set()  # rows with a formula that adds up rows above
        self.banners: set[int] = set()  # rows that are one cell, merged across several columns
        self.hidden: set[int] = set()
        self._cells = 0

    def place(self, row: int | None = None) -> Place:
        return Place(self.file, row, self.sheet)

    def add(self, number: int, cells: list[str]) -> None:
        if not any(cells):
            return
        while not cells[-1]:
            cells.pop()
        if len(cells) > COLUMNS.most:
            COLUMNS.hold(len(cells) - cells.count(""), self.place(number))
        self.rows.append(Row(number, cells))
        self.hold(len(cells))

    def hold(self, more_cells: int) -> None:
        """Count further cells against the limits."""
        self._cells += more_cells
        if self._cells > CELLS.most or len(self.rows) > ROWS.most:
            CELLS.hold(self._cells, self.place())
            ROWS.hold(len(self.rows), self.place())


class Sheet(NamedTuple):
    """One tab of a workbook, which is read only if it is needed."""

    name: str
    hidden: bool
    read: Callable[[], Grid]


def column_letter(column: int) -> str:
    """0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def clipped(text: str) -> str:
    """The start of a cell, on one line, for a message."""
    return shortened(" ".join(text[:120].split()), 30)
