"""Pads to write on: a score table, or a small copy of a board to mark in secret."""

from punchboard.core.colours import WHITE, Colour, parse_colour
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved
from punchboard.core.lengths import POINT
from punchboard.core.values import Value, as_text
from punchboard.core.wording import suggestion
from punchboard.drawing.kinds.lettering import lettered, title_style
from punchboard.drawing.kinds.own_front import with_own_front
from punchboard.drawing.outlines import rectangle, ruled
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import TextStyle
from punchboard.model.component import Component, Item

_LINE = Stroke(Colour(0.55, 0.55, 0.55), 0.18)
_SMALLEST_CELL = 3.5


def draw(studio: Studio, component: Component) -> list[Piece]:
    return with_own_front(studio, component, lambda item: _sheet(studio, component, item))


def _sheet(studio: Studio, component: Component, item: Item) -> Scene:
    accent = parse_colour(studio.game.about.colour)
    whole = Box(0.0, 0.0, *component.size)
    room = whole.grown(-min(5.0, min(component.size) / 12))
    head = room._replace(height=min(9.0, room.height / 6))
    style = title_style(studio, accent)._replace(size=13)
    marks = [*lettered(studio, component.label(item), style, head, component, item.place, "left")]
    body = Box(room.x, head.bottom + 1, room.width, room.height - head.height - 1)
    if note := as_text(item.fields.get("text")) or component.text:
        foot = min(10.0, body.height / 5)
        body = body._replace(height=body.height - foot - 1)
        box = Box(body.x, body.bottom + 1, body.width, foot)
        marks += lettered(studio, note, TextStyle(size=7.5), box, component, item.place, "left")
    options = component.options
    if "grid_of" in options:
        tabled = "rows" in options or "columns" in options
        above = body._replace(height=body.height * (0.62 if tabled else 1.0))
        sketch = _small_board(studio, component, above)
        marks.append(Group(sketch.marks, moved(above.x, above.y)))
        top = above.y + sketch.height + 2 if tabled else body.bottom
        body = Box(body.x, top, body.width, body.bottom - top)
    if body.height > 0:
        marks += _table(studio, component, body, accent)
    return Scene(whole.width, whole.height, tuple(marks), WHITE)


def _small_board(studio: Studio, component: Component, room: Box) -> Scene:
    from punchboard.drawing.boards.sketch import draw_sketch

    name, boards = as_text(component.options["grid_of"]), studio.game.boards
    if name not in boards:
        message = f"there is no board called '{name}'"
        raise Fault("unknown-name", message, component.place, suggestion(name, boards))
    return draw_sketch(studio, boards[name], (room.width, room.height))


def _headings(given: Value, numbered: bool) -> list[str]:
    if isinstance(given, int):
        return [str(number) if numbered else "" for number in range(1, min(given, 1000) + 1)]
    return [as_text(heading) for heading in (given if isinstance(given, tuple) else (given,))]


def _table(studio: Studio, component: Component, box: Box, accent: Colour) -> list[Mark]:
    """Unless told otherwise: a column for each player, ten numbered rows and a total."""
    options = component.options
    columns = _headings(options.get("columns", max(studio.game.about.player_counts)), False)
    rows = _headings(options.get("rows", (*range(1, 11), "Total")), True)
    plain = TextStyle(size=8.0)
    longest = max((studio.typesetter.width(row, plain) for row in rows), default=0.0)
    stub = min(box.width * 0.38, longest + 4)
    width, height = (box.width - stub) / max(len(columns), 1), box.height / (len(rows) + 1)
    if not (rows and columns) or min(width, height) < _SMALLEST_CELL:
        message = f"{component.id} has no room to write in {len(rows)} rows of {len(columns)}"
        hint = f"it needs a row and a column, and {_SMALLEST_CELL} mm for each: change its `size`"
        raise Fault("bad-value", message, component.place, hint)
    marks: list[Mark] = [Shape(rectangle(box._replace(height=height)), accent.mixed(WHITE, 0.86))]
    if rows[-1].lower() in ("total", "totals", "sum", "score"):
        last = Box(box.x, box.bottom - height, box.width, height)
        marks.append(Shape(rectangle(last), accent.mixed(WHITE, 0.93), Stroke(accent, 0.3)))
    xs = [box.x + stub + width * step for step in range(len(columns))]
    ys = [box.y + height * step for step in range(1, len(rows) + 1)]
    lines = [((x, box.y), (x, box.bottom)) for x in xs] + [((box.x, y), (box.right, y)) for y in ys]
    marks.append(Shape(ruled(lines), None, _LINE))
    marks.append(Shape(rectangle(box), None, Stroke(accent, 0.4)))
    plain = plain._replace(size=min(8.0, height * 0.6 / POINT))
    bold, place = plain._replace(bold=True), component.place
    for x, heading in zip(xs, columns, strict=True):
        cell = Box(x, box.y, width, height).grown(-0.4)
        marks += lettered(studio, heading, bold, cell, component, place)
    for y, heading in zip(ys, rows, strict=True):
        cell = Box(box.x + 1.5, y + 0.2, stub - 2, height - 0.4)
        marks += lettered(studio, heading, plain, cell, component, place, "left")
    return marks
