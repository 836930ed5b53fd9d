"""A piece's size and shape: presets, and the box that each shape fills."""

import math

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.lengths import parse_size
from punchboard.core.wording import suggestion
from punchboard.reading.forms import mapping, parsed, scalar_text
from punchboard.reading.presets import read_bundled

Size = tuple[float, float]

_ACROSS_CORNERS = 2 / math.sqrt(3)
# Width and height for a size of 1: a side, a diameter, or a hex across flats.
_PROPORTIONS = {
    "square": (1.0, 1.0),
    "circle": (1.0, 1.0),
    "hex": (1.0, _ACROSS_CORNERS),
    "hex-flat": (_ACROSS_CORNERS, 1.0),
    "triangle": (1.0, 1 / _ACROSS_CORNERS),
}
SHAPES = ("rect", "rounded", *_PROPORTIONS)


def _size(text: str) -> Size:
    words = text.lower().replace("_", "-").split()
    if turned := words[-1:] == ["landscape"]:
        words.pop()
    name = "-".join(words)
    if name[:1].isalpha():
        presets = mapping(read_bundled("layouts", "sizes.yaml")).entries
        if name not in presets:
            raise Fault("bad-value", f"'{text}' is not a size", hint=suggestion(name, presets))
        words = [scalar_text(presets[name])]
    width, height = parse_size(" ".join(words))
    limits.LENGTH.hold(max(width, height))
    if min(width, height) < 1:
        hint = "lengths are millimetres unless they carry a unit, as in 0.5in"
        raise Fault("bad-value", f"the size '{text}' is under one millimetre", hint=hint)
    return (max(width, height), min(width, height)) if turned else (width, height)


def is_regular(shape: str) -> bool:
    """Whether one number gives the size of this shape."""
    return shape in _PROPORTIONS


def bounding_size(shape: str, size: Size, place: Place) -> Size:
    """The box around one piece. Raises a `Fault` for a size that the shape cannot have."""
    width, height = size
    if not is_regular(shape) or (shape == "triangle" and width != height):
        return size
    if width != height:
        message = f"a {shape} has one measure, but the size is {width:g}x{height:g} mm"
        hint = f"give one number, such as `size: {min(size):g}`; a hex is measured across its flats"
        raise Fault("bad-value", message, place, hint)
    across, down = _PROPORTIONS[shape]
    return width * across, width * down


PIECE_SIZE = parsed(_size)
