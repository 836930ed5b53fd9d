"""A Jinja environment in which a template reaches only what is on a list."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from jinja2 import TemplateSyntaxError, nodes, pass_context
from jinja2.runtime import LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from punchboard.core.findings import Fault
from punchboard.core.sandbox import functions, operators
from punchboard.core.sandbox.budget import BUDGET
from punchboard.core.sandbox.operators import Missing, defined, described, held
from punchboard.core.wording import suggestion

_LOOP = ("index", "index0", "revindex", "revindex0", "first", "last", "length", "cycle", "depth")
_FORBIDDEN = (
    nodes.Include,
    nodes.Import,
    nodes.FromImport,
    nodes.Extends,
    nodes.Block,
    nodes.EvalContextModifier,
)


def _attributes(owner: object) -> tuple[str, ...]:
    if isinstance(owner, Mapping):
        return ("items", "keys", "values", "get")
    if isinstance(owner, LoopContext):
        return _LOOP
    if isinstance(owner, tuple) and hasattr(owner, "grouper"):
        return ("grouper", "list")
    if isinstance(owner, tuple | list | range):
        return ("count", "index")
    return operators.exposed_names(owner)


def _missing(owner: object, name: Any, known: Iterable[object]) -> Missing:
    def fault(_: str) -> Fault:
        names = [str(other) for other in known]
        hint = suggestion(str(name), names) if names else "remove it"
        return Fault("unknown-name", f"{described(owner)} has no '{name}'", hint=hint)

    return Missing(name=str(name), exc=fault)


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(operators.ARITHMETIC)
    intercepted_unops = frozenset("+-")

    def getattr(self, owner: Any, name: str) -> Any:
        owner = defined(owner)
        if isinstance(owner, Mapping) and name in owner:
            return owner[name]
        if isinstance(owner, str):
            method = functions.TEXT_METHODS.get(name)
            return (
                partial(method, owner) if method else _missing(owner, name, functions.TEXT_METHODS)
            )
        if isinstance(owner, Namespace) and not name.startswith("_") and hasattr(owner, name):
            return getattr(owner, name)
        if name in _attributes(owner):
            return getattr(owner, name)
        return _missing(owner, name, owner if isinstance(owner, Mapping) else _attributes(owner))

    def getitem(self, owner: Any, key: Any) -> Any:
        owner, key = defined(owner), defined(key)
        if isinstance(owner, Mapping):
            # Keys read from YAML are text, even where they look like numbers.
            for spelling in (key, operators.shown(key)):
                if spelling in owner:
                    return owner[spelling]
            return _missing(owner, operators.shown(key), owner)
        if isinstance(key, int | float) and isinstance(owner, str | tuple | list | range):
            if -len(owner) <= key < len(owner) and key == int(key):
                return owner[int(key)]
            return Missing(
                f"{described(owner)} of {len(owner)} has nothing at {key} (the first is 0)"
            )
        if operators.is_exposed(owner) and hasattr(owner, "__getitem__"):
            return owner[key if isinstance(key, int | float) else operators.shown(key)]
        return self.getattr(owner, operators.shown(key))

    def call(self, context: Any, function: Any, /, *values: Any, **named: Any) -> Any:
        named = {k: v for k, v in named.items() if k not in ("_loop_vars", "_block_vars")}
        if not callable(function := defined(function)):
            message = f"{described(function)} cannot take round brackets"
            raise Fault("bad-expression", message, hint="remove the brackets after it")
        if isinstance(function, Macro):
            held([values, named])
        elif isinstance(function, LoopContext):
            values = tuple(map(_stepped, values))
        return functions.guarded(lambda *given: function(*given, **_defined(named)))(*values)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        return operators.calculate(operator, left, right)

    def call_unop(self, context: Any, operator: str, arg: Any) -> Any:
        return operators.calculate(operator, 0, arg)


def _defined(named: Mapping[str, Any]) -> dict[str, Any]:
    return {name: defined(value) for name, value in named.items()}


def _stepped(values: Any) -> Iterator[Any]:
    if not isinstance(values := defined(values), Iterable):
        hint = "to repeat something, loop over range(3)"
        raise Fault("bad-expression", f"{described(values)} cannot be looped over", hint=hint)
    for value in values:
        BUDGET.step()
        yield value


def _at_run_time(function: functions.Function) -> functions.Function:
    """A filter that takes the context, so that Jinja does not work it out while compiling."""
    return pass_context(lambda _, *values: function(*values))


# No template can spell these names, so only `Metering` uses them.
_METERS = {
    "(shown)": operators.shown,
    "(held)": held,
    "(stepped)": _stepped,
    "(compared)": operators.compare,
    "(joined)": lambda *parts: operators.joined(parts),
}


def _through(meter: str, first: nodes.Node, *others: nodes.Node) -> nodes.Filter:
    return nodes.Filter(first, meter, list(others), [], None, None, lineno=first.lineno)


class Metering(NodeTransformer):
    """Rewrites a template so that whatever loops, grows or prints passes through the budget."""

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, _FORBIDDEN):
            raise TemplateSyntaxError(
                "include, import, extends and block are not allowed", node.lineno
            )
        self.generic_visit(node)
        if isinstance(node, nodes.Output):
            node.nodes = [_through("(shown)", child) for child in node.nodes]
        elif isinstance(node, nodes.For):
            node.iter = _through("(stepped)", node.iter)
        elif isinstance(node, nodes.Concat):
            return _through("(joined)", *node.nodes)
        elif isinstance(node, nodes.Compare):
            chain = (part for step in node.ops for part in (nodes.Const(step.op), step.expr))
            return _through("(compared)", node.expr, *chain)
        elif _builds(node):
            return _through("(held)", node)
        return node


def _builds(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.List | nodes.Dict) or (
        isinstance(node, nodes.Tuple) and node.ctx == "load"
    )


@cache
def environment() -> SandboxedEnvironment:
    sandbox = _Sandbox(undefined=Missing, optimized=False, keep_trailing_newline=True)
    sandbox.globals = {}
    sandbox.tests = dict(functions.TESTS)
    sandbox.filters = {
        **functions.FILTERS,
        **{name: _at_run_time(meter) for name, meter in _METERS.items()},
    }
    return sandbox
