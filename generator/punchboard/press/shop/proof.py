"""The proof: each flawed face with its cut, its safe area, and a numbered box on each flaw."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.colours import WHITE, Colour
from punchboard.core.geometry import Box, moved, scaled
from punchboard.drawing.faces.silhouette import inset_box, silhouette
from punchboard.drawing.outlines import circle, rectangle
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.press.document import Page
from punchboard.press.leaflet import BODY, GREY

_PAGE = (210.0, 297.0)
_ROOM = Box(18.0, 30.0, 174.0, 165.0)
_RED = Colour(0.85, 0.05, 0.1)
_BLUE = Colour(0.0, 0.45, 0.9)
_MOST_BOXES = 200


class Remark(NamedTuple):
    text: str
    hint: str
    boxes: tuple[Box, ...]


class Flawed(NamedTuple):
    title: str
    face: Scene
    shape: str
    safe: float
    remarks: list[Remark]


def proof_page(flawed: Flawed, bleed: float, typesetter: Typesetter) -> Page:
    face = flawed.face
    area = face.box.grown(bleed)
    scale = min(3.0, _ROOM.width / area.width, _ROOM.height / area.height)
    placing = scaled(scale).then(
        moved(_PAGE[0] / 2 - face.width * scale / 2, _ROOM.y + bleed * scale)
    )
    lines: list[Mark] = _ruled(Shape(face.outline), Stroke(GREY, 0.3 / scale))
    if flawed.safe and not face.folds and 2 * flawed.safe < min(face.width, face.height):
        safe = silhouette(flawed.shape, inset_box(flawed.shape, face.box, flawed.safe))
        lines += _ruled(Shape(safe), Stroke(_BLUE, 0.25 / scale, (2 / scale, 1.5 / scale)))
    badges: list[Mark] = []
    for number, remark in enumerate(flawed.remarks, 1):
        for box in remark.boxes[:_MOST_BOXES]:
            lines += _ruled(Shape(rectangle(box.grown(0.6 / scale))), Stroke(_RED, 0.5 / scale))
        for box in remark.boxes[:1]:
            x, y = placing.apply((box.x, box.y))
            badges += _badge(number, x - 3.5, y + (number - 1) * 1.5, typesetter)
    marks: list[Mark] = [Group((face.bled(rectangle(area)), *lines), placing), *badges]
    heading = TextStyle(size=14, min_size=8, bold=True)
    marks += typesetter.fit([Span(flawed.title)], heading, Box(18, 12, 174, 8)).marks
    key = f"Shown at {scale:.0%}. Grey line: the cut. Blue dashes: the safe area. Red: the flaws."
    marks += typesetter.label(key, BODY._replace(size=8, colour=GREY), (18, 21))
    top = _ROOM.y + area.height * scale + 8
    return Page(*_PAGE, (*marks, *_remarks(flawed.remarks, top, typesetter)))


def _remarks(remarks: Sequence[Remark], top: float, typesetter: Typesetter) -> list[Mark]:
    marks: list[Mark] = []
    for number, remark in enumerate(remarks, 1):
        marks += _badge(number, 20.5, top + 2.2, typesetter)
        for text, style in ((remark.text, BODY), (remark.hint, BODY._replace(colour=GREY))):
            for line in typesetter.lines([Span(text)], style, 166):
                marks.append(Group(tuple(line.marks), moved(26, top)))
                top += line.height
        top += 2
    return marks


def _ruled(shape: Shape, pen: Stroke) -> list[Mark]:
    """A line with a white edge, so that it shows on any art."""
    edge = pen._replace(colour=WHITE, width=pen.width * 2)
    return [shape._replace(stroke=edge), shape._replace(stroke=pen)]


def _badge(number: int, x: float, y: float, typesetter: Typesetter) -> list[Mark]:
    style = TextStyle(size=9, bold=True, colour=WHITE, align="center", valign="middle")
    disc = Shape(circle((x, y), 2.5), _RED, Stroke(WHITE, 0.3))
    return [disc, *typesetter.label(str(number), style, (x, y))]
