"""Finds the comparisons that make an expression false, so that a finding can show both sides."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from punchboard.core.findings import Fault

_TOKEN = (
    r"""(?s)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b(?:is|not)\s+(?:not|in)\b|\.?\w+|[=!<>]=|\S"""
)
_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
_OPPOSITES |= {opposite: sign for sign, opposite in _OPPOSITES.items()}


class Comparison(NamedTuple):
    """`left operator right` should hold and does not. Under a `not`, the operator is reversed."""

    operator: str
    left_source: str
    left: Any
    right_source: str
    right: Any


def _outermost(source: str) -> Iterator[re.Match[str]]:
    """The tokens that no bracket encloses, with the outermost brackets themselves."""
    depth = 0
    for token in re.finditer(_TOKEN, source):
        depth -= token[0] in (")", "]", "}")
        if depth == 0:
            yield token
        depth += token[0] in ("(", "[", "{")


def _split(source: str, *words: str) -> list[str]:
    """The parts between the outermost of `words`, with those words among them."""
    parts, start = [], 0
    for token in _outermost(source):
        if (word := " ".join(token[0].split())) in words:
            parts += [source[start : token.start()].strip(), word]
            start = token.end()
    return [*parts, source[start:].strip()]


def failing(source: str, value_of: Callable[[str], Any], wanted: bool = True) -> list[Comparison]:
    """The comparisons that keep `source` from being `wanted`."""
    try:
        return [] if bool(value_of(source)) is wanted else _causes(source, value_of, wanted)
    except Fault:
        # An earlier `and` or `or` guards this part, so it played no role.
        return []


def _causes(source: str, value_of: Callable[[str], Any], wanted: bool) -> list[Comparison]:
    if len(parts := _split(source, "if", "else")) > 1:
        branch = parts[0] if value_of(parts[2]) else " ".join(parts[4:])
        return failing(branch, value_of, wanted)
    for joiner in ("or", "and"):
        if len(parts := _split(source, joiner)) > 1:
            return [found for part in parts[::2] for found in failing(part, value_of, wanted)]
    tokens = list(_outermost(source))
    if tokens[0][0] == "not":
        return failing(source[tokens[0].end() :], value_of, not wanted)
    if [token[0] for token in tokens] == ["(", ")"]:
        return failing(source[tokens[0].end() : tokens[1].start()], value_of, wanted)
    parts = _split(source, *_OPPOSITES)
    return [
        Comparison(
            sign if wanted else _OPPOSITES[sign], left, value_of(left), right, value_of(right)
        )
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False)
        if bool(value_of(f"{left} {sign} {right}")) is not wanted
    ]
