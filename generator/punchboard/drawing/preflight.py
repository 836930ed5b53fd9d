"""Finds what will print badly on a face: coarse pictures, thin lines, small or outlying text."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point
from punchboard.core.lengths import INCH, POINT
from punchboard.drawing.extents import Placed, placed, polylines
from punchboard.drawing.outlines import Outline
from punchboard.drawing.scene import Gradient, Picture, Scene, Shape, Stroke
from punchboard.drawing.text.runs import GlyphRun
from punchboard.model.profile import Profile

Edges = tuple[tuple[Point, Point], ...]


class Flaw(NamedTuple):
    """`what` is the text or the picture's name. Lengths are mm, type and lines pt, and ink %."""

    code: str
    box: Box
    actual: float
    expected: float
    what: str = ""


def flaws_of(scene: Scene, profile: Profile, safe: float, miniatures: bool = False) -> list[Flaw]:
    """With `miniatures`, what is drawn scaled down is an illustration, and may be fine or small."""
    flaws = list(_ink(scene.background, scene.box, profile))
    for each in placed(scene.marks, scene.box):
        mark, box = each.mark, each.box
        exempt = miniatures and each.scale < 0.99
        if isinstance(mark, Picture):
            flaws += _resolution(mark, each, profile)
        elif isinstance(mark, Shape):
            flaws += _ink(mark.fill, box, profile)
            if mark.stroke and mark.stroke.width > 0:
                flaws += _ink(mark.stroke.colour, box, profile)
                width = mark.stroke.width * each.scale
                if width < profile.min_line - 1e-3 and not _closes_a_seam(mark, mark.stroke):
                    thin = Flaw("hairline", box, width / POINT, profile.min_line / POINT)
                    flaws += [thin] * (not exempt)
        elif mark.text:
            flaws += _ink(mark.colour, box, profile)
            if (size := mark.size * each.scale) < profile.min_type - 0.05 and not exempt:
                flaws.append(Flaw("tiny-type", box, size, profile.min_type, mark.text))
            if safe and (room := _room(mark, each, scene, safe)) < safe - 0.05:
                flaws.append(Flaw("outside-safe-area", box, max(room, 0.0), safe, mark.text))
    return flaws


def _closes_a_seam(shape: Shape, stroke: Stroke) -> bool:
    """A fine stroke round a fill of its own colour is no line, unless there is nothing to fill."""
    return shape.fill == stroke.colour and any(len(line) > 2 for line in polylines(shape.outline))


def _ink(paint: Colour | Gradient | None, box: Box, profile: Profile) -> Iterator[Flaw]:
    """Every colour is limited as it is converted, but only typed inks were meant exactly."""
    if paint is None or not profile.ink_limit:
        return
    for colour in [stop[1] for stop in paint.stops] if isinstance(paint, Gradient) else [paint]:
        if colour.cmyk and (total := sum(colour.cmyk) * 100) > profile.ink_limit + 0.01:
            typed = ", ".join(f"{ink * 100:g}" for ink in colour.cmyk)
            yield Flaw("too-much-ink", box, total, profile.ink_limit, f"cmyk({typed})")


def _resolution(picture: Picture, each: Placed, profile: Profile) -> Iterator[Flaw]:
    a, b, c, d = each.transform[:4]
    inches = picture.box.width * math.hypot(a, b), picture.box.height * math.hypot(c, d)
    sides = [(n, side / INCH) for n, side in zip(picture.bitmap.pixels, inches, strict=True)]
    # Art made for 63 x 88 mm on a poker card, or rounded down to whole pixels, is fine enough.
    if any(count + 1 < side * profile.min_dpi * 0.985 for count, side in sides):
        dpi = round(min(count / side for count, side in sides))
        yield Flaw("low-resolution", each.box, dpi, profile.min_dpi, picture.bitmap.name)


def _room(run: GlyphRun, each: Placed, scene: Scene, safe: float) -> float:
    """How far the run's ink keeps inside the cut. Letters are traced only when it is near."""
    edges = _edges(scene.outline)
    if not scene.folds and all(_depth(corner, edges) >= safe for corner in each.box.corners):
        return safe
    shown, room = each.box.grown(run.size * POINT * each.scale), safe
    for word, at in run.placed():
        for glyph, x, y in word.placed():
            for _, point in word.font.outline(glyph):
                if point:
                    across, up = (at + x + point[-2]) * run.unit, (y + point[-1]) * run.unit
                    px, py = each.transform.apply((run.x + across, run.y - up))
                    if shown.x <= px <= shown.right and shown.y <= py <= shown.bottom:
                        room = min(room, _depth((px, py), edges))
    return room


@lru_cache(maxsize=64)
def _edges(cut: Outline) -> Edges:
    return tuple(edge for line in polylines(cut, 1.5) for edge in pairwise(line))


def _depth(point: Point, edges: Edges) -> float:
    """The distance to the nearest edge, which is negative outside."""
    x, y = point
    nearest, inside = math.inf, False
    for (ax, ay), (bx, by) in edges:
        dx, dy = bx - ax, by - ay
        along = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
        nearest = min(nearest, math.hypot(x - ax - along * dx, y - ay - along * dy))
        if (ay > y) != (by > y) and x < ax + (y - ay) * dx / dy:
            inside = not inside
    return nearest if inside else -nearest
