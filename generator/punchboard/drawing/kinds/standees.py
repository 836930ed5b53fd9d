"""Standees: a strip that folds over at the top, with a foot turned out at each end."""

from punchboard.core.colours import WHITE, Colour
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved, turned
from punchboard.drawing.faces.flat import draw_flat
from punchboard.drawing.outlines import rectangle, transformed
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Scene, Shape
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component

_BLEED = 1.0


def draw(studio: Studio, component: Component) -> list[Piece]:
    foot = component.options.get("base", max(8.0, component.size[1] * 0.3))
    if not isinstance(foot, int | float) or foot < 2:
        message = f"the base of {component.id} is too small to stand on"
        raise Fault("bad-value", message, component.place, "make it at least 2 mm")
    return [
        piece._replace(front=_strip(piece.front, piece.back or piece.front, foot), back=None)
        for piece in draw_flat(studio, component)
    ]


def draw_standing(studio: Studio, component: Component) -> list[Piece]:
    """Each standee's two sides, apart. One with no back shows its front on both."""
    return [p._replace(back=p.back or p.front) for p in draw_flat(studio, component)]


def _strip(front: Scene, back: Scene, foot: float) -> Scene:
    """From the top: a foot, the back upside down, the front, and the other foot."""
    width, height = front.width, front.height
    middle = foot + height
    area = rectangle(Box(-_BLEED, 0.0, width + 2 * _BLEED, height))
    sole = rectangle(Box(-_BLEED, height, width + 2 * _BLEED, foot + _BLEED))
    # Both feet match the back, so that a secret front is not given away by its colour.
    colour = back.background if isinstance(back.background, Colour) else WHITE
    upright = moved(0.0, middle)
    marks = tuple(
        mark
        for face, placing in (
            (back, upright.then(turned(180, (width / 2, middle)))),
            (front, upright),
        )
        for mark in (face.bled(area, placing), Shape(transformed(sole, placing), colour))
    )
    folds = tuple(((0.0, y), (width, y)) for y in (foot, middle, middle + height))
    whole = Box(0.0, 0.0, width, 2 * middle)
    return Scene(whole.width, whole.height, marks, None, rectangle(whole), folds)
