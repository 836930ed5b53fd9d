"""A board in small: to write on, or to show where a space is."""

from collections.abc import Mapping
from dataclasses import replace

from punchboard.core.colours import WHITE, Colour
from punchboard.core.geometry import Box, moved, scaled
from punchboard.drawing.boards.labels import draw_coordinates, writing_box
from punchboard.drawing.boards.links import draw_links
from punchboard.drawing.boards.spaces import draw_borders, outline_of
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.outlines import polyline
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.markup import Span
from punchboard.model.board import Board, Space
from punchboard.model.board_look import Look

_PENCIL = Colour(0.42, 0.42, 0.42)


def _margin(lettered: bool) -> float:
    return 5.0 if lettered else 1.0


def _shrunk(board: Board, size: tuple[float, float], lettered: bool) -> Board:
    room = Box(0, 0, *size).grown(-_margin(lettered))
    bounds = Box.around(point for space in board.cells for point in space.outline)
    scale = max(0.01, min(room.width / bounds.width, room.height / bounds.height))
    left = room.centre[0] - bounds.centre[0] * scale
    to = scaled(scale).then(moved(left, room.y - bounds.y * scale)).apply
    spaces = {
        id: space._replace(
            centre=to(space.centre),
            outline=tuple(map(to, space.outline)),
            holes=tuple(tuple(map(to, hole)) for hole in space.holes),
        )
        for id, space in board.spaces.items()
    }
    look = Look(
        unit=0.75,
        background=(WHITE,),
        colour=_PENCIL,
        lines=_PENCIL,
        colour_by=board.look.colour_by,
        coordinates="edge" if lettered else "none",
    )
    return replace(board, size=size, spaces=spaces, cell=board.cell * scale, look=look)


def _tag(theme: Theme, space: Space) -> list[Mark]:
    """The icon in one corner and the name at the top, which leaves the middle to write in."""
    box, icon, marks = writing_box(space).grown(0.3), theme.dress(space).icon, []
    if theme.studio.album.has_icon(icon):
        side = min(box[2:]) * 0.36
        corner = Box(box.right - side, box.bottom - side, side, side)
        marks.append(theme.studio.album.icon_at(icon, corner, _PENCIL))
    if theme.look.coordinates == "none":
        style, typesetter = theme.style(6, _PENCIL)._replace(valign="top"), theme.studio.typesetter
        line = Box(box.x - 1, box.y - 0.8, box.width + 2, 2.6)
        name = space.text("name")
        whole = name and typesetter.width([Span(name)], style) <= line.width
        words = [Span(name if whole else space.id)]
        marks += typesetter.fit(words, style, line, space.place, theme.subject(space)).marks
    return marks


def draw_sketch(studio: Studio, board: Board, size: tuple[float, float]) -> Scene:
    """The spaces alone, as large as fits in `size`, and no taller than they need."""
    theme = Theme(studio, _shrunk(board, size, lettered=board.grid in ("square", "lattice")))
    fills = [Shape(outline_of(cell), _pale(theme, cell), None, True) for cell in theme.board.cells]
    tags = [mark for space in theme.board.cells for mark in _tag(theme, space)]
    marks = (*fills, *draw_borders(theme), *draw_links(theme), *tags, *draw_coordinates(theme, ()))
    bottom = max(y for cell in theme.board.cells for _, y in cell.outline)
    return Scene(size[0], bottom + _margin(theme.look.coordinates == "edge"), marks)


def draw_locator(
    studio: Studio,
    board: Board,
    size: tuple[float, float],
    fills: Mapping[str, Colour],
    plain: Colour | None,
) -> tuple[Mark, ...]:
    """The bare spaces, centred in `size`. Those not in `fills` are `plain`, or else pale."""
    theme = Theme(studio, _shrunk(board, size, lettered=False))
    spaces, line = theme.board.spaces, Stroke(_PENCIL, 0.18, join="round")
    links = (link for link in board.links if link.drawn and link.fields.get("line") != "none")
    ways = (polyline([spaces[link.start].centre, spaces[link.end].centre]) for link in links)
    marks: list[Mark] = [Shape(way, None, line) for way in ways] if theme.apart else []
    for cell in theme.board.cells:
        fill = fills.get(cell.id) or plain or _pale(theme, cell)
        marks.append(Shape(outline_of(cell), fill, line, True))
    bounds = Box.around(point for cell in theme.board.cells for point in cell.outline)
    return (Group(tuple(marks), moved(0, size[1] / 2 - bounds.centre[1])),)


def _pale(theme: Theme, space: Space) -> Colour:
    return (theme.dress(space).fill or WHITE).mixed(WHITE, 0.7)
