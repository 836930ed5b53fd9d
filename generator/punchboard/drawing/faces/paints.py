"""Colours and gradients as a layout gives them, with words for tints and for readable ink."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from punchboard.core.colours import BLACK, WHITE, Colour, parse_colour, readable_on
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.values import as_text
from punchboard.core.wording import suggestion
from punchboard.drawing.faces.amounts import entries, number
from punchboard.drawing.scene import Gradient, Paint
from punchboard.drawing.shades import DEEP, darkened

_TINTS = {
    "pale": (WHITE, 0.88),
    "light": (WHITE, 0.6),
    "lighter": (WHITE, 0.2),
    "darker": (BLACK, 0.2),
    "dark": (BLACK, 0.5),
}
_WORD = re.compile(rf"({'|'.join(_TINTS)}|deep|ink on|100%|\d?\d%)\s+(.+)", re.I)
_GRADIENT_KEYS = ("gradient", "radial", "angle")


def colour(value: Any) -> Colour | None:
    """A colour, or None for `none`."""
    return _colour(as_text(value).strip())


@lru_cache(maxsize=4096)
def _colour(text: str) -> Colour | None:
    words = []
    while match := _WORD.fullmatch(text):
        words.append(match[1].lower())
        text = match[2]
    # A word with nothing after it is a tint of a blank field.
    if text.lower() in ("none", "transparent", "deep", "ink on", *_TINTS):
        return None
    found = parse_colour(text)
    for word in reversed(words):
        found = _changed(found, word)
    return found


def _changed(base: Colour, word: str) -> Colour:
    if word == "ink on":
        return readable_on(base)
    if word == "deep":
        return darkened(base, DEEP, 0.06)
    if word.endswith("%"):
        return base.mixed(WHITE, 1 - int(word[:-1]) / 100)
    return base.mixed(*_TINTS[word])


def paint(value: Any, box: Box) -> Paint | None:
    """A colour, a list of colours from top to bottom, or a gradient's keys."""
    if isinstance(value, tuple | list):
        value = {"gradient": value}
    if not isinstance(value, Mapping):
        return colour(value)
    for key in value:
        if key not in _GRADIENT_KEYS:
            hint = suggestion(key, _GRADIENT_KEYS)
            raise Fault("unknown-key", f"a gradient has no key '{key}'", hint=hint)
    given = entries(value.get("radial", value.get("gradient", ())))
    if len(given) < 2:
        hint = "write {gradient: [red, yellow], angle: 90}"
        raise Fault("bad-value", "a gradient needs at least two colours", hint=hint)
    colours = [found for entry in given if entry != "" and (found := colour(entry))]
    if len(colours) < 2:
        return colours[0] if colours else None
    stops = tuple((n / (len(colours) - 1), found) for n, found in enumerate(colours))
    x, y = box.centre
    if "radial" in value:
        return Gradient("radial", (x, y), (x + math.hypot(box.width, box.height) / 2, y), stops)
    angle = math.radians(number(value.get("angle", 90)))
    across, down = round(math.cos(angle), 9), round(math.sin(angle), 9)
    half = (abs(box.width * across) + abs(box.height * down)) / 2
    start, end = (x - half * across, y - half * down), (x + half * across, y + half * down)
    return Gradient("linear", start, end, stops)
