"""Extends art that stops at the cut, where the drawing has not done so itself."""

import math
from itertools import pairwise, product

from punchboard.core.colours import WHITE
from punchboard.core.geometry import Box, Point, Transform, moved, scaled, turned
from punchboard.drawing.extents import extent, polylines
from punchboard.drawing.faces.bleed import OVERHANG, covers
from punchboard.drawing.outlines import Outline, circle, polygon, rectangle
from punchboard.drawing.scene import Group, Mark, Picture, Scene, Shape, Stamp
from punchboard.drawing.text.runs import GlyphRun

# An extension tucks this far under the art, so that no seam shows.
_TUCK = 0.1
_SMEAR_STEP = 0.5


def extended(scene: Scene, bleed: float, board: bool = False) -> Scene:
    """The scene with paint `bleed` past its cut. A rectangular face has that already."""
    if bleed <= 0:
        return scene
    if board:
        return scene._replace(marks=_mirrored(scene.marks, scene.box, bleed))
    if scene.cut and scene.folds:
        return scene._replace(marks=_net(scene, scene.cut, bleed))
    if scene.cut:
        marks = (new for mark in scene.marks for new in _smeared(mark, scene, scene.cut, bleed))
        return scene._replace(marks=tuple(marks))
    return scene


def _mirrored(marks: tuple[Mark, ...], trim: Box, bleed: float) -> tuple[Mark, ...]:
    """Each mark that ends on an edge, after its reflections in that edge."""
    result: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group) and not mark.transform and mark.clip is None:
            result.append(mark._replace(marks=_mirrored(mark.marks, trim, bleed)))
            continue
        if not isinstance(mark, GlyphRun) and (box := extent([mark])):
            across = _reflections(box.x, box.right, trim.width, bleed)
            down = _reflections(box.y, box.bottom, trim.height, bleed)
            for (a, e, x, width), (d, f, y, height) in list(product(across, down))[1:]:
                strip = rectangle(Box(x, y, width, height))
                result.append(Group(_wordless((mark,)), Transform(a, 0, 0, d, e, f), strip))
        result.append(mark)
    return tuple(result)


def _reflections(start: float, end: float, trim: float, bleed: float) -> list[tuple[float, ...]]:
    """Along one axis: each copy's scale and shift, and the stretch of the mark that it shows."""
    found: list[tuple[float, ...]] = [(1.0, 0.0, start, end - start)]
    for past in (0.0, OVERHANG):
        if abs(start + past) < _TUCK and past < bleed:
            found.append((-1.0, 2 * start + _TUCK, start, bleed + 1))
        if abs(end - trim - past) < _TUCK and past < bleed:
            found.append((-1.0, 2 * end - _TUCK, end - bleed - 1, bleed + 1))
    return found


def _net(scene: Scene, cut: Outline, bleed: float) -> tuple[Mark, ...]:
    """The net reflected in each of its edges and turned about each corner, and then itself."""
    paper = Shape(cut, WHITE)
    art = (Stamp((paper, *_wordless(scene.marks)), scene.box.grown(bleed)),)
    rim = polylines(cut)[0]
    corners = [
        Group((Group(art, turned(180, corner)),), clip=circle(corner, bleed * math.sqrt(2)))
        for corner in rim[1:]
    ]
    sides = [_reflected(art, start, end, bleed) for start, end in pairwise(rim)]
    return (*corners, *sides, Group((paper, *scene.marks), clip=cut))


def _reflected(art: tuple[Mark, ...], start: Point, end: Point, bleed: float) -> Group:
    """The rim runs clockwise, so along this side the net lies below."""
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    along = moved(-start[0], -start[1]).then(turned(-angle))
    mirror = along.then(scaled(1, -1)).then(moved(0, _TUCK))
    strip = rectangle(Box(0, -bleed, math.dist(start, end), bleed + _TUCK))
    return Group((Group(art, mirror),), turned(angle).then(moved(*start)), strip)


def _smeared(mark: Mark, scene: Scene, cut: Outline, bleed: float) -> tuple[Mark, ...]:
    """A picture of the whole piece may be clear outside its shape: larger copies go beneath."""
    if not _is_art(mark) or not (box := extent([mark])):
        return (mark,)
    if not covers(box, scene.box):
        return (mark,)
    rim = polylines(cut)[0]
    x, y = (sum(point[axis] for point in rim[1:]) / len(rim[1:]) for axis in (0, 1))
    reach = min(math.dist((x, y), ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)) for a, b in pairwise(rim))

    def grown(by: float) -> Transform:
        return moved(-x, -y).then(scaled(1 + by / reach)).then(moved(x, y))

    steps = range(math.ceil(bleed / _SMEAR_STEP) + 1, 0, -1)
    copies = tuple(Group((mark,), grown(step * _SMEAR_STEP)) for step in steps)
    hole = polygon(map(grown(-2 * _TUCK).apply, reversed(rim)))
    return Group(copies, clip=rectangle(scene.box.grown(bleed + 1)) + hole), mark


def _is_art(mark: Mark) -> bool:
    if isinstance(mark, Group):
        return len(mark.marks) == 1 and _is_art(mark.marks[0])
    return isinstance(mark, Picture | Stamp)


def _wordless(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    return tuple(
        mark._replace(marks=_wordless(mark.marks)) if isinstance(mark, Group) else mark
        for mark in marks
        if isinstance(mark, Group | Shape | Picture | Stamp)
    )
