"""Divides a box into equal cells."""

import math

from punchboard.core.geometry import Box


def cells(count: int, columns: int, box: Box, gap: float) -> list[Box]:
    """`count` cells in reading order."""
    across = (box.width + gap) / columns
    down = (box.height + gap) / math.ceil(count / columns)
    width, height = max(across - gap, 0.0), max(down - gap, 0.0)
    return [
        Box(box.x + n % columns * across, box.y + n // columns * down, width, height)
        for n in range(count)
    ]


def best_columns(count: int, box: Box, gap: float) -> int:
    """The number of columns that leaves room for the largest squares."""
    return max(
        range(count, 0, -1),
        key=lambda n: min((box.width + gap) / n, (box.height + gap) / math.ceil(count / n)),
    )
