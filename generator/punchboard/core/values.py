"""Values that print as they were typed, yet count as numbers or yes and no where they are."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

# An exponent needs its sign, as programs write it, because people use `2e4` as a code.
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}(\.[0-9]{1,20})?|(\.[0-9]{1,20}))([eE][-+][0-9]{1,2})?")
_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ANSWERS |= {"ja": True, "nein": False, "oui": True, "non": False, "sí": True}
# What spreadsheets in other languages save for a tick box. They are always in capitals.
_TICKED = "WAHR VRAI VERDADERO VERDADEIRO VERO WAAR PRAWDA PRAVDA SANT SAND TOSI IGAZ ИСТИНА"
_UNTICKED = "FALSCH FAUX FALSO ONWAAR FAŁSZ NEPRAVDA FALSKT FALSK EPÄTOSI HAMIS ЛОЖЬ"
_ANSWERS |= dict.fromkeys(_TICKED.split(), True) | dict.fromkeys(_UNTICKED.split(), False)
LONGEST_ANSWER = max(map(len, _ANSWERS))

Value: TypeAlias = "str | int | float | tuple[Value, ...] | Mapping[str, Value]"


class TypedInt(int):
    """A whole number with a spelling of its own, such as `007` or `+1`."""

    text: str

    def __str__(self) -> str:
        return self.text


class TypedFloat(float):
    """A fraction with a spelling of its own, such as `1.10` or `50%`."""

    text: str

    def __str__(self) -> str:
        return self.text


class Answer(str):
    """`yes`, `no`, `TRUE` and their kind: text that is also true or false."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __bool__(self) -> bool:
        text = str.__str__(self)
        return _ANSWERS[text if text in _ANSWERS else text.lower()]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool | Answer):
            return bool(self) is bool(other)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Translation(str):
    """Text in another language. It still equals the original, which is what rules name."""

    original: Value
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True or self.original == other

    def __ne__(self, other: object) -> bool:
        return not self == other


class Distinct(list[Value]):
    """Different values, in no order that matters. Beside a number it is how many there are."""

    __slots__ = ()


def untranslated(value: Value) -> Value:
    return value.original if isinstance(value, Translation) else value


def shown_as(number: float, text: str) -> int | float:
    """`number`, printing as `text`."""
    if as_text(number) == text:
        return number
    spelt = TypedInt(number) if isinstance(number, int) else TypedFloat(number)
    spelt.text = text
    return spelt


def typed(text: str) -> Value:
    """What a cell or a YAML scalar stands for. `str()` of the result is always `text`."""
    if match := _NUMBER.fullmatch(text):
        return shown_as(float(text) if match.lastindex else int(text), text)
    is_answer = len(text) <= LONGEST_ANSWER and (text in _ANSWERS or text.lower() in _ANSWERS)
    return Answer(text) if is_answer else text


def same(one: object, other: object) -> bool:
    """Whether two values match. Numbers compare as numbers, even where one is held as text."""
    if one == other:
        return True
    if isinstance(one, str) != isinstance(other, str):
        return (typed(one) if isinstance(one, str) else one) == (
            typed(other) if isinstance(other, str) else other
        )
    return False


def matches(value: object, wanted: object) -> bool:
    """Whether `value` (or one of a list) is `wanted` (or one of a list)."""
    values = value if isinstance(value, tuple | list) else (value,)
    choices = wanted if isinstance(wanted, tuple | list | range | set) else (wanted,)
    return any(same(one, choice) for one in values for choice in choices)


def as_text(value: object) -> str:
    """A value as it prints."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, tuple | list | range):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        return ", ".join(f"{key} {as_text(entry)}" for key, entry in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    if type(value) is float:
        return f"{value:.12g}"
    return "" if value is None else str(value)


def to_json(value: object) -> Any:
    """A value for JSON. A number with a spelling of its own stays text, so that nothing is lost."""
    if isinstance(value, Answer) and str.__str__(value) in ("true", "false"):
        return bool(value)
    if isinstance(value, TypedInt | TypedFloat | Answer):
        return as_text(value)
    if isinstance(value, Mapping):
        return {str(key): to_json(entry) for key, entry in value.items()}
    if isinstance(value, tuple | list):
        return [to_json(entry) for entry in value]
    return value
