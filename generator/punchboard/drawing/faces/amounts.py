"""Numbers, lengths, lists and boxes as a layout gives them. Each raises a `Fault` with no place."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.lengths import parse_length
from punchboard.core.values import Answer, as_text, typed
from punchboard.core.wording import suggestion

REPEATS = limits.Limit(2_000, "repeats in one element of a face", "ask for fewer, or larger ones")
MARKS = limits.Limit(20_000, "things on one face", "look for a `repeat` inside a `repeat`")

_SHARE = re.compile(r"\s*(-?\d{1,4}(?:\.\d+)?)\s*%\s*(?:([-+])\s*(.+))?")
_SPELLINGS = {"centre": "center"}


def number(value: Any) -> float:
    found = typed(value.strip()) if isinstance(value, str) else value
    if not isinstance(found, int | float) or not -1e15 < found < 1e15:
        hint = "write digits, such as 2.5"
        raise Fault("bad-value", f"'{as_text(value)}' is not a number", hint=hint)
    return float(found)


def between(low: float, high: float) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if not low <= (found := number(value)) <= high:
            hint = f"write a number from {low:g} to {high:g}"
            raise Fault("bad-value", f"{as_text(value)} is out of range here", hint=hint)
        return found

    return read


def whole(value: Any) -> int:
    if (found := number(value)) < 0 or found != int(found):
        hint = "write 0, 1, 2 and so on"
        raise Fault("bad-count", f"'{as_text(value)}' is not a whole number", hint=hint)
    REPEATS.hold(found)
    return int(found)


def fraction(value: Any) -> float:
    """From 0 to 1, or a percentage."""
    text = as_text(value).strip()
    return between(0, 100)(text[:-1]) / 100 if text.endswith("%") else between(0, 1)(value)


def flag(value: Any) -> bool:
    found = typed(value) if isinstance(value, str) else value
    if not isinstance(found, Answer | int):
        message = f"'{as_text(value)}' is neither true nor false"
        raise Fault("bad-value", message, hint="write true or false")
    return bool(found)


def growth(value: Any) -> float:
    """A share of spare room. `true` is one share."""
    return float(bool(value)) if value in (True, False) else between(0, 1000)(value)


def one_of(*words: str) -> Callable[[Any], Any]:
    def read(value: Any) -> str:
        text = as_text(value).strip().lower()
        if (word := _SPELLINGS.get(text, text)) not in words:
            message = f"'{as_text(value)}' is not a choice here"
            raise Fault("bad-value", message, hint=suggestion(text, words))
        return word

    return read


ALIGN = one_of("left", "center", "right")


def length(value: Any) -> float:
    limits.LENGTH.hold(abs(found := parse_length(as_text(value))))
    return found


def extent(value: Any) -> float:
    """A length that cannot be negative."""
    if (found := length(value)) < 0:
        raise Fault("bad-value", f"{as_text(value)} is less than zero", hint="remove the minus")
    return found


def extents(value: Any) -> tuple[float, ...]:
    return tuple(map(extent, entries(value)))


def entries(value: Any) -> tuple[Any, ...]:
    """A list. Text is split at line breaks, or else at `;`, `|` or `,`."""
    if isinstance(value, str):
        mark = next((mark for mark in "\n;|," if mark in value), "\n")
        value = [typed(text) for part in value.split(mark) if (text := part.strip())]
    elif isinstance(value, Mapping) or not hasattr(value, "__iter__"):
        value = [value]
    found = tuple(value)
    REPEATS.hold(len(found))
    return found


class Reach(NamedTuple):
    """A share of the room plus a length, as in `50% - 4`. `word` is `center` or `rest`."""

    share: float
    length: float
    word: str = ""

    def of(self, room: float, scale: float) -> float:
        return self.share * room + self.length * scale


def reach(value: Any) -> Reach:
    text = as_text(value).strip().lower()
    if text in ("center", "centre", "middle", "rest"):
        return Reach(0.0, 0.0, "rest" if text == "rest" else "center")
    if match := _SHARE.fullmatch(text):
        return Reach(float(match[1]) / 100, length(match[2] + match[3]) if match[2] else 0.0)
    return Reach(0.0, length(text))


def box_reaches(value: Any) -> tuple[Reach, ...]:
    if len(found := entries(value)) != 4:
        message = f"a box has four numbers, but this has {len(found)}"
        raise Fault("bad-value", message, hint="write [x, y, width, height]")
    return tuple(map(reach, found))


def placed(reaches: tuple[Reach, ...], room: Box, scale: float) -> Box:
    x, width = _span(reaches[0], reaches[2], room.width, scale)
    y, height = _span(reaches[1], reaches[3], room.height, scale)
    return Box(room.x + x, room.y + y, width, height)


def _span(start: Reach, size: Reach, room: float, scale: float) -> tuple[float, float]:
    at, long = start.of(room, scale), size.of(room, scale)
    short_of_edge = long < 0 or size.word == "rest"
    if start.word == "center":
        long = max(room + 2 * long, 0.0) if short_of_edge else long
        return (room - long) / 2, long
    # A box that would not fit back from the far edge, such as [-3, -3, 69, 94], is an overhang.
    if at < 0 and (long <= -at or math.isclose(long, -at)):
        at += room
    return at, max(room + long - at, 0.0) if short_of_edge else long
