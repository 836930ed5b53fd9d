"""Tuck boxes, sized from the decks that they hold."""

from punchboard.core.colours import Colour, parse_colour, readable_on
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved, turned
from punchboard.core.lengths import POINT
from punchboard.core.values import as_text
from punchboard.core.wording import suggestion
from punchboard.drawing.faces.face import player_range
from punchboard.drawing.kinds.box_net import box_net, notch_depth
from punchboard.drawing.kinds.colouring import own_colour
from punchboard.drawing.kinds.lettering import lettered, title_style
from punchboard.drawing.kinds.net import Net, net_scene
from punchboard.drawing.kinds.own_layout import draw_panel
from punchboard.drawing.outlines import polygon, rectangle
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import TextStyle
from punchboard.model.component import Component, Item
from punchboard.model.game import Game

CARD_THICKNESS = 0.32
# Room to spare each way, for the folds and for cards cut by hand.
PLAY = 1.5
_LEAST_DEPTH = 6.0


def draw(studio: Studio, component: Component) -> list[Piece]:
    decks = _held(studio.game, component)
    net = box_net(*_inside(component, decks))
    return [
        Piece(component, item, _box(studio, component, item, net, decks), None, item.copies)
        for item in component.items
        if item.copies
    ]


def _held(game: Game, component: Component) -> list[Component]:
    """With neither `holds` nor `depth`, a box holds every deck."""
    names = component.options.get("holds")
    if not isinstance(names, tuple):
        decks = [deck for deck in game.components.values() if deck.kind == "cards"]
        return [] if "depth" in component.options else decks
    known = [name for name, other in game.components.items() if other.kind != "box"]
    for name in map(as_text, names):
        if name not in known:
            message = f"{component.id} holds '{name}', which is not a deck"
            raise Fault("unknown-name", message, component.place, suggestion(name, known))
    return [game.components[name] for name in dict.fromkeys(map(as_text, names))]


def _inside(component: Component, decks: list[Component]) -> tuple[float, float, float]:
    depth = component.options.get("depth")
    thickness = component.options.get("thickness", CARD_THICKNESS)
    if not isinstance(depth, int | float):
        if not decks:
            hint = "name a deck with `holds`, or give a `size` and a `depth`"
            raise Fault("missing-key", f"{component.id} has nothing to hold", component.place, hint)
        if not isinstance(thickness, int | float) or thickness <= 0:
            hint = "measure a stack of 20 cards and divide by 20"
            raise Fault("bad-value", "a card must have some thickness", component.place, hint)
        depth = max(_LEAST_DEPTH, sum(deck.total for deck in decks) * thickness + PLAY)
    sizes = [sorted(deck.size) for deck in decks] or [list(component.size)]
    width, height = (max(sides) + PLAY for sides in zip(*sizes, strict=True))
    if depth < _LEAST_DEPTH or min(width, height) < 20:
        hint = f"a box needs faces of 20 mm, and a depth of {_LEAST_DEPTH:g} mm"
        raise Fault("bad-value", f"{component.id} is too small to fold", component.place, hint)
    return width, height, depth


def _box(
    studio: Studio, component: Component, item: Item, net: Net, decks: list[Component]
) -> Scene:
    about = studio.game.about
    colour = own_colour(item.fields, item.place) or parse_colour(about.colour)
    front, side, back, other_side, lid, floor = (Box.around(face) for face in net.faces)
    notch = notch_depth(*back[2:])
    back = back._replace(y=back.y + notch, height=back.height - notch)
    style = title_style(studio, readable_on(colour))._replace(leading=1.1)
    art: list[Mark] = []
    for box, turn in ((side, -90), (other_side, 90), (lid, 180), (floor, 180)):
        long, short = (box.width, box.height) if turn == 180 else (box.height, box.width)
        room = Box(-long / 2 + 3, -short / 2 + 0.8, long - 6, short - 1.6)
        edge = style._replace(size=min(14.0, short * 0.5 / POINT))
        name = lettered(studio, about.name, edge, room, component, component.place)
        art.append(Group(name, turned(turn).then(moved(*box.centre))))
    players = f"{player_range(about)} players" * (max(about.player_counts) > 1)
    facts = " · ".join(filter(None, (players, about.time, about.age and f"age {about.age}")))
    contents = "\n".join(f"{deck.name}: {deck.total}" for deck in decks)
    sides = (
        (component.front, front, net.faces[0], about.tagline, facts),
        (component.back, back, net.faces[2], contents, about.designer),
    )
    for template, box, panel, middle, foot in sides:
        if template:
            face = draw_panel(studio, component, item, template, item.fields, box[2:])
            # The back's layout lies below the notch, and its bleed runs up on either side.
            area = polygon((x - box.x, y - box.y) for x, y in panel)
            art.append(face.bled(area, moved(box.x, box.y)))
        else:
            art += _cover(studio, component, box, style, colour, (about.name, middle, foot))
    return net_scene(net, [colour] * 6, art)


def _cover(
    studio: Studio,
    component: Component,
    box: Box,
    title: TextStyle,
    ground: Colour,
    texts: tuple[str, str, str],
) -> list[Mark]:
    rule = Stroke(title.colour.mixed(ground, 0.45), 0.35)
    frame = box.grown(-3.5)
    marks: list[Mark] = [Shape(rectangle(frame, 2.0), None, rule)]
    room, plain = frame.grown(-min(3.0, box.width / 20)), title._replace(font="", bold=False)
    bands = ((title, 22.0, 0.0, 0.48), (plain, 9.5, 0.5, 0.36), (plain, 7.5, 0.87, 0.13))
    for text, (style, size, top, share) in zip(texts, bands, strict=True):
        band = Box(room.x, room.y + room.height * top, room.width, room.height * share)
        marks += lettered(studio, text, style._replace(size=size), band, component, component.place)
    return marks
