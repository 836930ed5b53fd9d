"""Die and fold lines, each on a plate of its own."""

import math

from punchboard.core.colours import Colour
from punchboard.core.geometry import Point
from punchboard.drawing.outlines import Outline, ruled
from punchboard.drawing.scene import Mark, Scene, Shape, Stroke
from punchboard.model.profile import Profile

_WIDTH = 0.18


def folds_of(scene: Scene) -> Outline:
    return ruled(scene.folds)


def die_lines(scene: Scene, profile: Profile) -> tuple[Mark, ...]:
    cut = Colour(0.9, 0.0, 0.5, cmyk=(0.0, 1.0, 0.0, 0.0), spot=profile.die_line)
    fold = Colour(0.0, 0.6, 0.9, cmyk=(1.0, 0.0, 0.0, 0.0), spot=profile.fold_line)
    lines = (scene.outline, cut), (folds_of(scene), fold)
    return tuple(
        Shape(line, None, Stroke(ink, _WIDTH, join="round")) for line, ink in lines if line
    )


def panels(size: Point, longest: float) -> tuple[int, int]:
    """How many panels across and down a board folds into."""
    across, down = (math.ceil(side / longest - 1e-6) if longest else 1 for side in size)
    return across, down


def folded(board: Scene, longest: float) -> Scene:
    width, height = board.width, board.height
    across, down = panels((width, height), longest)
    upright = [((width * n / across, 0.0), (width * n / across, height)) for n in range(1, across)]
    level = [((0.0, height * n / down), (width, height * n / down)) for n in range(1, down)]
    return board._replace(folds=(*upright, *level))
