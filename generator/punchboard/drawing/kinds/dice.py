"""Dice to cut out, fold and glue, with a number, a word, an icon or a layout on each face."""

import math
from collections.abc import Mapping

from punchboard.core.colours import WHITE, Colour, readable_on
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point, Transform, moved, turned
from punchboard.core.lengths import POINT
from punchboard.core.values import Value, as_text, typed
from punchboard.core.wording import counted, listed
from punchboard.drawing.kinds.colouring import own_colour
from punchboard.drawing.kinds.lettering import lettered
from punchboard.drawing.kinds.net import Panel, edges_of, net_scene
from punchboard.drawing.kinds.own_layout import draw_panel
from punchboard.drawing.kinds.solids import AXES, die_net
from punchboard.drawing.outlines import polygon, rectangle
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Mark, Scene, Shape
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import TextStyle
from punchboard.model.component import Component, Item

Fields = Mapping[str, Value]


def draw(studio: Studio, component: Component) -> list[Piece]:
    return [
        Piece(component, item, _die(studio, component, item), None, item.copies)
        for item in component.items
        if item.copies
    ]


def faces_of(component: Component, item: Item) -> list[Fields]:
    """The fields of each face: the die's own, and `face` for what that side shows."""
    given = item.fields.get("faces") or component.options.get("faces", 6)
    if isinstance(given, str):
        # A spreadsheet cell holds the list as text, or d8 for a numbered die.
        words = [word.strip() for word in given.split(",")]
        given = tuple(map(typed, words)) if len(words) > 1 else typed(given.lstrip("dD"))
    count = len(given) if isinstance(given, tuple) else given
    if not isinstance(count, int) or count not in AXES:
        has = counted(count, "face") if isinstance(count, int) else f"the faces '{as_text(given)}'"
        hint = (
            f"list {listed(AXES, 'or')} faces; repeat some, or add `blank`, to make up the number"
        )
        place = item.place if item.fields.get("faces") else component.place
        raise Fault("bad-value", f"a die cannot have {has}", place, hint)
    return [
        {**item.fields, "face": "", **(face if isinstance(face, Mapping) else {"face": face})}
        for face in (given if isinstance(given, tuple) else range(1, count + 1))
    ]


def _die(studio: Studio, component: Component, item: Item) -> Scene:
    faces = faces_of(component, item)
    net = die_net(len(faces), component.size[0])
    colours: list[Colour] = []
    art: list[Mark] = []
    for fields, panel in zip(faces, net.faces, strict=True):
        placing, reach = _upright(panel)
        if component.front:
            colour, marks = _from_layout(studio, component, item, fields, panel, reach)
        else:
            colour = own_colour(fields, item.place) or WHITE
            room = reach * (1.6 if len(faces) == 6 else 1.5)
            marks = _plain(studio, component, item, fields, room, readable_on(colour), len(faces))
        colours.append(colour)
        art.append(Group((Group(marks, placing),), clip=polygon(panel)))
    return net_scene(net, colours, art)


def _upright(panel: Panel) -> tuple[Transform, float]:
    """From a space centred on the face and upright on it; and the radius of its inner circle."""
    sides = edges_of(panel)
    lengths = [math.dist(*side) for side in sides]
    # Weighting each side's middle by its length finds the inner circle's centre closely enough.
    x, y = (
        sum((a[axis] + b[axis]) / 2 * n for (a, b), n in zip(sides, lengths, strict=True))
        / sum(lengths)
        for axis in (0, 1)
    )
    top: Point = max(panel, key=lambda corner: round(math.dist(corner, (x, y)), 2))
    if len(panel) == 4 and max(lengths) - min(lengths) < 0.01:
        top = min((((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in sides), key=lambda p: p[1])
    reach = min(
        abs((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / length
        for (a, b), length in zip(sides, lengths, strict=True)
    )
    return turned(math.degrees(math.atan2(top[0] - x, y - top[1]))).then(moved(x, y)), reach


def _from_layout(
    studio: Studio, component: Component, item: Item, fields: Fields, panel: Panel, reach: float
) -> tuple[Colour, tuple[Mark, ...]]:
    assert component.front
    side = math.dist(panel[0], panel[1])
    square = len(panel) == 4 and abs(side - 2 * reach) < 0.01
    shape, size, top = "rect" if square else "circle", (2 * reach, 2 * reach), reach
    if len(panel) == 3:
        shape, size, top = "triangle", (side, 3 * reach), 2 * reach
    face = draw_panel(studio, component, item, component.front, fields, size, shape)
    art = face.bled(rectangle(face.box.grown(side)), moved(-size[0] / 2, -top))
    return face.background if isinstance(face.background, Colour) else WHITE, (art,)


def _plain(
    studio: Studio,
    component: Component,
    item: Item,
    fields: Fields,
    room: float,
    ink: Colour,
    sides: int,
) -> tuple[Mark, ...]:
    """A word that names an icon is shown under that icon; `:icon:` is the icon alone."""
    text, icon = as_text(fields.get("text") or fields["face"]), as_text(fields.get("icon"))
    box = Box(-room / 2, -room / 2, room, room)
    if text.lower() == "blank":
        return ()
    if not icon and studio.album.has_icon(name := text.strip(":").lower()):
        icon, text = name, "" if text.startswith(":") else text
    marks: tuple[Mark, ...] = ()
    if icon:
        side = room * (0.64 if text else 0.9)
        spot = Box(-side / 2, box.y if text else -side / 2, side, side)
        marks += (studio.album.icon_at(icon, spot, ink),)
        box = Box(box.x, spot.bottom, room, room - side)
    elif text in ("6", "9") and sides > 8:
        marks += (Shape(rectangle(Box(-room * 0.2, room * 0.4, room * 0.4, room * 0.06)), ink),)
    if text:
        style = TextStyle(size=box.height * 0.8 / POINT, bold=True, colour=ink, leading=1.05)
        marks += lettered(studio, text, style, box, component, item.place)
    return marks
