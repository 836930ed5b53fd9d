"""What a poster tile has in its margins: join marks, its neighbours' names and a map."""

from typing import NamedTuple

from punchboard.core.colours import BLACK, WHITE, Colour
from punchboard.core.geometry import Box, Point, moved, turned
from punchboard.drawing.outlines import rectangle, ruled
from punchboard.drawing.scene import Group, Mark, Shape, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.model.board import cell_id
from punchboard.press.packing import MARGIN

# The room that marks take on every side of a tile, and that the map takes on one side.
TICK = 3.0
STRIP = 11.0
_GREY = Colour(0.35, 0.35, 0.35)
_SMALL = TextStyle(size=6.0, colour=_GREY, align="center", valign="middle")
_HOW = (
    "Lay A1 down first. Cut each next sheet along its top and left marks, "
    "and glue it over its neighbours, up to their marks."
)
_RULER = 50


class Tile(NamedTuple):
    """On the page: `window` is printed, `kept` shows once glued, `origin` is the scene's corner."""

    column: int
    row: int
    columns: int
    rows: int
    window: Box
    kept: Box
    origin: Point

    @property
    def name(self) -> str:
        return cell_id(self.row, self.column)


def join_marks(tile: Tile, typesetter: Typesetter) -> list[Mark]:
    """A mark at both ends of each edge of the kept part. None of them touches the picture."""
    near, far, kept = tile.window.grown(0.4), tile.window.grown(TICK), tile.kept
    lines = [
        *(((x, far.y), (x, near.y)) for x in (kept.x, kept.right)),
        *(((x, near.bottom), (x, far.bottom)) for x in (kept.x, kept.right)),
        *(((far.x, y), (near.x, y)) for y in (kept.y, kept.bottom)),
        *(((near.right, y), (far.right, y)) for y in (kept.y, kept.bottom)),
    ]
    outline = ruled(lines)
    marks: list[Mark] = [Shape(outline, None, Stroke(BLACK, 0.25))]
    middle, (x, y) = tile.window.grown(TICK * 0.55), kept.centre
    for across, down, words, placing in (
        (0, -1, "cut this edge, and glue it on {}", moved(x, middle.y)),
        (-1, 0, "cut this edge, and glue it on {}", turned(-90).then(moved(middle.x, y))),
        (1, 0, "{} goes over this edge", turned(90).then(moved(middle.right, y))),
        (0, 1, "{} goes over this edge", moved(x, middle.bottom)),
    ):
        column, row = tile.column + across, tile.row + down
        long_enough = (kept.height if across else kept.width) > 45
        if 0 <= column < tile.columns and 0 <= row < tile.rows and long_enough:
            label = typesetter.label(words.format(cell_id(row, column)), _SMALL, (0, 0))
            marks.append(Group(label, placing))
    return marks


def strip_marks(tile: Tile, title: str, page: Point, room: Box, typesetter: Typesetter) -> Mark:
    """The map, the tile's name, how to join it, and a ruler, along the side that `room` leaves."""
    width, height = page
    if height - room.bottom > width - room.right:
        length, placing = width, moved(0, height - MARGIN - STRIP)
    else:
        length, placing = height, turned(-90).then(moved(width - MARGIN - STRIP, height))
    start, end = 2 * MARGIN, length - 2 * MARGIN
    # The map and the name stay upright, however the strip lies.
    spot = Box.around(map(placing.apply, Box(start, 1, 20, STRIP - 1).corners))
    number = tile.row * tile.columns + tile.column + 1
    heading = f"{tile.name} · sheet {number} of {tile.columns * tile.rows} · {title}"
    has_ruler = end - start > 150
    words = Box(start + 23, 1.5, max(1.0, end - start - 23 - has_ruler * (_RULER + 4)), 3.8)
    bold = TextStyle(size=8.0, min_size=6.0, bold=True, colour=_GREY)
    marks = [
        *typesetter.fit([Span(heading)], bold, words).marks,
        *typesetter.fit(
            _HOW, bold._replace(size=6.0, bold=False), words._replace(y=5.4, height=5.6)
        ).marks,
    ]
    if has_ruler:
        ticks = [((mm, 10), (mm, 7.5 if mm % 10 == 0 else 8.8)) for mm in range(0, _RULER + 1, 5)]
        scale = ruled((((0, 10), (_RULER, 10)), *ticks))
        caption = typesetter.label(f"{_RULER} mm", _SMALL, (_RULER / 2, 5.5))
        marks.append(
            Group((Shape(scale, None, Stroke(_GREY, 0.15)), *caption), moved(end - _RULER, 0))
        )
    return Group((Group(tuple(marks), placing), *_assembly_map(tile, spot, typesetter)))


def _assembly_map(tile: Tile, spot: Box, typesetter: Typesetter) -> list[Mark]:
    width, height = min(6.0, spot.width / tile.columns), min(5.0, spot.height / tile.rows)
    left = spot.centre[0] - width * tile.columns / 2
    top = spot.centre[1] - height * tile.rows / 2
    marks: list[Mark] = []
    for row in range(tile.rows):
        for column in range(tile.columns):
            box = Box(left + column * width, top + row * height, width, height)
            own = (column, row) == (tile.column, tile.row)
            marks.append(Shape(rectangle(box), _GREY if own else None, Stroke(_GREY, 0.15)))
            if width >= 3.2 and height >= 2.4:
                style = _SMALL._replace(colour=WHITE if own else _GREY)
                marks += typesetter.label(cell_id(row, column), style, box.centre)
    return marks
