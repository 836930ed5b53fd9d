"""Draws named areas: a bold border round spaces that touch, or a wash behind those that do not."""

import math
from collections import Counter

from punchboard.core.geometry import Box, Point
from punchboard.drawing.boards.links import pill
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.faces.palette import swatch
from punchboard.drawing.outlines import polygon, polyline, ruled
from punchboard.drawing.scene import Mark, Shape, Stroke
from punchboard.model.board import Area, Space
from punchboard.model.board_shapes import between, contains, sides, snapped

Side = tuple[Point, Point]


def _members(theme: Theme, area: Area) -> list[Space]:
    return [space for id in area.spaces if (space := theme.board.spaces[id]).site == "space"]


def _border(theme: Theme, members: list[Space]) -> list[Side]:
    every = [
        side for space in members for loop in (space.outline, *space.holes) for side in sides(loop)
    ]
    shared = Counter(snapped(between(*side)) for side in every)
    lone = [side for side in every if shared[snapped(between(*side))] == 1]
    if theme.board.grid in ("square", "hex"):
        return lone

    def inland(side: Side) -> bool:
        """Neighbours may cut one border into different sides."""
        (x, y), (ax, ay), (bx, by) = between(*side), *side
        step = 0.2 / (math.dist(*side) or 1.0)
        hands = [(x + way * (by - ay) * step, y - way * (bx - ax) * step) for way in (1, -1)]
        return all(any(_covers(space, point) for space in members) for point in hands)

    return [side for side in lone if not inland(side)]


def _covers(space: Space, point: Point) -> bool:
    return contains(space.outline, point) and not any(contains(h, point) for h in space.holes)


def draw_washes(theme: Theme) -> list[Mark]:
    marks: list[Mark] = []
    for index, area in enumerate(theme.board.areas if theme.apart else ()):
        colour, inside = swatch(index % 6).colour.mixed(theme.ground, 0.78), set(area.spaces)
        halo = Stroke(colour, theme.board.cell * 0.36, cap="round", join="round")
        marks += (Shape(polygon(space.outline), colour, halo) for space in _members(theme, area))
        for link in theme.board.links:
            if link.start in inside and link.end in inside:
                ends = (theme.board.spaces[id].centre for id in (link.start, link.end))
                marks.append(
                    Shape(polyline(ends), None, halo._replace(width=theme.board.cell * 1.36))
                )
    return marks


def draw_areas(theme: Theme) -> list[Mark]:
    borders: list[Mark] = []
    labels: list[Mark] = []
    for index, area in enumerate(theme.board.areas):
        if not (members := _members(theme, area)):
            continue
        colour = swatch(index % 6).colour if theme.apart else theme.accent
        if theme.apart:
            at = _open_spot(theme, members)
        else:
            border = _border(theme, members)
            outline = ruled(border)
            borders.append(Shape(outline, None, Stroke(colour, theme.border * 2.6, cap="round")))
            at = _spot_on(border, members)
        if area.label.strip():
            labels += pill(theme, area.label, at, colour, 9 * theme.unit)
    return [*borders, *labels]


def _spot_on(border: list[Side], members: list[Space]) -> Point:
    """The middle of the area's top, pushed just inside it, clear of any coordinates outside."""
    whole = Box.around(point for space in members for point in space.outline)
    spots = [point for side in border for point in (between(*side), side[0])]
    return min(spots, key=lambda at: 3 * (at[1] - whole.y) + abs(at[0] - whole.centre[0]))


def _open_spot(theme: Theme, members: list[Space]) -> Point:
    """Amid the area's spaces if there is room, or else just above the highest of them."""
    middle = Box.around(space.centre for space in members).centre
    if all(math.dist(middle, space.centre) > theme.board.cell * 0.9 for space in theme.board.cells):
        return middle
    top = min(members, key=lambda space: (round(space.centre[1]), abs(space.centre[0] - middle[0])))
    return top.centre[0], Box.around(top.outline).y - 3.2 * theme.unit
