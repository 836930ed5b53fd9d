"""Templates and expressions: sandboxed Jinja, with unknown names as located errors."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from punchboard.core.findings import Fault, Place
from punchboard.core.values import as_text, typed
from punchboard.core.wording import suggestion

Scope = Mapping[str, Any]

_ONE_NAME = re.compile(r"\{\{\s*([A-Za-z_]\w*)\s*\}\}")
_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.S)


@lru_cache(maxsize=1)
def _environment() -> Any:
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    return ImmutableSandboxedEnvironment(undefined=StrictUndefined, finalize=as_text)


@lru_cache(maxsize=4096)
def _compiled(source: str, expression: bool) -> Any:
    if expression:
        return _environment().compile_expression(source, undefined_to_none=False)
    return _environment().from_string(source).render


def _run(source: str, expression: bool, scope: Scope, place: Place | None) -> Any:
    from jinja2 import Undefined, UndefinedError

    try:
        result = _compiled(source, expression)(scope)
        if isinstance(result, Undefined):
            str(result)
    except Fault as fault:
        raise fault.at(place) from None
    except UndefinedError as error:
        hint = suggestion(str(error).split("'")[1], scope)
        raise Fault("unknown-name", str(error), place, hint) from None
    except Exception as error:
        raise Fault("bad-expression", f"'{source}': {error}", place, "correct it") from None
    return result


@lru_cache(maxsize=4096)
def _names(source: str) -> frozenset[str]:
    from jinja2 import meta

    return frozenset(meta.find_undeclared_variables(_environment().parse(source)))


class Expression(NamedTuple):
    """An expression with no braces, as in `check:` and `when:`. Its methods raise `Fault`."""

    source: str
    place: Place | None = None

    @property
    def names(self) -> frozenset[str]:
        """The names that it reads from its scope."""
        return _names("{{ " + self.source + " }}")

    def value(self, scope: Scope) -> Any:
        return _run(self.source, True, scope, self.place)


class Template(NamedTuple):
    """Text that may hold `{{ … }}` and `{% … %}`. Its methods raise `Fault`."""

    source: str
    place: Place | None = None

    @property
    def is_constant(self) -> bool:
        return "{{" not in self.source and "{%" not in self.source

    @property
    def only_name(self) -> str | None:
        """`cost` for `{{ cost }}`. Such a template needs no Jinja."""
        match = _ONE_NAME.fullmatch(self.source)
        return match[1] if match else None

    @property
    def names(self) -> frozenset[str]:
        """The names that it reads from its scope."""
        if self.is_constant:
            return frozenset()
        return frozenset([name]) if (name := self.only_name) else _names(self.source)

    def text(self, scope: Scope) -> str:
        if self.is_constant:
            return self.source
        if (name := self.only_name) and name in scope:
            return as_text(scope[name])
        return str(_run(self.source, False, scope, self.place))

    def value(self, scope: Scope) -> Any:
        """The number, list or text that it stands for."""
        if (name := self.only_name) and name in scope:
            return scope[name]
        if match := _ONE_EXPRESSION.fullmatch(self.source):
            return _run(match[1], True, scope, self.place)
        return typed(self.text(scope))
