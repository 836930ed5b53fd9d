"""The `pips` element: a number shown as that many icons."""

import math

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point, turned
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.cells import best_columns, cells
from punchboard.drawing.faces.shapes import fitted
from punchboard.drawing.outlines import ellipse
from punchboard.drawing.scene import Group, Mark, Shape

_ARRANGE = amounts.one_of("row", "column", "dice", "cards")


def _sides(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (0.0, 1.0)]


# Places as shares of the room that the pips' centres can reach.
_MIDDLE = (0.5, 0.5)
_SHARED: dict[int, list[Point]] = {
    1: [_MIDDLE],
    4: _sides(0, 1),
    5: [*_sides(0, 1), _MIDDLE],
    6: _sides(0, 0.5, 1),
}
_DICE: dict[int, list[Point]] = {
    **_SHARED,
    2: [(1, 0), (0, 1)],
    3: [(1, 0), _MIDDLE, (0, 1)],
    7: [*_sides(0, 0.5, 1), _MIDDLE],
    8: [*_sides(0, 0.5, 1), (0.5, 0), (0.5, 1)],
    9: [*_sides(0, 0.5, 1), (0.5, 0), _MIDDLE, (0.5, 1)],
}
_CARDS: dict[int, list[Point]] = {
    **_SHARED,
    2: [(0.5, 0), (0.5, 1)],
    3: [(0.5, 0), _MIDDLE, (0.5, 1)],
    7: [*_sides(0, 0.5, 1), (0.5, 0.25)],
    8: [*_sides(0, 0.5, 1), (0.5, 0.25), (0.5, 0.75)],
    9: [*_sides(0, 1 / 3, 2 / 3, 1), _MIDDLE],
    10: [*_sides(0, 1 / 3, 2 / 3, 1), (0.5, 1 / 6), (0.5, 5 / 6)],
}


def draw_pips(brush: Brush, box: Box) -> tuple[Mark, ...]:
    if not (count := brush.get("pips", amounts.whole, 0)):
        return ()
    arrange = brush.get("arrange", _ARRANGE, "row")
    icon, ink, album = brush.icon_name("of"), brush.ink(), brush.sitting.studio.album
    marks: list[Mark] = []
    for spot in _spots(brush, arrange, count, box):
        pip = album.icon_at(icon, spot, ink) if icon else Shape(ellipse(spot), ink)
        if arrange == "cards" and spot.centre[1] > box.centre[1] + 0.01:
            pip = Group((pip,), turned(180, spot.centre))
        marks.append(pip)
    return tuple(marks)


def pips_length(brush: Brush, thickness: float) -> float:
    """How long a line of pips is, in a row or column this thick."""
    size = min(brush.length("size", math.inf), thickness)
    count = brush.get("pips", amounts.whole, 0)
    return count * size + (count - 1) * brush.length("gap", 0.5)


def _spots(brush: Brush, arrange: str, count: int, box: Box) -> list[Box]:
    largest, gap = brush.length("size", math.inf), brush.length("gap", 0.5)
    if arrange in ("dice", "cards"):
        box = fitted(box) if arrange == "dice" else box
        if places := (_DICE if arrange == "dice" else _CARDS).get(count):
            share = 0.27 if arrange == "dice" else 0.7 if count == 1 else 0.34
            crowded = arrange == "cards" and count > 6
            size = min(largest, box.width * share, box.height * (0.2 if crowded else share))
            across, down = box.width - size, box.height - size
            return [Box(box.x + x * across, box.y + y * down, size, size) for x, y in places]
        columns = best_columns(count, box, gap)
    else:
        columns = count if arrange == "row" else 1
    rows = math.ceil(count / columns)
    size = min(largest, (box.width + gap) / columns - gap, (box.height + gap) / rows - gap)
    if size < 0.5:
        small = Fault("bad-value", f"{count} pips do not fit", hint="make their box larger")
        raise brush.blame(small, "pips")
    width, height = columns * (size + gap) - gap, rows * (size + gap) - gap
    lean = {"left": 0.0, "center": 0.5, "right": 1.0}[brush.get("align", amounts.ALIGN, "center")]
    block = Box(box.x + (box.width - width) * lean, box.centre[1] - height / 2, width, height)
    return cells(count, columns, block, gap)
