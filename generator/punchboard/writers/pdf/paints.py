"""Colours, strokes, gradients and bitmaps as PDF operators, each stored once."""

import math
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from punchboard.core.colours import Colour
from punchboard.core.memo import Memo
from punchboard.drawing.outlines import Outline
from punchboard.drawing.scene import Gradient, Stroke
from punchboard.writers.notation import number, numbers
from punchboard.writers.pdf.file import PdfFile, name
from punchboard.writers.pdf.flavour import DEVICE_SPACES, Flavour, Use

if TYPE_CHECKING:
    from punchboard.drawing.pictures.bitmap import Bitmap

_COLOUR_OPERATORS = {1: "g", 3: "rg", 4: "k"}
_PATH_OPERATORS = {"M": "m", "L": "l", "C": "c"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


def path(outline: Outline, places: int = 4) -> str:
    return " ".join(
        [
            f"{numbers(*at, places=places)} {_PATH_OPERATORS[kind]}" if at else "h"
            for kind, at in outline
        ]
    )


def lingers(colour: Colour) -> bool:
    """Whether the colour sets transparency or overprint, which the next mark must not inherit."""
    return colour.alpha < 1 or colour.spot is not None


class Paints:
    def __init__(self, file: PdfFile, flavour: Flavour) -> None:
        self._file = file
        self._flavour = flavour
        self._states: Memo[str, str] = Memo(self._state)
        self._plates: dict[str, str] = {}
        self.shadings: Memo[Gradient, str] = Memo(self._shading)
        self.images: Memo[Bitmap, str] = Memo(self._image)

    def colour(self, colour: Colour, use: Use = "shape", stroking: bool = False) -> str:
        if colour.spot is None:
            inks = self._flavour.inks(colour, use)
            operator = _COLOUR_OPERATORS[len(inks)]
            chosen = f"{numbers(*inks, places=4)} {operator.upper() if stroking else operator}"
        else:
            plate = self._plate(colour.spot, colour)
            chosen = f"{plate} CS 1 SCN" if stroking else f"{plate} cs 1 scn"
            chosen += self._states["/OP true /op false" if stroking else "/op true"]
        if colour.alpha < 1:
            chosen += self._states[f"/{'CA' if stroking else 'ca'} {number(colour.alpha)}"]
        return chosen

    def opacity(self, share: float) -> str:
        return self._states[f"/CA {number(share)} /ca {number(share)}"]

    def stroke(self, stroke: Stroke) -> str:
        dash = numbers(*stroke.dash, places=4) if any(stroke.dash) else ""
        return (
            f"{self.colour(stroke.colour, 'line', stroking=True)} {number(stroke.width, 4)} w "
            f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j 4 M [{dash}] 0 d"
        )

    def _state(self, entries: str) -> str:
        words = entries.split()
        state = {key[1:]: value for key, value in zip(words[::2], words[1::2], strict=True)}
        return f" {self._file.resource('G', self._file.add({'Type': '/ExtGState', **state}))} gs"

    def _plate(self, spot: str, colour: Colour) -> str:
        if spot not in self._plates:
            look = colour.cmyk or tuple(1 - channel for channel in (*colour[:3], 1))
            space = ["/Separation", name(spot), "/DeviceCMYK", _blend((0, 0, 0, 0), look)]
            self._plates[spot] = self._file.resource("C", self._file.add(space))
        return self._plates[spot]

    def _shading(self, gradient: Gradient) -> str:
        stops = [(at, self._flavour.inks(colour, "gradient")) for at, colour in gradient.stops]
        stops = [(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]
        steps = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
        function = {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": [_blend(start[1], end[1]) for start, end in steps],
            "Bounds": [start[0] for start, _ in steps[1:]],
            "Encode": [0, 1] * len(steps),
        }
        start, end = gradient.start, gradient.end
        radial = gradient.kind == "radial"
        shading = {
            "ShadingType": 3 if radial else 2,
            "ColorSpace": DEVICE_SPACES[len(stops[0][1])],
            "Coords": [*start, 0, *start, math.dist(start, end)] if radial else [*start, *end],
            "Function": function,
            "Extend": "[true true]",
        }
        return self._file.resource("S", self._file.add(shading))

    def _image(self, bitmap: "Bitmap") -> str:
        encoded = self._flavour.picture(bitmap)
        entries: dict[str, Any] = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": encoded.width,
            "Height": encoded.height,
            "BitsPerComponent": 8,
        }
        if encoded.alpha is not None:
            mask = self._file.stream(encoded.alpha, {**entries, "ColorSpace": "/DeviceGray"})
            entries["SMask"] = mask
        entries["ColorSpace"] = DEVICE_SPACES[len(encoded.mode)]
        if encoded.format == "jpeg":
            entries["Filter"] = "/DCTDecode"
        return self._file.resource("X", self._file.stream(encoded.data, entries, level=4))


def _blend(start: tuple[float, ...], end: tuple[float, ...]) -> dict[str, Any]:
    return {"FunctionType": 2, "Domain": [0, 1], "C0": start, "C1": end, "N": 1}
