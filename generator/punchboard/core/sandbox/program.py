"""Compiles a template or an expression once, runs it, and says where and why it failed."""

import re
import traceback
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError, nodes
from jinja2.meta import TrackingCodeGenerator
from jinja2.parser import Parser
from jinja2.runtime import Context

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.sandbox.budget import BUDGET
from punchboard.core.sandbox.environment import Metering, environment
from punchboard.core.sandbox.functions import FILTERS, FUNCTIONS, TESTS
from punchboard.core.sandbox.operators import UnknownName, defined, is_exposed, is_printable, shown
from punchboard.core.wording import nearest, suggestion

_RESULT = "result_"
_CALLED = "function__"


class Program:
    """A compiled template or expression. One that cannot be compiled faults when it is used."""

    def __init__(self, source: str, is_expression: bool) -> None:
        self._source = source
        self._is_expression = is_expression
        self._fault: tuple[Fault, int] | None = None
        self._names: tuple[str, ...] = ()
        try:
            self._compile()
        except TemplateSyntaxError as error:
            self._fault = _syntax_fault(source, is_expression, error), error.lineno
        except (RecursionError, SyntaxError, MemoryError, ValueError):
            message = "this template is too deeply nested, or names one thing twice"
            self._fault = Fault("limit", message, hint="work it out in steps, under `values`"), 1
        except Fault as fault:
            self._fault = fault, 1

    def _compile(self) -> None:
        sandbox = environment()
        tags = (
            self._source
            if self._is_expression
            else "".join(re.findall(r"\{[{%][^}]*", self._source))
        )
        limits.TEMPLATE_CODE.hold(len(tags))
        if self._is_expression:
            parser = Parser(sandbox, self._source, state="variable")
            result = nodes.Assign(nodes.Name(_RESULT, "store"), parser.parse_expression(), lineno=1)
            if not parser.stream.eos:
                parser.fail(f"unexpected '{parser.stream.current.value}'")
            tree = nodes.Template([result], lineno=1)
        else:
            tree = sandbox.parse(self._source)
        for use in tree.find_all((nodes.Filter, nodes.Test)):
            what, known = ("filter", FILTERS) if isinstance(use, nodes.Filter) else ("test", TESTS)
            if (name := use.name) not in known:
                raise TemplateSyntaxError(
                    f"there is no {what} '{name}'", use.lineno, suggestion(name, known)
                )
        tree = Metering().visit(tree).set_environment(sandbox)
        self._set_functions_apart(tree)
        tracker = TrackingCodeGenerator(sandbox)
        tracker.visit(tree)
        found = tracker.undeclared_identifiers
        self._names = tuple(sorted(name for name in found if not name.startswith(_CALLED)))
        self._template = sandbox.from_string(tree)

    def _set_functions_apart(self, tree: nodes.Template) -> None:
        """Rename each use of a function, so that a field called `range` does not hide it."""
        macros = {macro.name for macro in tree.find_all(nodes.Macro)}
        called = [c.node for c in tree.find_all(nodes.Call) if isinstance(c.node, nodes.Name)]
        self._called = {name.name for name in called} - macros
        self._functions = sorted(self._called & FUNCTIONS.keys())
        for name in called:
            if name.name in self._functions:
                name.name = _CALLED + name.name

    def names(self, place: Place | None) -> frozenset[str]:
        self._require_compiled(place)
        return frozenset(self._names)

    def run(self, scope: Mapping[str, Any], place: Place | None) -> Any:
        """The expression's value, or the template's text. Raises `Fault`."""
        self._require_compiled(place)
        seen = {name: scope[name] for name in self._names if name in scope}
        for name in self._functions:
            own = scope.get(name)
            seen[_CALLED + name] = own if callable(own) else FUNCTIONS[name]
        context = Context(self._template.environment, seen, None, {})
        if self._source in BUDGET.runaways:
            raise Fault.of(BUDGET.runaways[self._source])
        BUDGET.start()
        try:
            text = "".join(self._template.root_render_func(context))
            limits.TEXT_LENGTH.hold(len(text))
            return _plain(context.vars[_RESULT]) if self._is_expression else text
        except Exception as error:
            fault = _located(self._explained(error, scope), place, self._line(error))
            if BUDGET.exhausted:
                BUDGET.runaways = {**BUDGET.runaways, self._source: fault.finding}
            raise fault from None
        finally:
            BUDGET.running = False

    def _require_compiled(self, place: Place | None) -> None:
        if self._fault:
            raise _located(self._fault[0], place, self._fault[1])

    def _line(self, error: Exception) -> int:
        own = self._template.root_render_func.__globals__
        lines = [
            line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_globals is own
        ]
        return self._template.get_corresponding_lineno(lines[-1]) if lines else 1

    def _explained(self, error: Exception, scope: Mapping[str, Any]) -> Fault:
        if isinstance(error, Fault):
            return error
        if isinstance(error, UnknownName):
            name = str(error)
            return Fault(
                "unknown-name", f"nothing is called '{name}'", hint=self._hint(name, scope)
            )
        if isinstance(error, RecursionError):
            return Fault("limit", "this template calls itself without end", hint="give it an end")
        if isinstance(error, OverflowError | MemoryError):
            return limits.NUMBER_DIGITS.fault()
        typed = self._source.split("\n")[self._line(error) - 1 :][:1]
        reason = re.sub(r"^\S+\(\) ", "it ", str(error))[:100]
        message = f"'{''.join(typed).strip()[:80]}' cannot be worked out: {reason}"
        return Fault("bad-expression", message, hint="check what each part is given")

    def _hint(self, name: str, scope: Mapping[str, Any]) -> str:
        for word in re.findall(r"[\w-]+", self._source):
            if name in word.split("-") and word.replace("-", "_") in scope:
                return f"write {word.replace('-', '_')}: here a - subtracts"
        if name in self._called:
            return suggestion(name, FUNCTIONS)
        if not nearest(name, scope) and re.search(rf"=\s*{re.escape(name)}\b", self._source):
            return f"if it is a word and not a name, put it in quotes: '{name}'"
        # A scope's private entries are phrases, or end in an underscore.
        return suggestion(name, [n for n in scope if n.isidentifier() and not n.endswith("_")])


def _plain(value: Any) -> Any:
    """An expression's result, which is data and never a function or a loop."""
    value = defined(value)
    if not (is_exposed(value) or isinstance(value, str | int | float) or is_printable(value)):
        shown(value)
    return value


def _syntax_fault(source: str, is_expression: bool, error: TemplateSyntaxError) -> Fault:
    line = "".join(source.split("\n")[error.lineno - 1 :][:1]).strip()
    hint = "check its brackets, quotes and signs"
    if error.name:
        return Fault("unknown-name", str(error.message), hint=error.name)
    if is_expression and "{{" in source:
        hint = "leave out the {{ }}: this is an expression already"
    elif "'='" in str(error.message):
        hint = "write == to compare, and >= or <= for at least and at most"
    elif re.search("[“”‘’]", line):
        hint = "retype the curly quotes as straight ones"
    elif re.search(r"&&|\|\||!(?!=)", line if is_expression else ""):
        hint = "write and, or, not"
    elif not is_expression:
        hint = "close each {{ with }}, and each {% if %} or {% for %} with its end tag"
    reason = str(error.message).partition(". Jinja")[0]
    return Fault("bad-expression", f"'{line[:80]}' cannot be read: {reason}", hint=hint)


def _located(fault: Fault, place: Place | None, line: int) -> Fault:
    """A copy of the fault at the template's `line`, unless it has a place of its own."""
    if place and place.line:
        place = place._replace(line=place.line + line - 1)
    return Fault.of(fault.finding).at(place)


@lru_cache(maxsize=4096)
def compiled(source: str, is_expression: bool) -> Program:
    return Program(source, is_expression)
