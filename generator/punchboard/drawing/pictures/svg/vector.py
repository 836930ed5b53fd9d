"""Plain SVG as a scene's marks: shapes, groups, copies, clips, solid paint and gradients."""

import math
from typing import Literal

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Transform, moved
from punchboard.drawing.outlines import Outline, rectangle, transformed
from punchboard.drawing.pictures.svg import syntax
from punchboard.drawing.pictures.svg.document import Document, Element, view_box
from punchboard.drawing.pictures.svg.paths import SHAPES, shape_outline
from punchboard.drawing.pictures.svg.styles import Style, StyleSheet
from punchboard.drawing.pictures.svg.syntax import NotPlain
from punchboard.drawing.scene import Group, Mark, Paint, Shape, Stroke

# A traced photo has so many curves that it would be slow to read here, and slower to print.
_HEAVIEST = 10_000
_INHERITED = ("fill", "stroke", "visibility", "clip-rule", "paint-order")
_NEVER_DRAWN = {
    *("defs", "style", "symbol", "clipPath", "mask", "marker", "pattern", "filter"),
    *("linearGradient", "radialGradient"),
}
_EFFECTS = (
    *("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode"),
    *("vector-effect", "transform-origin", "pathLength", "systemLanguage"),
)
_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}


def draw_document(document: Document, colour: Colour) -> tuple[Mark, ...]:
    """Marks over the document's `size`, with `colour` as `currentColor`. Raises `NotPlain`."""
    if document.weight > _HEAVIEST:
        raise NotPlain(f"over {_HEAVIEST:,} shapes, or very long paths")
    aspect_ratio = document.root.attributes.get("preserveAspectRatio", "")
    marks = _Painter(document).draw(document.root, {}, colour)
    return _grouped(marks, syntax.viewport(document.view, document.size, aspect_ratio))


class _Painter:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.sheet = StyleSheet(document.root)

    def draw(self, element: Element, inherited: Style, current: Colour) -> tuple[Mark, ...]:
        own = self.sheet.own(element)
        if own.get("display") == "none":
            return ()
        for effect in _EFFECTS:
            if own.get(effect, "none") not in ("none", "normal"):
                raise NotPlain(f"the attribute {effect}")
        style = inherited | {key: own[key] for key in own if key.startswith(_INHERITED)}
        current = syntax.colour(own.get("color", "currentColor"), current)
        if element.tag in SHAPES:
            marks = self._shape(element, style, current)
        elif element.tag == "use":
            marks = self._copy(element, style, current)
        elif element.tag in ("g", "a", "symbol") or element is self.document.root:
            children = (child for child in element.children if child.tag not in _NEVER_DRAWN)
            marks = tuple(mark for child in children for mark in self.draw(child, style, current))
        else:
            raise NotPlain(f"the element <{element.tag[:40]}>")
        return _grouped(
            _faded(marks, syntax.share(own.get("opacity", "1"))),
            syntax.transform(own.get("transform", "")),
            self._clip(own.get("clip-path", "none")),
        )

    def _shape(self, element: Element, style: Style, current: Colour) -> tuple[Mark, ...]:
        outline = shape_outline(element.tag, element.attributes, self.document.view)
        if not outline or style.get("visibility", "visible") != "visible":
            return ()
        fill = self._paint("fill", style, outline, current) if element.tag != "line" else None
        stroke = self._stroke(style, outline, current)
        even_odd = style.get("fill-rule") == "evenodd"
        order = style.get("paint-order", "").replace("markers", "").split()
        if fill and stroke and order[:1] == ["stroke"]:
            return Shape(outline, None, stroke), Shape(outline, fill, None, even_odd)
        # PDF lets a translucent stroke knock out its own shape's fill, where SVG lays it on top.
        if fill and stroke and stroke.colour.alpha < 1:
            return Shape(outline, fill, None, even_odd), Shape(outline, None, stroke)
        return (Shape(outline, fill, stroke, even_odd),) if fill or stroke else ()

    def _paint(self, key: str, style: Style, outline: Outline, current: Colour) -> Paint | None:
        text = style.get(key, "black" if key == "fill" else "none")
        opacity = syntax.share(style.get(f"{key}-opacity", "1"))
        if text == "none" or not opacity:
            return None
        if not text.startswith("url("):
            colour = syntax.colour(text, current)
            return colour._replace(alpha=colour.alpha * opacity) if colour.alpha else None
        if opacity < 1:
            raise NotPlain(f"a gradient or pattern with {key}-opacity")
        from punchboard.drawing.pictures.svg.gradients import gradient

        return gradient(self._target(text), outline, self.document, self.sheet, current)

    def _stroke(self, style: Style, outline: Outline, current: Colour) -> Stroke | None:
        colour = self._paint("stroke", style, outline, current)
        diagonal = math.hypot(*self.document.view[2:]) / math.sqrt(2)
        if (
            colour is None
            or (width := syntax.length(style.get("stroke-width", "1"), diagonal)) <= 0
        ):
            return None
        steps = style.get("stroke-dasharray", "").replace("none", "").replace(",", " ").split()
        dash = tuple(syntax.length(step, diagonal) for step in steps)
        if not isinstance(colour, Colour) or min(dash, default=0) < 0:
            raise NotPlain("a stroke with a gradient or a negative dash")
        if dash and syntax.length(style.get("stroke-dashoffset", "0")):
            raise NotPlain("stroke-dashoffset")
        cap = _CAPS.get(style.get("stroke-linecap", ""))
        join = _JOINS.get(style.get("stroke-linejoin", ""))
        return Stroke(colour, width, dash if any(dash) else (), cap or "butt", join or "miter")

    def _copy(self, use: Element, style: Style, current: Colour) -> tuple[Mark, ...]:
        keys, view = use.attributes, self.document.view
        target = self._target(keys.get("href", ""))
        marks = self.draw(target, style, current)
        if target.tag == "symbol":
            sized = target.attributes | keys
            width = syntax.length(sized.get("width", "100%"), view.width)
            height = syntax.length(sized.get("height", "100%"), view.height)
            if inner := view_box(target):
                aspect_ratio = target.attributes.get("preserveAspectRatio", "")
                marks = _grouped(marks, syntax.viewport(inner, (width, height), aspect_ratio))
            if self.sheet.own(target).get("overflow") not in ("visible", "auto"):
                marks = _grouped(marks, Transform(), rectangle(Box(0.0, 0.0, width, height)))
        x = syntax.length(keys.get("x", "0"), view.width)
        return _grouped(marks, moved(x, syntax.length(keys.get("y", "0"), view.height)))

    def _clip(self, reference: str) -> Outline | None:
        if reference == "none":
            return None
        clip = self._target(reference)
        if clip.tag != "clipPath" or len(clip.children) != 1:
            raise NotPlain("a clip of several shapes")
        shape = clip.children[0]
        outer, own = self.sheet.own(clip), self.sheet.own(shape)
        both = outer | own
        if shape.tag not in SHAPES or "clip-path" in both or both.get("clip-rule") == "evenodd":
            raise NotPlain("a clip that is no plain shape")
        outline = shape_outline(shape.tag, shape.attributes, self.document.view)
        if not outline or outer.get("clipPathUnits") == "objectBoundingBox":
            raise NotPlain("a clip that is empty or sized by its object")
        placing = syntax.transform(f"{outer.get('transform', '')} {own.get('transform', '')}")
        return transformed(outline, placing)

    def _target(self, reference: str) -> Element:
        name = reference.removeprefix("url(").partition(")")[0].strip("'\" ")
        if not name.startswith("#") or name[1:] not in self.document.ids:
            raise NotPlain(f"the link '{name[:40]}'")
        return self.document.ids[name[1:]]


def _faded(marks: tuple[Mark, ...], opacity: float) -> tuple[Mark, ...]:
    if opacity == 1 or not marks:
        return marks
    return (Group(marks, opacity=opacity),) if opacity else ()


def _grouped(
    marks: tuple[Mark, ...], transform: Transform, clip: Outline | None = None
) -> tuple[Mark, ...]:
    if transform.a * transform.d == transform.b * transform.c:
        return ()
    if not marks or (transform == Transform() and clip is None):
        return marks
    return (Group(marks, None if transform == Transform() else transform, clip),)
