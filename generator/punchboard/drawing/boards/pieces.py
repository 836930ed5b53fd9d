"""Draws dealt pieces on their spaces, corners and edges, and rings the spaces that are at fault."""

import math
from collections.abc import Collection, Mapping, Sequence

from punchboard.core.colours import BLACK, WHITE, Colour
from punchboard.core.geometry import Box
from punchboard.drawing.boards.labels import writing_box
from punchboard.drawing.boards.links import pill
from punchboard.drawing.boards.spaces import layout_of, outline_of
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.extents import centred_in
from punchboard.drawing.faces.palette import swatch
from punchboard.drawing.outlines import circle, rectangle
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.model.board import Space
from punchboard.model.board_shapes import clearance

Pieces = Mapping[str, Sequence[Scene | str]]
_MOST_SHOWN = 9
_MOST_ALIKE = 2
_FAULT = Colour(0.82, 0.09, 0.12)


def _room(theme: Theme, site: Space) -> Box:
    if site.site == "space":
        return writing_box(site)
    return Box(*site.centre, 0, 0).grown(theme.board.cell * 0.17)


def _face(scene: Scene, room: Box) -> Mark:
    """At true size if it fits."""
    placing, cut = centred_in(scene, room), scene.outline
    marks = (*scene.cut_out(cut), Shape(cut, None, Stroke(BLACK, 0.2 / placing.a)))
    return Group(marks, placing)


def _token(theme: Theme, text: str, room: Box, colours: Mapping[str, int]) -> Mark:
    typesetter, colour = theme.studio.typesetter, swatch(colours.get(text, 7))
    short = len(text) <= 3
    height = (
        min(room.height, room.width, 14.0) if short else min(room.height, 5 + len(text) / 4, 11.0)
    )
    width = height if short else room.width
    box = Box(room.centre[0] - width / 2, room.centre[1] - height / 2, width, height)
    inner = box.grown(-height * 0.08)
    style = theme.style(height * 1.5 if short else 10, colour.ink, bold=True)
    widest = max(typesetter.width([Span(word)], style) for word in text.split() or [""])
    size = max(3.0, style.size * min(1.0, inner.width * 0.95 / (widest or 1.0)))
    words = typesetter.fit([Span(text)], style._replace(size=size, min_size=3.0), inner).marks
    plate = rectangle(box, height / 2 if short else min(2.0, height / 3))
    return Group((Shape(plate, colour.colour, Stroke(WHITE, 0.4)), *words))


def _piece(theme: Theme, piece: Scene | str, room: Box, colours: Mapping[str, int]) -> Mark:
    return _token(theme, piece, room, colours) if isinstance(piece, str) else _face(piece, room)


def _stack(
    theme: Theme, piece: Scene | str, count: int, room: Box, colours: Mapping[str, int]
) -> list[Mark]:
    """One piece, with how many there are beside it."""
    spot = room._replace(width=room.width * 0.62)
    one = _piece(theme, piece, spot, colours)
    at = room.x + room.width * 0.8, room.centre[1]
    return [one, *pill(theme, f"×{count}", at, theme.lines, min(11.0, room.width * 0.55))]


def _covers(theme: Theme, site: Space, piece: Scene | str) -> bool:
    wide = isinstance(piece, Scene) and piece.width >= min(_room(theme, site)[2:]) * 0.9
    return wide and site.site == "space"


def _pile(
    theme: Theme, site: Space, pieces: Sequence[Scene | str], colours: Mapping[str, int]
) -> list[Mark]:
    """A tile that covers the space lies underneath; the other pieces stand side by side."""
    room, rest, marks = _room(theme, site), list(pieces), []
    faces = sorted((one for one in rest if isinstance(one, Scene)), key=lambda face: -face.width)
    covers = faces and _covers(theme, site, faces[0])
    if covers and (len(faces) == 1 or faces[0].width > faces[1].width * 1.2):
        whole = Box.around(site.outline)
        if theme.board.grid not in ("square", "hex"):
            reach = clearance(site.centre, site.outline, site.holes)
            whole = Box(*site.centre, 0, 0).grown(max(1.0, reach * (0.9 if faces[0].cut else 0.72)))
        marks.append(_face(faces[0], whole))
        rest.remove(faces[0])
        # Low on the tile, so as not to hide what the tile is.
        x, y = room.centre
        room = Box(
            x - room.width * 0.36, y + room.height * 0.14, room.width * 0.72, room.height / 2
        )
    if len(rest) > _MOST_ALIKE and all(one == rest[0] for one in rest):
        return [*marks, *_stack(theme, rest[0], len(rest), room, colours)]
    if len(rest) > _MOST_SHOWN:
        rest[_MOST_SHOWN - 1 :] = [f"+{len(rest) - _MOST_SHOWN + 1}"]
    wordy = len(rest) <= 4 and any(isinstance(one, str) and len(one) > 3 for one in rest)
    columns = 1 if wordy else math.ceil(math.sqrt(len(rest))) or 1
    rows = math.ceil(len(rest) / columns) or 1
    width, height = (
        room.width / columns,
        min(room.height / rows, 9.0 if wordy and rows > 1 else math.inf),
    )
    for index, piece in enumerate(rest):
        row, column = divmod(index, columns)
        left = room.centre[0] + (column - min(columns, len(rest) - row * columns) / 2) * width
        spot = Box(left, room.centre[1] + (row - rows / 2) * height, width, height)
        spot = spot.grown(-min(width, height) * 0.03)
        marks.append(_piece(theme, piece, spot, colours))
    return marks


def draw_pieces_on(theme: Theme, pieces: Pieces) -> list[Mark]:
    names = sorted({piece for pile in pieces.values() for piece in pile if isinstance(piece, str)})
    colours = {name: index for index, name in enumerate(names)}
    sites = (site for site in theme.board.spaces.values() if pieces.get(site.id))
    return [mark for site in sites for mark in _pile(theme, site, pieces[site.id], colours)]


def draw_tags(theme: Theme, pieces: Pieces) -> list[Mark]:
    """Pieces hide a space's own words, and the steps of a setup go by its name.

    A layout keeps its words unless a tile covers it, and coordinates along the board's edge say
    enough for a space that has no other name.
    """
    tags: list[Mark] = []
    for space in theme.board.cells:
        pile = pieces.get(space.id, ())
        hidden = any(not layout_of(theme, space) or _covers(theme, space, one) for one in pile)
        told = space.text("name") or theme.look.coordinates != "edge"
        if hidden and told and theme.board.cell >= 14:
            top = Box.around(space.outline).y if theme.apart else writing_box(space).y - 1.4
            name = space.text("name") or space.id
            tags += pill(theme, name, (space.centre[0], top), theme.lines, theme.board.cell / 5)
    return tags


def draw_faults(theme: Theme, marked: Collection[str]) -> list[Mark]:
    """A red ring on white with a `!`, which shows on any colour and to any eye."""
    rings: list[Mark] = []
    badges: list[Mark] = []
    width = max(0.8, theme.board.cell / 22)
    for site in (site for site in theme.board.spaces.values() if site.id in marked):
        room = _room(theme, site)
        ring = outline_of(site) if site.site == "space" else circle(site.centre, room.width * 0.62)
        rings.insert(0, Shape(ring, None, Stroke(WHITE, width * 1.9, join="round")))
        rings.append(Shape(ring, None, Stroke(_FAULT, width, join="round")))
        at, radius = (room.right, room.y), max(1.8, width * 1.9)
        badges.append(Shape(circle(at, radius), _FAULT, Stroke(WHITE, 0.4)))
        badges += theme.studio.typesetter.label("!", theme.style(radius * 4.2, WHITE, True), at)
    return [*rings, *badges]
