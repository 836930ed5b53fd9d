"""The functions, filters and methods that a template may use. None is random or reads a clock."""

import math
from collections.abc import Callable, ItemsView, Iterator, KeysView, ValuesView
from functools import partial, wraps
from itertools import islice
from typing import Any, cast

from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.tests import TESTS as JINJA_TESTS
from jinja2.utils import Namespace

from punchboard.core import limits
from punchboard.core.sandbox.budget import BUDGET, weigh
from punchboard.core.sandbox.operators import (
    as_number,
    calculate,
    compare,
    defined,
    formatted,
    held,
    joined,
    shown,
)
from punchboard.core.values import as_text

Function = Callable[..., Any]


def guarded(function: Function) -> Function:
    """`function` as one step, taking no missing value and giving nothing past the limits."""

    @wraps(function)
    def call(*values: Any, **named: Any) -> Any:
        BUDGET.step()
        result = function(*map(defined, values), **{k: defined(v) for k, v in named.items()})
        if isinstance(result, Iterator | KeysView | ValuesView | ItemsView):
            result = list(islice(result, limits.TEMPLATE_STEPS.most + 1))
            limits.TEMPLATE_STEPS.hold(len(result))
        return held(result)

    return call


def _with_small_settings(function: Function) -> Function:
    """`function`, for which a huge width or set of characters would take all memory or time."""

    @wraps(function)
    def call(*values: Any, **named: Any) -> Any:
        for setting in (*values[1:], *named.values()):
            limits.SETTING.hold(abs(setting) if isinstance(setting, int) else weigh(setting))
        return function(*values, **named)

    return call


def _range(*bounds: Any) -> range:
    numbers = range(*(int(as_number(bound)) for bound in bounds))
    limits.TEMPLATE_STEPS.hold(len(numbers[: limits.TEMPLATE_STEPS.most + 1]))
    return numbers


def _round(value: Any, precision: int = 0, method: str = "common") -> float:
    """Halves round away from zero, as they do at school and in a spreadsheet."""
    limits.NUMBER_DIGITS.hold(abs(precision))
    scaled = float(f"{as_number(value) * 10.0**precision:.15g}")
    if method in ("ceil", "floor"):
        whole = math.ceil(scaled) if method == "ceil" else math.floor(scaled)
    else:
        whole = int(math.copysign(math.floor(abs(scaled) + 0.5), scaled))
    return float(whole / 10**precision) if precision > 0 else int(whole * 10**-precision)


def _sum(values: Any, attribute: str | None = None, start: float = 0) -> Any:
    total = as_number(start) + 0
    for value in values:
        total = calculate("+", total, value if attribute is None else value[attribute])
    return total


def _join(values: Any, d: str = "", attribute: str | None = None) -> str:
    return joined((value if attribute is None else value[attribute] for value in values), d)


def _replace(text: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = shown(text), shown(old), shown(new)
    BUDGET.spend(len(text) + text.count(old) * max(len(new) - len(old), 0))
    return str(text.replace(old, new, count))


def _length(value: Any) -> int:
    """For a component or a board, its pieces or spaces."""
    return int(value.total) if hasattr(type(value), "total") else len(value)


def _shortened(value: Any, length: int = 255) -> str:
    text = shown(value)
    return text if len(text) <= length else text[: max(length - 1, 0)].rstrip() + "…"


def _signed(number: Any) -> str:
    return ("+" if as_number(number) > 0 else "") + as_text(as_number(number) + 0)


def _plural(number: Any, singular: str, plural: str = "") -> str:
    return f"{shown(number)} {shown(singular if number == 1 else plural or shown(singular) + 's')}"


def _extreme(pick: Function, *values: Any) -> Any:
    return pick(values[0] if len(values) == 1 else values, key=as_number)


def _on_text(name: str) -> Function:
    return lambda value, *settings, **named: JINJA_FILTERS[name](shown(value), *settings, **named)


def _compared(test: str, left: Any, right: Any) -> bool:
    return compare(left, test, right)


def _divisible(value: Any, by: Any, remainder: int = 0) -> bool:
    return bool(calculate("%", as_number(value) + 0, by) == remainder)


_SHARED: dict[str, Function] = {
    "abs": lambda number: abs(as_number(number)),
    "round": _round,
    "floor": lambda number: _round(number, 0, "floor"),
    "ceil": lambda number: _round(number, 0, "ceil"),
    "sum": _sum,
    "signed": _signed,
    "plural": _plural,
}
FUNCTIONS: dict[str, Function] = {
    **_SHARED,
    "range": _range,
    "len": _length,
    "int": lambda number: int(as_number(number)),
    "min": partial(_extreme, min),
    "max": partial(_extreme, max),
    "any": any,
    "all": all,
    "namespace": Namespace,
}
_FROM_JINJA = (
    "dictsort first float groupby int items last list map max min reject rejectattr reverse "
    "select selectattr sort unique"
)
_OWN_FILTERS: dict[str, Function] = {
    **_SHARED,
    **{name: JINJA_FILTERS[name] for name in _FROM_JINJA.split()},
    **{name: _on_text(name) for name in ("capitalize", "lower", "title", "upper", "wordcount")},
    **{name: _with_small_settings(_on_text(name)) for name in ("center", "trim")},
    "batch": _with_small_settings(JINJA_FILTERS["batch"]),
    "truncate": _shortened,
    "count": _length,
    "length": _length,
    "format": formatted,
    "join": _join,
    "replace": _replace,
    "string": shown,
}
FILTERS: dict[str, Function] = {
    **{name: guarded(function) for name, function in _OWN_FILTERS.items()},
    "default": JINJA_FILTERS["default"],
    "d": JINJA_FILTERS["default"],
}
_PLAIN_TESTS = (
    "boolean defined false float integer iterable mapping none number sequence string true "
    "undefined"
)
_COMPARING_TESTS = {
    "eq": "eq == equalto",
    "ne": "ne !=",
    "gt": "gt >",
    "gteq": "ge >=",
    "lt": "lt <",
    "lteq": "le <=",
    "in": "in",
}
TESTS: dict[str, Function] = {
    **{name: cast(Function, JINJA_TESTS[name]) for name in _PLAIN_TESTS.split()},
    **{
        name: partial(_compared, test)
        for test, names in _COMPARING_TESTS.items()
        for name in names.split()
    },
    "divisibleby": _divisible,
    "even": lambda value: _divisible(value, 2),
    "odd": lambda value: _divisible(value, 2, 1),
}
_TEXT_METHODS = (
    "capitalize count endswith isdigit lower lstrip rstrip split splitlines startswith strip "
    "title upper zfill"
)
TEXT_METHODS: dict[str, Function] = {
    **{name: _with_small_settings(getattr(str, name)) for name in _TEXT_METHODS.split()},
    "join": lambda glue, parts: joined(parts, glue),
    "replace": _replace,
}
