"""Scenes: what is drawn, in millimetres from the top left, before any file format.

Marks are tuples because a deck makes hundreds of thousands of them. They compare by value, so
equal faces are found with a dict.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from punchboard.core.colours import WHITE, Colour
from punchboard.core.geometry import Box, Point, Transform
from punchboard.drawing.outlines import Outline, rectangle

if TYPE_CHECKING:
    from punchboard.drawing.pictures.bitmap import Bitmap
    from punchboard.drawing.text.runs import GlyphRun


class Gradient(NamedTuple):
    """Opaque stops from 0 to 1. A radial one is centred on `start` and reaches `end`."""

    kind: Literal["linear", "radial"]
    start: Point
    end: Point
    stops: tuple[tuple[float, Colour], ...]


Paint: TypeAlias = Colour | Gradient


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"


class Shape(NamedTuple):
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Picture(NamedTuple):
    """A bitmap stretched over `box`."""

    bitmap: "Bitmap"
    box: Box


class Group(NamedTuple):
    """Marks moved by `transform`. `clip` is in the marks' own space; `layer` names it in SVG."""

    marks: "tuple[Mark, ...]"
    transform: Transform | None = None
    clip: Outline | None = None
    opacity: float = 1.0
    layer: str = ""


@dataclass(frozen=True, eq=False, slots=True)
class Stamp:
    """Marks that appear many times, such as an icon or a repeated face, and are stored once.

    Stamps compare by identity: make one and reuse it. Nothing is painted outside `bounds`.
    """

    marks: "tuple[Mark, ...]"
    bounds: Box


class Anchor(NamedTuple):
    """A point that links can reach. With a `title` it is also a bookmark, `level` deep from 0."""

    name: str
    at: Point
    title: str = ""
    level: int = 0


class Hotspot(NamedTuple):
    """A link to `#anchor`, or to a web address."""

    box: Box
    target: str


Mark: TypeAlias = "Shape | GlyphRun | Picture | Group | Stamp | Anchor | Hotspot"


class Scene(NamedTuple):
    """A face, a board or a page, with its trimmed top left at (0, 0).

    Marks may overhang the trim, and `background` fills the bleed however wide that is, so whoever
    places a scene clips it: see `bled`. `cut` is the die line where that is not the whole
    rectangle, and `folds` are lines to score.
    """

    width: float
    height: float
    marks: tuple[Mark, ...]
    background: Paint | None = None
    cut: Outline | None = None
    folds: tuple[tuple[Point, Point], ...] = ()

    @property
    def box(self) -> Box:
        return Box(0.0, 0.0, self.width, self.height)

    @property
    def outline(self) -> Outline:
        """The line that it is cut out along."""
        return self.cut or rectangle(self.box)

    def cut_out(self, outline: Outline) -> tuple[Mark, ...]:
        """The scene as it looks once printed on white paper and cut along `outline`."""
        return Shape(outline, WHITE), self.bled(outline)

    def bled(self, area: Outline, transform: Transform | None = None) -> Group:
        """The scene filling `area` (its trim plus any bleed, in its own space) and no more."""
        ground = () if self.background is None else (Shape(area, self.background),)
        return Group(ground + self.marks, transform, area)
