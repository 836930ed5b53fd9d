"""Nets: flat panels, joined along folds, that make a die or a box."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point
from punchboard.drawing.outlines import polygon
from punchboard.drawing.scene import Mark, Scene, Shape, Stroke
from punchboard.model.board_shapes import sides

Panel = tuple[Point, ...]
"""Corners in clockwise order."""
Edge = tuple[Point, Point]

_BLEED = 1.0
_GLUE = Colour(0.93, 0.93, 0.93)


class Net(NamedTuple):
    """`faces` show once it is folded; `tabs` are glued or tucked out of sight."""

    faces: tuple[Panel, ...]
    tabs: tuple[Panel, ...]

    @property
    def box(self) -> Box:
        return Box.around(corner for panel in self.faces + self.tabs for corner in panel)


def edges_of(panel: Sequence[Point]) -> list[Edge]:
    return list(sides(panel))


def at_origin(net: Net) -> Net:
    """The net moved to the origin, with the corners that panels share made exactly equal."""
    left, top = net.box[:2]
    known: list[Point] = []

    def settled(corner: Point) -> Point:
        x, y = round(corner[0] - left, 5), round(corner[1] - top, 5)
        for other in known:
            if abs(other[0] - x) + abs(other[1] - y) < 1e-3:
                return other
        known.append((x, y))
        return x, y

    faces, tabs = (tuple(tuple(map(settled, panel)) for panel in panels) for panels in net)
    return Net(faces, tabs)


def net_scene(net: Net, colours: Sequence[Colour], art: Sequence[Mark]) -> Scene:
    """`art` over a colour for each face. An edge that two panels share folds; the rest are cut."""
    edges = dict.fromkeys(edge for panel in net.faces + net.tabs for edge in edges_of(panel))
    folds = tuple((a, b) for a, b in edges if (b, a) in edges and a < b)
    following = {a: b for a, b in edges if (b, a) not in edges}
    rim = [next(iter(following))]
    while (corner := following.pop(rim[-1])) != rim[0]:
        rim.append(corner)
    grounds = [(polygon(face), colour) for face, colour in zip(net.faces, colours, strict=True)]
    marks = (
        *(Shape(polygon(tab), _GLUE) for tab in net.tabs),
        *(Shape(face, None, Stroke(colour, 2 * _BLEED, join="round")) for face, colour in grounds),
        *(Shape(face, colour) for face, colour in grounds),
        *art,
    )
    return Scene(net.box.width, net.box.height, marks, None, polygon(rim), folds)
