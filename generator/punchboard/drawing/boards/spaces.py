"""Draws the spaces themselves: their fills and borders, or the layout that stands for them."""

from punchboard.core.colours import BLACK, WHITE, readable_on
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.outlines import Outline, circle, polygon, polyline, ruled
from punchboard.drawing.scene import Group, Mark, Shape, Stroke
from punchboard.model.board import Space
from punchboard.model.board_shapes import between, sides, signed_area, snapped


def outline_of(space: Space) -> Outline:
    """Fill it by the even-odd rule, for the sake of its holes."""
    return tuple(part for loop in (space.outline, *space.holes) for part in polygon(loop))


def layout_of(theme: Theme, space: Space) -> str:
    name = space.text("layout") or (theme.look.layout.name if theme.look.layout else "")
    return "" if name == "none" else name


def draw_shadows(theme: Theme) -> list[Mark]:
    shade = theme.ground.mixed(BLACK, 0.4 if theme.dark else 0.14)
    drop = min(0.9, theme.board.cell / 28)
    shadows = tuple(
        Shape(outline_of(space), shade, None, True)
        for space in theme.board.cells
        if theme.apart or space.fields.get("rim")
        if (fill := theme.dress(space).fill) and fill.alpha == 1
    )
    return [Group(shadows, moved(drop * 0.6, drop))]


def draw_spaces(theme: Theme) -> list[Mark]:
    fills: list[Mark] = []
    for space in theme.board.cells:
        outline, fill = outline_of(space), theme.dress(space).fill
        if fill:
            fills.append(Shape(outline, fill, None, True))
        if layout_of(theme, space):
            fills += _laid_out(theme, space)
        elif fill and fill.alpha == 1 and theme.board.cell >= 12:
            # A lighter band just inside the border makes the space read as a tile.
            band = Stroke(fill.mixed(WHITE, 0.35), theme.border * 4.5, join="round")
            fills.append(Group((Shape(outline, None, band),), clip=outline))
    return fills


def _layout_box(theme: Theme, space: Space) -> Box:
    """A box that covers the space. On an irregular region its middle is the roomiest point."""
    box, (x, y) = Box.around(space.outline), space.centre
    if theme.board.grid != "regions" or len(space.outline) == 4:
        return box
    across, down = max(x - box.x, box.right - x), max(y - box.y, box.bottom - y)
    return Box(x - across, y - down, 2 * across, 2 * down)


def _laid_out(theme: Theme, space: Space) -> list[Mark]:
    from punchboard.drawing.faces.face import draw_face

    board, box = theme.board, _layout_box(theme, space)
    shape = {"hex": "hex" if box.height > box.width else "hex-flat"}.get(board.grid, "rect")
    if theme.apart and len(space.outline) != 4:
        shape = {3: "triangle", 6: "hex", 64: "circle"}.get(len(space.outline), "rounded")
    named_at = (
        space.place if space.text("layout") or not board.look.layout else board.look.layout.place
    )
    subject = theme.subject(space)
    try:
        name = layout_of(theme, space)
        face = draw_face(theme.studio, name, space.fields, box[2:], shape, named_at, subject)
    except Fault as fault:
        theme.studio.findings.add(fault.at(named_at).finding)
        return []
    # Holes wind the other way, so that the clip leaves them out.
    turn = signed_area(space.outline)
    holes = (hole[::-1] if signed_area(hole) * turn > 0 else hole for hole in space.holes)
    area = tuple(
        part
        for loop in (space.outline, *holes)
        for part in polygon((x - box.x, y - box.y) for x, y in loop)
    )
    return [face.bled(area, moved(box.x, box.y))]


def draw_borders(theme: Theme) -> list[Mark]:
    """Every border, then walls, then the corners where pieces stand."""
    board, stroke = theme.board, Stroke(theme.lines, theme.border, cap="round", join="round")
    # Over a picture, a line has a casing, so that it shows on both light and dark.
    casing = stroke._replace(colour=readable_on(theme.lines), width=theme.border * 2.2)
    pens = (casing, stroke) if theme.look.picture else (stroke,)
    marks: list[Mark] = [Shape(outline_of(cell), None, pen) for pen in pens for cell in board.cells]
    for one, other in board.walls:
        theirs = {snapped(between(*side)) for side in sides(board.spaces[other].outline)}
        shared = (s for s in sides(board.spaces[one].outline) if snapped(between(*s)) in theirs)
        if wall := ruled(shared):
            marks.append(
                Shape(wall, None, stroke._replace(colour=theme.ink, width=theme.border * 4.5))
            )
    for site in board.spaces.values():
        colour = theme.dress(site).fill if site.site != "space" and site.text("fill") else None
        if site.site == "edge" and colour:
            painted = stroke._replace(colour=colour, width=board.cell / 12)
            marks.append(Shape(polyline(site.outline), None, painted))
    for site in board.spaces.values():
        if site.site == "corner":
            colour = theme.dress(site).fill if site.text("fill") else None
            radius = board.cell / (8 if colour or site.text("icon") or site.text("label") else 20)
            marks.append(Shape(circle(site.centre, radius), colour or theme.blank, stroke))
    return marks
