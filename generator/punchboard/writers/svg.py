"""Writes a scene as a self-contained SVG at true size."""

import math
import re
from base64 import b64encode
from collections.abc import Iterable
from io import BytesIO
from typing import TYPE_CHECKING, Any, BinaryIO

import svgwrite

from punchboard.core.colours import Colour
from punchboard.core.memo import Memo
from punchboard.core.version import SIGNATURE
from punchboard.drawing.outlines import Outline, rectangle
from punchboard.drawing.scene import (
    Gradient,
    Group,
    Hotspot,
    Mark,
    Paint,
    Picture,
    Scene,
    Shape,
    Stamp,
    Stroke,
)
from punchboard.drawing.text.font import Font
from punchboard.drawing.text.runs import GlyphRun
from punchboard.writers.notation import number, numbers, web_address

if TYPE_CHECKING:
    from punchboard.drawing.pictures.bitmap import Bitmap

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_svg(scene: Scene, stream: BinaryIO, title: str = "", bleed: float = 0.0) -> None:
    """`bleed` widens the drawing on every side of the trim."""
    area = scene.box.grown(bleed)
    size = (f"{number(area.width)}mm", f"{number(area.height)}mm")
    drawing = svgwrite.Drawing(size=size, viewBox=numbers(*area), debug=False)
    drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    drawing["data-generator"] = SIGNATURE
    if title:
        drawing.set_desc(title=_NOT_XML.sub("", title))
    ground = () if scene.background is None else (Shape(rectangle(area), scene.background),)
    _Painter(drawing).paint(ground + scene.marks, drawing)
    stream.write(b'<?xml version="1.0" encoding="utf-8"?>\n' + drawing.tostring().encode())


class _Painter:
    """Glyphs, stamps, bitmaps, clips and gradients go in the definitions, once each."""

    def __init__(self, drawing: Any) -> None:
        self._svg = drawing
        self._ids: dict[str, int] = {}
        self._glyphs: Memo[tuple[Font, int], str] = Memo(self._define_glyph)
        self._stamps: Memo[Stamp, str] = Memo(self._define_stamp)
        self._bitmaps: Memo[Bitmap, str] = Memo(self._define_bitmap)
        self._clips: Memo[Outline, str] = Memo(self._define_clip)
        self._gradients: Memo[Gradient, str] = Memo(self._define_gradient)

    def paint(self, marks: Iterable[Mark], parent: Any) -> Any:
        svg = self._svg
        for mark in marks:
            if isinstance(mark, GlyphRun):
                self._run(mark, parent)
            elif isinstance(mark, Shape) and mark.outline:
                style = self._paint("fill", mark.fill) | self._stroke(mark.stroke)
                if mark.even_odd:
                    style["fill-rule"] = "evenodd"
                parent.add(svg.path(_path(mark.outline), **style))
            elif isinstance(mark, Group) and mark.clip != ():
                self.paint(mark.marks, parent.add(self._group(mark)))
            elif isinstance(mark, Stamp):
                parent.add(svg.use(self._stamps[mark]))
            elif isinstance(mark, Picture):
                x, y, width, height = mark.box
                place = _matrix(width, 0, 0, height, x, y)
                parent.add(svg.use(self._bitmaps[mark.bitmap], transform=place))
            elif isinstance(mark, Hotspot) and (address := web_address(mark.target)):
                link = parent.add(svg.a(address))
                link.add(svg.path(_path(rectangle(mark.box)), fill_opacity=0))
        return parent

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if group.layer:
            element["id"] = self._id(group.layer)
            element["inkscape:groupmode"] = "layer"
            element["inkscape:label"] = _NOT_XML.sub("", group.layer)
        if group.transform:
            element["transform"] = _matrix(*group.transform)
        if group.clip:
            element["clip-path"] = f"url({self._clips[group.clip]})"
        if group.opacity < 1:
            element["opacity"] = number(group.opacity)
        return element

    def _run(self, run: GlyphRun, parent: Any) -> None:
        """Outlines look the same everywhere. Unseen text over them can be read out and found."""
        svg, unit = self._svg, run.unit
        glyphs = [
            (self._glyphs[word.font, glyph], number(at + x, 1), y)
            for word, at in run.placed()
            for glyph, x, y in word.placed()
            if word.font.outline(glyph)
        ]
        if not glyphs:
            return
        styles = [self._paint("fill", run.colour)]
        if run.halo:
            styles.insert(0, {"fill": "none", **self._stroke(run.pen(run.halo))})
        for style in styles:
            letters = parent.add(svg.g(transform=_matrix(unit, 0, 0, -unit, run.x, run.y), **style))
            for reference, x, y in glyphs:
                letters.add(svg.use(reference, x=x, y=y or None))
        words = svg.text(
            _NOT_XML.sub("", run.text),
            (number(run.x), number(run.y)),
            font_size=number(unit * 1000),
            font_family="sans-serif",
            fill_opacity=0,
            textLength=number(run.box.width),
            lengthAdjust="spacingAndGlyphs",
        )
        parent.add(words)

    def _paint(self, role: str, paint: Paint | None) -> dict[str, str]:
        if not isinstance(paint, Colour):
            return {role: f"url({self._gradients[paint]})" if paint else "none"}
        if paint.alpha < 1:
            return {role: paint.hex, f"{role}-opacity": number(paint.alpha)}
        return {role: paint.hex}

    def _stroke(self, stroke: Stroke | None) -> dict[str, str]:
        if stroke is None:
            return {}
        style = self._paint("stroke", stroke.colour) | {"stroke-width": number(stroke.width, 4)}
        if any(stroke.dash):
            style["stroke-dasharray"] = numbers(*stroke.dash, places=4)
        if stroke.cap != "butt":
            style["stroke-linecap"] = stroke.cap
        if stroke.join != "miter":
            style["stroke-linejoin"] = stroke.join
        return style

    def _id(self, name: str) -> str:
        """An id made from any name, and unlike those made before."""
        stem = re.sub(r"[^A-Za-z0-9_-]+", "-", name)
        stem = stem if stem[0].isalpha() else f"_{stem}"
        count = self._ids[stem] = self._ids.get(stem, 0) + 1
        return stem if count == 1 else f"{stem}.{count}"

    def _define(self, kind: str, element: Any) -> str:
        element["id"] = self._id(f"_{kind}")
        self._svg.defs.add(element)
        return f"#{element['id']}"

    def _define_glyph(self, glyph: tuple[Font, int]) -> str:
        return self._define("g", self._svg.path(_path(glyph[0].outline(glyph[1]), 1)))

    def _define_stamp(self, stamp: Stamp) -> str:
        clipped = Group(stamp.marks, clip=rectangle(stamp.bounds))
        return self._define("stamp", self.paint(stamp.marks, self._group(clipped)))

    def _define_clip(self, outline: Outline) -> str:
        clip = self._svg.clipPath()
        clip.add(self._svg.path(_path(outline)))
        return self._define("clip", clip)

    def _define_gradient(self, gradient: Gradient) -> str:
        start, end = ([number(n, 4) for n in point] for point in (gradient.start, gradient.end))
        if gradient.kind == "radial":
            element = self._svg.radialGradient(start, number(math.dist(*gradient[1:3]), 4))
        else:
            element = self._svg.linearGradient(start, end)
        element["gradientUnits"] = "userSpaceOnUse"
        for at, colour in gradient.stops:
            element.add_stop_color(number(at, 4), colour.hex)
        return self._define("gradient", element)

    def _define_bitmap(self, bitmap: "Bitmap") -> str:
        encoded = bitmap.encoded()
        kind, data = "jpeg", encoded.data
        if encoded.format != "jpeg" or encoded.alpha is not None:
            packed = BytesIO()
            bitmap.image().save(packed, "PNG", icc_profile=None)
            kind, data = "png", packed.getvalue()
        address = f"data:image/{kind};base64,{b64encode(data).decode()}"
        image = self._svg.image(address, size=(1, 1), preserveAspectRatio="none")
        return self._define("picture", image)


def _path(outline: Outline, places: int = 4) -> str:
    return "".join([kind + numbers(*at, places=places) for kind, at in outline])


def _matrix(*values: float) -> str:
    return f"matrix({numbers(*values, places=7)})"
