"""Finds pieces on printed sheets by their labels, and turns paper over as a printer does."""

import ctypes
import math
import re
from contextlib import closing
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from support.pdfs import MM

INDENT = 4.0
# Fronts say F7 and backs B7, starting `INDENT` from the left of each face.
LABELLED = """
layouts:
  f: {background: pink, elements: {n: {text: "F{{ n }}", box: [4, 9, 9, 4], size: 6}}}
  b: {background: lavender, elements: {n: {text: "B{{ n }}", box: [4, 9, 9, 4], size: 6}}}
"""


class Label(NamedTuple):
    """Where a label starts, in millimetres from the top left, and which way it reads."""

    text: str
    at: complex
    heading: complex


class Side(NamedTuple):
    width: float
    height: float
    labels: list[Label]


def labelled_game(*components):
    """A manifest. Each component is a count, whether it has backs, and more keys as YAML."""
    lines, first = ["name: Trial", "components:"], 0
    for index, (count, backed, keys) in enumerate(components):
        numbers = list(range(first, first := first + count))
        back = "back: b, " * backed
        lines.append(f"  set{index}: {{front: f, {back}each: {{n: {numbers}}}, {keys}}}")
    return "\n".join(lines) + LABELLED


def read_sides(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [_side(page) for page in pdf]


def _side(page):
    width, height = page.get_size()
    text = page.get_textpage()
    letters = [chr(pdfium.FPDFText_GetUnicode(text, i)) for i in range(text.count_chars())]
    labels = []
    for match in re.finditer(r"[FB]\d+", "".join(letters)):
        x, y, matrix = ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX()
        pdfium.FPDFText_GetCharOrigin(text, match.start(), x, y)
        pdfium.FPDFText_GetMatrix(text, match.start(), matrix)
        heading = complex(matrix.a, -matrix.b) / math.hypot(matrix.a, matrix.b)
        labels.append(Label(match[0], complex(x.value, height - y.value) * MM, heading))
    return Side(width * MM, height * MM, labels)


def seen_through(point, side, flip):
    """Where a point of a back page lies, looking through the paper from the front."""
    hinge_is_upright = (side.height > side.width) == (flip == "long")
    if hinge_is_upright:
        return complex(side.width - point.real, point.imag)
    return complex(point.real, side.height - point.imag)


def assert_behind(front, back, width, through):
    """The back covers its front exactly, and is upright once the piece is turned left to right."""
    at = through(back.at)
    assert abs(at - (front.at + front.heading * (width - 2 * INDENT))) < 0.05, (front, back)
    assert abs(through(back.at + back.heading) - at + front.heading) < 0.03, (front, back)
