"""Arithmetic, comparison and printing as a spreadsheet's user expects them, within the limits."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any, cast

from jinja2 import StrictUndefined, Undefined

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.sandbox.budget import BUDGET, weigh
from punchboard.core.values import Answer, Distinct, as_text, same, typed

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_ORDER = {"gt": operator.gt, "gteq": operator.ge, "lt": operator.lt, "lteq": operator.le}
_LISTS = (tuple, list, range)


class UnknownName(Exception):
    """A name that is not in the scope. Whoever has the scope can suggest another."""


class Missing(StrictUndefined):
    """What an unknown name or attribute gives. Only `default` and `is defined` can take it."""

    __slots__ = ()

    def __init__(
        self,
        hint: str | None = None,
        *,
        name: str | None = None,
        exc: Callable[[str], Exception] | None = None,
    ) -> None:
        def fault(_: str) -> Exception:
            if hint:
                return Fault("bad-expression", hint.rstrip("."), hint="test for that with `if`")
            return UnknownName(name)

        # Jinja asks for a class of exception, but only ever calls it.
        super().__init__(hint, name=name, exc=cast(Any, exc or fault))


def defined(value: Any) -> Any:
    """`value`, unless it is missing. An `if` with no `else` gives a blank."""
    return str(value) if isinstance(value, Undefined) else value


def is_exposed(value: object) -> bool:
    """Whether its class lists, as `exposed`, the attributes that templates may reach."""
    return hasattr(type(value), "exposed")


def exposed_names(value: object) -> tuple[str, ...]:
    return tuple(getattr(type(value), "exposed", ()))


def described(value: object) -> str:
    """A value as a message names it."""
    if isinstance(value, str):
        return f"the text '{value[:40]}'" if value != "" else "a blank"
    if isinstance(value, int | float):
        return f"the number {as_text(value)}"
    if isinstance(value, _LISTS):
        return "a list"
    if is_exposed(value):
        return f"a whole {type(value).__name__.lower()}"
    return "a function" if callable(value) else "nothing" if value is None else "a set of fields"


def _misuse(message: str, *values: object) -> Fault:
    hint = "use numbers here; to join texts, write ~ between them"
    if any("total" in exposed_names(value) for value in values):
        hint = "add .total to count its pieces or spaces"
    elif any(map(is_exposed, values)):
        hint = "look a row up with square brackets, such as fame[11]"
    elif any(map(callable, values)):
        hint = "add round brackets, with what it should work on"
    return Fault("bad-expression", message, hint=hint)


def held(value: Any) -> Any:
    """`value`, once it is known to be within the limits."""
    if isinstance(value, str):
        BUDGET.spend(len(value))
    elif isinstance(value, int):
        limits.NUMBER_DIGITS.hold(value.bit_length() * math.log10(2))
    elif isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)):
        raise _misuse("this does not come to a number")
    elif isinstance(value, tuple | list | dict):
        weigh(value)
        for entry in value.values() if isinstance(value, dict) else value:
            defined(entry)
        BUDGET.watch_clock()
    return value


def is_printable(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(is_printable, (*value, *value.values())))
    if isinstance(value, _LISTS):
        return all(map(is_printable, value))
    return value is None or isinstance(defined(value), str | int | float)


def shown(value: Any) -> str:
    """A value as it prints. Python's own spelling of an object never gets out."""
    value = defined(value)
    if not isinstance(value, str | int | float):
        held(value)
        if not is_printable(value):
            raise _misuse(f"{described(value)} cannot be printed", value)
    text = as_text(value)
    BUDGET.spend(len(text))
    return text


def joined(parts: Any, glue: Any = "") -> str:
    glue, texts, length = shown(glue), [], 0
    for part in parts:
        texts.append(shown(part))
        length += len(texts[-1]) + len(glue)
        limits.TEXT_LENGTH.hold(length - len(glue))
    BUDGET.spend(max(length - len(glue), 0) if length else 0)
    return str(glue.join(texts))


def formatted(pattern: Any, *values: Any) -> str:
    """`%` formatting, with widths of at most two digits."""
    pattern = shown(pattern)
    if "%" in re.sub(r"%%|%[-+ 0]{0,3}[0-9]{0,2}(?:\.[0-9]{1,2})?[sdifxX]", "", pattern):
        hint = "use %s, %d, %03d or %.2f, and %% for a percent sign"
        raise Fault("bad-expression", f"'{pattern[:40]}' is not a number format", hint=hint)
    plain = tuple(value if isinstance(value, int | float) else shown(value) for value in values)
    BUDGET.spend(len(pattern) + sum(100 + len(str(value)) for value in plain))
    return str(pattern % plain)


def as_number(value: Any) -> Any:
    """A blank counts as 0, and yes and no as 1 and 0. Anything else stays as it is."""
    if isinstance(value, Distinct):
        return len(value)
    if isinstance(value, Answer):
        return int(bool(value))
    if isinstance(value, str):
        return typed(value) if value != "" else 0
    return value


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _stands_for_number(text: str) -> bool:
    return text == "" or isinstance(text, Answer)


def calculate(sign: str, left: Any, right: Any) -> Any:
    left, right = defined(left), defined(right)
    texts = isinstance(left, str) and isinstance(right, str)
    if sign == "+" and texts and not (_stands_for_number(left) and _stands_for_number(right)):
        return joined((left, right))
    if sign == "+" and isinstance(left, _LISTS) and isinstance(right, _LISTS):
        return held([*left, *right])
    if sign == "+" and hasattr(type(left), "joined") and hasattr(type(right), "joined"):
        BUDGET.watch_clock()
        return left.joined(right)
    one, other = as_number(left), as_number(right)
    if _is_number(one) and _is_number(other):
        if sign in "//%" and other == 0:
            raise Fault("bad-expression", "this divides by zero", hint="test for 0 with `if`")
        if sign == "**" and one != 0:
            limits.NUMBER_DIGITS.hold(other * math.log10(abs(one)))
        return held(ARITHMETIC[sign](one, other))
    if sign == "%" and isinstance(left, str) and "%" in left:
        return formatted(left, *(right if isinstance(right, tuple) else (right,)))
    repeated, times = (left, other) if _is_number(other) else (right, one)
    if sign == "*" and _is_number(times) and isinstance(repeated, str | tuple | list):
        weigh(repeated, times := max(int(times), 0))
        return held(repeated * times)
    raise _misuse(f"{sign} cannot take {described(left)} and {described(right)}", left, right)


def _unordered(side: Any, other: object) -> Any:
    if isinstance(side, _LISTS) and isinstance(other, _LISTS):
        return sorted(side, key=as_text)
    return as_number(side) if _is_number(other) else side


def _holds(test: str, left: Any, right: Any) -> bool:
    if test in ("eq", "ne"):
        if isinstance(left, Distinct) or isinstance(right, Distinct):
            left, right = _unordered(left, right), _unordered(right, left)
        if isinstance(left, _LISTS) and isinstance(right, _LISTS):
            return (list(left) == list(right)) is (test == "eq")
        if not any(is_exposed(side) or callable(side) for side in (left, right)):
            return same(left, right) is (test == "eq")
    elif test in ("in", "notin"):
        if isinstance(right, str):
            return (shown(left) in right) is (test == "in")
        BUDGET.watch_clock()
        return any(same(left, entry) for entry in right) is (test == "in")
    elif _is_number(as_number(left)) and _is_number(as_number(right)):
        return bool(_ORDER[test](as_number(left), as_number(right)))
    elif isinstance(left, str) and isinstance(right, str):
        return bool(_ORDER[test](left, right))
    raise _misuse(f"{described(left)} cannot be compared with {described(right)}", left, right)


def compare(first: Any, *rest: Any) -> bool:
    """A chain such as `a < b < c`, given as a, "lt", b, "lt", c."""
    BUDGET.glance()
    left = defined(first)
    for test, right in zip(rest[::2], map(defined, rest[1::2]), strict=True):
        # 0.1 + 0.2 equals 0.3 on paper.
        sides = (float(f"{side:.12g}") if type(side) is float else side for side in (left, right))
        if not _holds(test, *sides):
            return False
        left = right
    return True
