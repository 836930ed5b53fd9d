"""Boards typed as text: rows of symbols with spaces between them, where `.` is no space."""

from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.wording import counted
from punchboard.model.board import Board, column_letters
from punchboard.reading.forms import scalar_text
from punchboard.reading.nodes import ListNode, Node, ScalarNode, items_of

NOTHING = "."


class Row(NamedTuple):
    symbols: tuple[str, ...]
    place: Place


def map_rows(node: Node) -> list[Row]:
    """The rows of a block of text, or of a list with one row in each item."""
    if isinstance(node, ListNode):
        lines = [(_line(item), item.place) for item in node.items]
    else:
        text, place = scalar_text(node), node.place
        # A block's rows start on the line after its `|`. Quoted text has no line for each row.
        block = isinstance(node, ScalarNode) and node.block and place.line
        lines = [
            (line, place._replace(line=block + 1 + number) if block else place)
            for number, line in enumerate(text.split("\n"))
        ]
    rows = [Row(tuple(line.split()), place) for line, place in lines if line.strip()]
    if not rows:
        raise Fault("bad-map", "the map is empty", node.place, "write `map: |`, then its rows")
    limits.CELLS.hold(sum(len(row.symbols) for row in rows), node.place)
    return rows


def _line(node: Node) -> str:
    return " ".join(map(scalar_text, items_of(node)))


def ragged(number: int, row: Row, width: int) -> Fault:
    has = counted(len(row.symbols), "symbol")
    message = f"row {number + 1} of the map has {has}, but it should have {width}"
    hint = "put a space between symbols, and a . wherever there is nothing"
    return Fault("ragged-map", message, row.place, hint, expected=width, actual=len(row.symbols))


def read_map(node: Node, board: Board) -> dict[str, str]:
    """The symbol that a setup's text map shows on each space. A `.` is left out.

    A grid is typed as it looks, a ring board has a row for each ring, and a track is one run.
    """
    rows = map_rows(node)
    if board.grid == "track":
        rows = [Row(tuple(symbol for row in rows for symbol in row.symbols), rows[0].place)]
    ids = _rows_of(board, node.place)
    if len(rows) != len(ids):
        message = f"the map has {counted(len(rows), 'row')}, but {board.id} has {len(ids)}"
        raise Fault("ragged-map", message, node.place, "type every row, with . for an empty space")
    found = {}
    for number, (row, spaces) in enumerate(zip(rows, ids, strict=True)):
        if len(row.symbols) < len(spaces):
            raise ragged(number, row, len(spaces))
        for column, symbol in enumerate(row.symbols):
            if symbol == NOTHING:
                continue
            if column >= len(spaces) or not spaces[column]:
                where = f"symbol {column + 1} of row {number + 1}"
                message = f"'{symbol}' ({where}) is where {board.id} has no space"
                raise Fault("unknown-space", message, row.place, "write . there")
            found[spaces[column]] = symbol
    return found


def _rows_of(board: Board, place: Place) -> list[list[str]]:
    if board.grid == "track":
        return [[space.id for space in board.cells]]
    if board.grid == "ring":
        rings: dict[str, list[str]] = {}
        for space in board.cells:
            rings.setdefault(space.text("ring"), []).append(space.id)
        return list(rings.values())
    if board.grid in ("graph", "regions"):
        message = f"{board.id} has no rows, so it cannot be typed as a map"
        raise Fault("bad-map", message, place, "name each space: {north: forest, south: hills}")
    rows: list[list[str]] = [[] for _ in range(int(board.cells[-1].text("row")))]
    for space in board.cells:
        row = rows[int(space.text("row")) - 1]
        while column_letters(len(row)) != space.text("column"):
            row.append("")
        row.append(space.id)
    return rows
