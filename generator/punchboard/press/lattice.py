"""How pieces of one size and shape lie side by side, and how far each may bleed."""

import math
from collections.abc import Container
from typing import Literal, NamedTuple

from punchboard.core.geometry import Box, Point, Transform, moved, turned
from punchboard.drawing.faces.silhouette import CORNERS
from punchboard.drawing.outlines import Outline, ellipse, polygon, rectangle

Form = Literal["rect", "circle", "hex", "hex-flat", "triangle", "net"]
Cell = tuple[int, int]
"""A row and a column."""

# Pieces that cannot share a cut stand this far apart unless told otherwise.
OWN_SPACING: dict[Form, float] = {"circle": 2.0, "net": 4.0}
POLYGONS = ("hex", "hex-flat", "triangle")
_SLACK = 1e-6


class Lattice(NamedTuple):
    """Rows of cells. A cell is a piece with half of `spacing` all round it.

    `inset` is where the piece sits in its cell. Odd rows of a `staggered` lattice sit half a
    pitch to the right.
    """

    form: Form
    size: Point
    spacing: float
    cell: Point
    inset: Point
    pitch: Point
    staggered: bool = False

    def columns(self, row: int, width: float) -> int:
        """How many pieces this row takes, when the pieces may span `width`."""
        return _fitting(width - self._indent(row), self._span[0], self.pitch[0])

    def rows(self, height: float) -> int:
        return _fitting(height, self._span[1], self.pitch[1])

    def cells(self, width: float, height: float) -> list[Cell]:
        """Every cell within this room, in reading order."""
        rows = range(self.rows(height))
        return [(row, column) for row in rows for column in range(self.columns(row, width))]

    def extent(self, cells: list[Cell]) -> Point:
        """The width and height that pieces in these cells span."""
        right = max(self._indent(row) + column * self.pitch[0] for row, column in cells)
        return right + self._span[0], cells[-1][0] * self.pitch[1] + self._span[1]

    def placing(self, cell: Cell, origin: Point) -> Transform:
        """From a piece's own space to a sheet on which the pieces start at `origin`."""
        row, column = cell
        x = origin[0] - self.spacing / 2 + self._indent(row) + column * self.pitch[0]
        y = origin[1] - self.spacing / 2 + row * self.pitch[1]
        within = moved(*self.inset)
        if self.form == "triangle" and (row + column) % 2:
            within = within.then(turned(180, (self.cell[0] / 2, self.cell[1] / 2)))
        return within.then(moved(x, y))

    def area(self, cell: Cell, filled: Container[Cell], bleed: float, outer: Point) -> Outline:
        """What the piece in `cell` may paint, in its own space.

        That is `bleed` past its cut, but only halfway to a neighbour. A rectangle gets `outer`
        (across and down) on a side that has none.
        """
        row, column = cell
        box, inner = Box(0.0, 0.0, *self.size), min(bleed, self.spacing / 2)
        if self.form == "net":
            return rectangle(box.grown(inner))
        if self.form == "circle":
            return ellipse(box.grown(inner))
        if self.form == "rect":
            left, right = (inner if (row, column + s) in filled else outer[0] for s in (-1, 1))
            top, bottom = (inner if (row + s, column) in filled else outer[1] for s in (-1, 1))
            return rectangle(Box(-left, -top, box.width + left + right, box.height + top + bottom))
        corners = _grown(self.form, self.size, inner)
        free = [True] * 6
        if self.form == "triangle":
            ahead = -1 if (row + column) % 2 else 1
            beside = (row, column + ahead), (row + ahead, column), (row, column - ahead)
            free = [neighbour not in filled for neighbour in beside]
        return polygon(_skirted(corners, free, bleed - inner))

    @property
    def _span(self) -> Point:
        return self.cell[0] - self.spacing, self.cell[1] - self.spacing

    def _indent(self, row: int) -> float:
        return self.pitch[0] / 2 if self.staggered and row % 2 else 0.0


def lattices(form: Form, size: Point, spacing: float) -> list[Lattice]:
    """The ways to lay these pieces out, the easiest to cut first.

    Hexes meet corner to corner, so that every cut runs straight across the sheet. Triangles
    point up and down in turn, and share their cuts.
    """
    cell = Box(0.0, 0.0, *size).grown(spacing / 2)
    if form in POLYGONS:
        cell = Box.around(_grown(form, size, spacing / 2))
    width, height = cell.width, cell.height
    grid = Lattice(form, size, spacing, (width, height), (-cell.x, -cell.y), (width, height))
    if form == "triangle":
        return [grid._replace(pitch=(width / 2, height))]
    if form == "hex":
        return [grid._replace(pitch=(2 * width, height / 2), staggered=True)]
    if form == "hex-flat":
        return [grid._replace(staggered=True)]
    if form == "circle":
        return [grid, grid._replace(pitch=(width, height * math.sqrt(3) / 2), staggered=True)]
    return [grid]


def _fitting(room: float, first: float, pitch: float) -> int:
    return max(0, math.floor((room - first + _SLACK) / pitch) + 1)


def _grown(form: Form, size: Point, by: float) -> list[Point]:
    """The corners, clockwise, of a hex or triangle with every side moved out by at least `by`."""
    w, h = size
    if form == "triangle":
        corners = [(w / 2, 0.0), (w, h), (0.0, h)]
        radius = w * h / (w + 2 * math.hypot(w / 2, h))
        x, y = w / 2, h - radius
    else:
        long, short = (h, w) if form == "hex" else (w, h)
        radius = min(short / 2, long * short / 4 / math.hypot(long / 4, short / 2))
        shares = list(CORNERS["hex"])
        if form == "hex-flat":
            shares = [(down, across) for across, down in reversed(shares)]
        corners = [(across * w, down * h) for across, down in shares]
        x, y = w / 2, h / 2
    scale = 1 + by / radius
    return [(x + (cx - x) * scale, y + (cy - y) * scale) for cx, cy in corners]


def _skirted(corners: list[Point], free: list[bool], depth: float) -> list[Point]:
    """The polygon with bleed on its free sides, tapered so that it reaches no neighbour."""
    sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
    lengths = [math.dist(*side) for side in sides]
    # A third of the empty triangle beside it, and less where that triangle is a thin one.
    slope = math.tan(math.pi / 6) * (min(lengths) / max(lengths)) ** 4
    points: list[Point] = []
    for ((x, y), (end_x, end_y)), length, is_free in zip(sides, lengths, free, strict=False):
        points.append((x, y))
        if is_free and depth > 0:
            out = min(depth, slope * length / 2)
            dx, dy = (end_x - x) / length, (end_y - y) / length
            for along in (out / slope, length - out / slope):
                points.append((x + dx * along + dy * out, y + dy * along - dx * out))
    return points
