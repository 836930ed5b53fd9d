"""Small pictures of pieces and boards: alone, in a fan, or in a row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Transform, moved, scaled, turned
from punchboard.drawing.extents import centred_in
from punchboard.drawing.outlines import Outline, rectangle
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.model.component import Component

_EDGE = Colour(0.35, 0.35, 0.37)
_HUDDLES = ((), (1,), (2,), (1, 2), (2, 2), (2, 3), (1, 2, 3), (2, 3, 2))


class Shelf(NamedTuple):
    """Where a book gets its pictures. Each is drawn when first asked for."""

    pieces: Callable[[Component], Sequence[Piece]]
    board: Callable[[str], Scene]
    diagram: Callable[[int], Sequence[Scene]]
    totals: Callable[[Component], str]


def spread(pieces: Sequence[Piece], most: int) -> list[Piece]:
    """Up to `most` different pieces from all through a component."""
    count = min(most, len(pieces))
    chosen = (pieces[(2 * n + 1) * len(pieces) // (2 * count)] for n in range(count))
    return list({id(piece.front): piece for piece in chosen}.values())


def _outline(scene: Scene) -> Outline:
    return scene.cut or rectangle(scene.box, min(scene.width, scene.height, 70) * 0.045)


def miniature(scene: Scene, place: Transform, shadow: Colour | None = None) -> Mark:
    """The scene cut out, with a fine edge."""
    outline = _outline(scene)
    scale = (place.a**2 + place.b**2) ** 0.5
    under = [Group((Shape(outline, shadow),), place.then(moved(0.5, 0.7)))] if shadow else []
    edge = Shape(outline, stroke=Stroke(_EDGE, 0.15 / scale))
    return Group((*under, Group((*scene.cut_out(outline), edge), place)))


def huddle(scenes: Sequence[Scene], box: Box, shadow: Colour) -> list[Mark]:
    """Up to seven squarish pieces in staggered rows, each a little askew."""
    rows = _HUDDLES[len(scenes)]
    side = min(box.width / max(rows), box.height / len(rows), 48.0)
    spots = [
        (
            box.centre[0] + (n - (count - 1) / 2) * side,
            box.centre[1] + (row - (len(rows) - 1) / 2) * side * 0.94,
        )
        for row, count in enumerate(rows)
        for n in range(count)
    ]
    marks = []
    for scene, spot, slant in zip(scenes, spots, (-7, 5, -4, 3, 8, 4, -6), strict=False):
        place = centred_in(scene, Box(*spot, 0, 0).grown(side * 0.46), largest=3.0)
        marks.append(miniature(scene, place.then(turned(slant, spot)), shadow))
    return marks


def fan(scenes: Sequence[Scene], box: Box, shadow: Colour | None = None) -> list[Mark]:
    """The scenes held like a hand of cards, as large as fits in `box`."""
    tallest = max(max(scene.height, scene.width) for scene in scenes)
    places = []
    for index, scene in enumerate(scenes):
        step = index - (len(scenes) - 1) / 2
        own = max(scene.height, scene.width)
        size = max(own, 0.6 * tallest) / own / tallest
        # Cards overlap. Squarer pieces carry their meaning in the middle, so they need more room.
        reach = 2.1 if scene.height > 1.25 * scene.width else 4.3
        centred = moved(-scene.width / 2, -scene.height / 2).then(scaled(size))
        places.append(centred.then(turned(step * 11, (0, reach))))
    pairs = list(zip(scenes, places, strict=True))
    bounds = Box.around(
        place.apply(corner) for scene, place in pairs for corner in scene.box.corners
    )
    scale = min(box.width / bounds.width, box.height / bounds.height, 1.25 * tallest)
    into = moved(-bounds.centre[0], -bounds.centre[1]).then(scaled(scale)).then(moved(*box.centre))
    return [miniature(scene, place.then(into), shadow) for scene, place in pairs]
