"""Templates and expressions: sandboxed Jinja, with unknown names as located errors.

Jinja is imported only for what needs it. Text whose holes are plain names never does.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Place
from punchboard.core.values import as_text, typed

if TYPE_CHECKING:
    from punchboard.core.comparisons import Comparison
    from punchboard.core.sandbox.program import Program

Scope = Mapping[str, Any]

_HOLE = re.compile(r"\{\{\s*([A-Za-z_]\w*)\s*\}\}")
_CONSTANTS = frozenset(("true", "false", "none", "True", "False", "None"))
_SIMPLE = (str, int, float)


def _program(source: str, is_expression: bool) -> "Program":
    from punchboard.core.sandbox.program import compiled

    return compiled(source, is_expression)


def _has_tags(text: str) -> bool:
    return "{{" in text or "{%" in text or ("{#" in text and "#}" in text)


@lru_cache(maxsize=4096)
def _holes(source: str) -> tuple[str, ...] | None:
    """Text and names by turns, if every tag is a plain `{{ name }}`."""
    parts = tuple(_HOLE.split(source))
    plain = not any(re.search(r"\{[{%#]", text + "{") for text in parts[:-1:2])
    return (
        parts if plain and not _has_tags(parts[-1]) and _CONSTANTS.isdisjoint(parts[1::2]) else None
    )


@lru_cache(maxsize=4096)
def _only_expression(source: str) -> str | None:
    """`a + 1` for `{{ a + 1 }}`."""
    text = source.rstrip("\n")
    inner = text[2:-2]
    whole = text.startswith("{{") and text.endswith("}}") and "{{" not in inner
    return inner if whole and not (inner.startswith("-") or inner.endswith("-")) else None


class Expression(NamedTuple):
    """An expression with no braces, as in `check:` and `when:`. Its methods raise `Fault`."""

    source: str
    place: Place | None = None

    @property
    def names(self) -> frozenset[str]:
        """The names that it reads from its scope."""
        if self.source.isidentifier():
            return frozenset([self.source]) - _CONSTANTS
        return _program(self.source, True).names(self.place)

    def value(self, scope: Scope) -> Any:
        if self.source.isidentifier() and self.source not in _CONSTANTS and self.source in scope:
            return scope[self.source]
        return _program(self.source, True).run(scope, self.place)

    def comparisons(self, scope: Scope) -> list["Comparison"]:
        """The comparisons that make it false, each with both sides' source and value."""
        from punchboard.core.comparisons import failing

        return failing(self.source, lambda part: Expression(part, self.place).value(scope))


def unwrapped(source: str) -> str:
    """An expression without the `{{ }}` that people put round it from habit."""
    return (_only_expression(source.strip()) or source).strip(" ")


class Template(NamedTuple):
    """Text that may hold `{{ … }}` and `{% … %}`. Its methods raise `Fault`."""

    source: str
    place: Place | None = None

    @property
    def is_constant(self) -> bool:
        return not _has_tags(self.source)

    @property
    def only_name(self) -> str | None:
        """`cost` for `{{ cost }}`."""
        match = _HOLE.fullmatch(self.source)
        return match[1] if match and match[1] not in _CONSTANTS else None

    @property
    def names(self) -> frozenset[str]:
        """The names that it reads from its scope."""
        if parts := _holes(self.source):
            return frozenset(parts[1::2])
        return _program(self.source, False).names(self.place)

    def text(self, scope: Scope) -> str:
        if not _has_tags(self.source):
            return self.source
        if (parts := _holes(self.source)) and (text := self._filled(parts, scope)) is not None:
            return text
        return str(_program(self.source, False).run(scope, self.place))

    def _filled(self, parts: tuple[str, ...], scope: Scope) -> str | None:
        """None if a name is unknown or holds more than one value, which Jinja then handles."""
        texts, length = list(parts), len(self.source)
        for index in range(1, len(parts), 2):
            if not isinstance(value := scope.get(parts[index]), _SIMPLE):
                return None
            texts[index] = as_text(value)
            length += len(texts[index])
        limits.TEXT_LENGTH.hold(length, self.place)
        return "".join(texts)

    def value(self, scope: Scope) -> Any:
        """The number, list or text that it stands for."""
        if not _has_tags(self.source):
            return typed(self.source)
        if (inner := _only_expression(self.source)) is not None:
            return Expression(inner.strip(" "), self.place).value(scope)
        return typed(self.text(scope))
