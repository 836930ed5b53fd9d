"""Marks as the operators of a PDF page, in millimetres with y running down."""

from collections.abc import Callable, Iterable
from typing import Any

from punchboard.core.geometry import Box, Transform
from punchboard.core.memo import Memo
from punchboard.drawing.outlines import Outline
from punchboard.drawing.scene import Anchor, Gradient, Group, Hotspot, Mark, Picture, Shape, Stamp
from punchboard.drawing.text.runs import GlyphRun
from punchboard.writers.notation import numbers
from punchboard.writers.pdf.file import PdfFile
from punchboard.writers.pdf.flavour import Flavour, Use
from punchboard.writers.pdf.lettering import Lettering
from punchboard.writers.pdf.paints import Paints, lingers, path

_EVERYWHERE = Box(-10_000, -10_000, 20_000, 20_000)
_ICON = Box(0.0, 0.0, 1.0, 1.0)


class Painter:
    """Every mark sets all the state that it needs, so its operators can be remembered."""

    def __init__(self, file: PdfFile, flavour: Flavour) -> None:
        self._file = file
        self._paints = Paints(file, flavour)
        self.lettering = Lettering(file, self._paints)
        self._points: list[Anchor | Hotspot] = []
        self._stamps: dict[Stamp, tuple[str, list[Anchor | Hotspot]]] = {}
        self._clips: Memo[Outline, str] = Memo(lambda clip: f"{path(clip)} W n ")
        self._turns: Memo[tuple[float, ...], str] = Memo(lambda abcd: numbers(*abcd, places=7))
        self._icon_shapes: Memo[Shape, str] = Memo(lambda shape: self._shape(shape, "icon"))
        self._painters: dict[type, Callable[[Any], str]] = {
            GlyphRun: self.lettering.run,
            Shape: Memo(self._shape).__getitem__,
            Picture: Memo(self._picture).__getitem__,
            Group: self._group,
            Stamp: self._stamp,
            Anchor: self._point,
            Hotspot: self._point,
        }

    def paint(self, marks: Iterable[Mark]) -> tuple[str, list[Anchor | Hotspot]]:
        """The operators, and the anchors and hotspots met on the way, in the marks' own space."""
        outer, self._points = self._points, []
        painters = self._painters
        operators = "\n".join([painters[type(mark)](mark) for mark in marks])
        points, self._points = self._points, outer
        return operators, points

    def _group(self, group: Group) -> str:
        marks, transform, clip, opacity, _ = group
        if clip == ():
            return ""
        operators, points = self.paint(marks)
        if points:
            self._points += [_moved(p, transform) for p in points] if transform else points
        if opacity < 1:
            form = self._form(operators, _EVERYWHERE, Group={"S": "/Transparency"})
            operators = f"{self._paints.opacity(max(opacity, 0.0))} {form}"
        if clip:
            operators = self._clips[clip] + operators
        if transform is None:
            return f"q {operators} Q"
        turn = self._turns[transform[:4]]
        return f"q {turn} {transform[4]:.3f} {transform[5]:.3f} cm {operators} Q"

    def _stamp(self, stamp: Stamp) -> str:
        if stamp not in self._stamps:
            outer = self._painters[Shape]
            if stamp.bounds == _ICON:
                self._painters[Shape] = self._icon_shapes.__getitem__
            operators, points = self.paint(stamp.marks)
            self._painters[Shape] = outer
            self._stamps[stamp] = self._form(operators, stamp.bounds), points
        shown, points = self._stamps[stamp]
        self._points += points
        return shown

    def _form(self, operators: str, bounds: Box, **more: Any) -> str:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": f"[{numbers(bounds.x, bounds.y, bounds.right, bounds.bottom)}]",
            "Resources": self._file.resources_of(operators),
            **more,
        }
        form = self._file.stream(operators.encode("latin-1"), entries)
        return f"{self._file.resource('X', form)} Do"

    def _point(self, point: Anchor | Hotspot) -> str:
        self._points.append(point)
        return ""

    def _shape(self, shape: Shape, use: Use = "shape") -> str:
        outline, fill, stroke, even_odd = shape
        if not outline:
            return ""
        drawn, rule = path(outline), "*" * even_odd
        steps = []
        if isinstance(fill, Gradient):
            steps.append(f"q {drawn} W{rule} n {self._paints.shadings[fill]} sh Q")
        elif fill is not None:
            step = f"{self._paints.colour(fill, use)} {drawn} f{rule}"
            steps.append(f"q {step} Q" if lingers(fill) else step)
        if stroke and stroke.width > 0:
            step = f"{self._paints.stroke(stroke)} {drawn} S"
            steps.append(f"q {step} Q" if lingers(stroke.colour) else step)
        return " ".join(steps)

    def _picture(self, picture: Picture) -> str:
        box = picture.box
        place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom, places=4)
        return f"q {place} cm {self._paints.images[picture.bitmap]} Do Q"


def _moved(point: Anchor | Hotspot, transform: Transform) -> Anchor | Hotspot:
    if isinstance(point, Anchor):
        return point._replace(at=transform.apply(point.at))
    return point._replace(box=Box.around(map(transform.apply, point.box.corners)))
