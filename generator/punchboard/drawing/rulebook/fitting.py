"""Fits a short text into a fixed space, for a back cover or a player aid."""

from collections.abc import Sequence

from punchboard.core.geometry import Box
from punchboard.drawing.rulebook.column import Column
from punchboard.drawing.rulebook.flow import Slice, flow
from punchboard.drawing.rulebook.miniatures import Shelf
from punchboard.drawing.rulebook.theme import Theme
from punchboard.drawing.text.style import SMALLEST_TYPE
from punchboard.model.rulebook import Block


def fit_text(
    theme: Theme, shelf: Shelf, blocks: Sequence[Block], room: Box, most: int
) -> list[list[Slice]]:
    """The text in the largest type that fits `most` columns of `room`, or else at the smallest."""
    size = theme.size
    while True:
        column = Column(theme.resized(size), shelf, room.height, compact=True)
        columns = flow(column.set(blocks, room.width), room.height)
        if len(columns) <= most or size <= SMALLEST_TYPE:
            return columns
        size = max(size * 0.93, SMALLEST_TYPE)
