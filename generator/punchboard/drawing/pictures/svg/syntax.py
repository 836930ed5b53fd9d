"""The small languages inside SVG attributes: numbers, lengths, transforms and colours."""

import math
import re

from punchboard.core.colours import Colour, parse_colour
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Transform, moved, scaled, turned

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_LARGEST = 1e9
_PIXELS = {
    "": 1.0,
    "px": 1.0,
    "pt": 96 / 72,
    "pc": 16.0,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96.0,
    "em": 16.0,
    "rem": 16.0,
    "ex": 8.0,
}


class NotPlain(Exception):
    """Names something in the file that marks cannot say, so that a full renderer must paint it."""


def number(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise NotPlain(f"the number '{text[:20]}'") from None
    if not abs(value) < _LARGEST:
        raise NotPlain("a huge number")
    return value


def numbers(text: str) -> list[float]:
    return [number(found) for found in re.findall(NUMBER, text)]


def length(text: str, whole: float | None = None) -> float:
    """A length in CSS pixels. `whole` is what 100% stands for."""
    text = text.strip().lower()
    if text.endswith("%") and whole is not None:
        return number(text[:-1]) * whole / 100
    digits = text.rstrip("abcdefghijklmnopqrstuvwxyz")
    if (unit := text[len(digits) :]) not in _PIXELS:
        raise NotPlain(f"the unit '{unit[:20]}'")
    return number(digits) * _PIXELS[unit]


def share(text: str) -> float:
    """An opacity or an offset, from 0 to 1."""
    return min(max(length(text, 1.0), 0.0), 1.0)


def colour(text: str, current: Colour) -> Colour:
    text = text.strip().lower()
    if text == "currentcolor":
        return current
    if text == "transparent":
        return Colour(0.0, 0.0, 0.0, 0.0)
    # CSS gives this alpha from 0 to 1, where other programs give it from 0 to 255.
    if text.startswith("rgba("):
        channels, _, alpha = text[5:].rstrip(")").rpartition(",")
        return colour(f"rgb({channels})", current)._replace(alpha=share(alpha))
    try:
        return parse_colour(text)
    except Fault:
        raise NotPlain(f"the colour '{text[:20]}'") from None


def transform(text: str) -> Transform:
    result = Transform()
    *steps, rest = text.split(")")
    if rest.strip() not in ("", "none"):
        raise NotPlain("a faulty transform")
    for step in steps:
        name, _, arguments = step.partition("(")
        if re.search("[a-df-z%]", arguments):
            raise NotPlain("a transform with units")
        result = _step(name.strip(", \t\n"), numbers(arguments)).then(result)
    if not all(abs(entry) < _LARGEST for entry in result):
        raise NotPlain("a huge transform")
    return result


def _step(name: str, values: list[float]) -> Transform:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*values)
        case "translate", [x]:
            return moved(x, 0.0)
        case "translate", [x, y]:
            return moved(x, y)
        case "scale", [_] | [_, _]:
            return scaled(*values)
        case "rotate", [degrees]:
            return turned(degrees)
        case "rotate", [degrees, x, y]:
            return turned(degrees, (x, y))
        case "skewX", [degrees]:
            return Transform(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Transform(b=math.tan(math.radians(degrees)))
    raise NotPlain(f"the transform '{name[:20]}'")


def viewport(view: Box, size: tuple[float, float], aspect_ratio: str) -> Transform:
    """The map from a `viewBox` onto an area of `size`, as `preserveAspectRatio` asks."""
    across, down = size[0] / view.width, size[1] / view.height
    if "none" not in aspect_ratio:
        across = down = (max if "slice" in aspect_ratio else min)(across, down)
    left = 0.0 if "xMin" in aspect_ratio else 1.0 if "xMax" in aspect_ratio else 0.5
    top = 0.0 if "YMin" in aspect_ratio else 1.0 if "YMax" in aspect_ratio else 0.5
    x = (size[0] - view.width * across) * left - view.x * across
    y = (size[1] - view.height * down) * top - view.y * down
    return Transform(across, 0.0, 0.0, down, x, y)
