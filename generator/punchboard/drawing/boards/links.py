"""Draws links. Each kind has a colour and a pattern of its own, and one-way links have arrows."""

import math
from typing import NamedTuple

from punchboard.core.colours import Colour, parse_colour
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point, moved, turned
from punchboard.core.values import as_text
from punchboard.drawing.boards.routes import Route, route_links
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.faces.palette import swatch
from punchboard.drawing.outlines import circle, polygon, rectangle
from punchboard.drawing.scene import Group, Mark, Shape, Stroke
from punchboard.model.board import Link

_LINES = ("solid", "dashed", "dotted", "double")


class Pen(NamedTuple):
    colour: Colour
    line: str
    width: float


def link_kinds(theme: Theme) -> dict[str, Link]:
    """The first drawn link of each kind."""
    first: dict[str, Link] = {}
    for link in theme.board.links:
        if link.drawn:
            first.setdefault(as_text(link.fields.get("kind")), link)
    return first


def pen_for(theme: Theme, link: Link, kinds: list[str]) -> Pen:
    fields, cell = link.fields, theme.board.cell
    kind = as_text(fields.get("kind"))
    # Plain links keep the solid line to themselves.
    index = [k for k in kinds if k].index(kind) if kind else 0
    colour = swatch(index).colour.mixed(theme.ink, 0.4 * theme.dark) if kind else theme.lines
    if colour.luminance > 0.4 and not theme.dark:
        colour = colour.mixed(theme.ink, 0.25)
    line = _LINES[(index + ("" in kinds)) % len(_LINES)] if kind else "solid"
    width = max(0.6, min(1.6, cell / 20))
    if fields.get("path"):
        colour, width = theme.lines.mixed(theme.ground, 0.25), cell * 0.3
    if (named := as_text(fields.get("colour"))) and named != "none":
        colour = parse_colour(named)
    own = fields.get("width")
    return Pen(
        colour, as_text(fields.get("line")) or line, own if isinstance(own, float) else width
    )


def stroke_route(theme: Theme, route: Route, pen: Pen, arrow: bool) -> list[Mark]:
    if pen.line == "none":
        return []
    marks: list[Mark] = []
    length = math.dist(route.start, route.end) or 1.0
    if not theme.apart:
        # Where spaces touch, dots show which two a link joins.
        ends = (route.start,) if arrow else (route.start, route.end)
        marks += (Shape(circle(end, pen.width * 1.3), pen.colour) for end in ends)
    if arrow:
        head = min(2.2 + pen.width * 1.7, length)
        back = route.at(1 - head / length)
        angle = math.degrees(math.atan2(route.end[1] - back[1], route.end[0] - back[0]))
        half = max(head * 0.45, pen.width * 0.62)
        tip = Shape(polygon([(0, 0), (-head, half), (-head, -half)]), pen.colour)
        marks.append(Group((tip,), turned(angle).then(moved(*route.end))))
        route = route.part(0, 1 - head * 0.9 / length)
    width = pen.width
    stroke = {
        "dashed": Stroke(pen.colour, width, (width * 2.8, width * 1.5)),
        "dotted": Stroke(pen.colour, width * 1.2, (0.01, width * 2.1), "round"),
        "double": Stroke(pen.colour, width * 1.7),
    }.get(pen.line, Stroke(pen.colour, width))
    marks.append(Shape(route.outline, None, stroke))
    if pen.line == "double":
        marks.append(Shape(route.outline, None, Stroke(theme.ground, width * 0.6)))
    return marks


def pill(theme: Theme, text: str, at: Point, colour: Colour, size: float) -> list[Mark]:
    """A few words on a small plate, so that they can be read over anything."""
    style = theme.style(size, theme.ink, bold=True)
    typesetter, height = theme.studio.typesetter, style.size * 0.56
    width = max(height, typesetter.width(text, style) + height * 0.7)
    box = Box(at[0] - width / 2, at[1] - height / 2, width, height)
    plate = Shape(rectangle(box, height / 2), theme.blank, Stroke(colour, 0.35))
    return [
        plate,
        *typesetter.fit(text, style, box.grown(1), theme.board.place, theme.board.id).marks,
    ]


def link_icon(theme: Theme, link: Link, at: Point, colour: Colour) -> list[Mark]:
    if not (icon := as_text(link.fields.get("icon"))):
        return []
    radius = 2.3 * theme.unit
    try:
        mark = theme.studio.album.icon_at(icon, Box(*at, 0, 0).grown(radius * 0.8), colour)
    except Fault as fault:
        theme.studio.findings.add(fault.at(theme.board.place).finding)
        return []
    return [Shape(circle(at, radius), theme.ground), mark]


def draw_links(theme: Theme) -> list[Mark]:
    kinds = list(link_kinds(theme))
    lines: list[Mark] = []
    signs: list[Mark] = []
    for link, route in route_links(theme.board, theme.apart):
        pen = pen_for(theme, link, kinds)
        lines += stroke_route(theme, route, pen, link.one_way)
        if label := as_text(link.fields.get("label")):
            signs += pill(theme, label, route.at(0.5), pen.colour, 9 * theme.unit)
        else:
            # A lattice's two diagonals cross half-way.
            slanting = link.fields.get("direction") in ("rising", "falling")
            signs += link_icon(theme, link, route.at(0.27 if slanting else 0.5), pen.colour)
    return [*lines, *signs]
