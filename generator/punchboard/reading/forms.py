"""The forms that a key's value may take. Each one reads a node and gives its own JSON Schema."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.expressions import Expression, Template, unwrapped
from punchboard.core.findings import Fault
from punchboard.core.lengths import parse_length, parse_size
from punchboard.core.sandbox.budget import weigh
from punchboard.core.values import Answer, typed
from punchboard.core.wording import suggestion
from punchboard.model.collection import Collection
from punchboard.model.table import Table
from punchboard.reading.context import Context
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, items_of
from punchboard.reading.synonyms import usual_word

_SCALAR = {"type": ["string", "number", "boolean", "null"]}
_TEMPLATED = {"type": "string", "pattern": r"\{[{%]"}


class Form(NamedTuple):
    """`read` raises a `Fault` for a node that does not have this form."""

    read: Callable[[Node, Context], Any]
    schema: dict[str, Any]


def scalar_text(node: Node) -> str:
    """One value as typed, with no template filled in."""
    if isinstance(node, ScalarNode):
        return node.text
    found = "a list" if isinstance(node, ListNode) else "a set of keys"
    message = f"one value belongs here, but this is {found}"
    raise Fault("bad-value", message, node.place, "put text with [ ] { } or : in quotes")


def mapping(node: Node) -> MapNode:
    """The node as keys and values. Nothing at all counts as no keys."""
    if isinstance(node, MapNode):
        return node
    if isinstance(node, ScalarNode) and node.is_null:
        return MapNode({}, {}, node.place)
    hint = "write `key: value`, with a space after the colon, indented under its heading"
    raise Fault("bad-value", "keys and values belong here", node.place, hint)


def _template(node: Node, _: Context) -> Template:
    place = node.place
    if isinstance(node, ScalarNode) and node.block and place.line:
        place = place._replace(line=place.line + 1)
    return Template(scalar_text(node), place)


def _value(node: Node, context: Context) -> Any:
    try:
        value = _filled(node, context)
        if isinstance(value, tuple | dict):
            weigh(value)
    except Fault as fault:
        raise fault.at(node.place) from None
    return value


def _filled(node: Node, context: Context) -> Any:
    if isinstance(node, ListNode):
        return tuple(_value(item, context) for item in node.items)
    if isinstance(node, MapNode):
        return {key: _value(entry, context) for key, entry in node.entries.items()}
    value = "" if node.is_null else _template(node, context).value(context.scope)
    if isinstance(value, list | range | Collection | Table):
        return tuple(value)
    return "" if value is None else value


def parsed(parse: Callable[[str], Any], schema: dict[str, Any] = _SCALAR) -> Form:
    """One value, with its templates filled in, handed to `parse`."""

    def read(node: Node, context: Context) -> Any:
        try:
            return parse(_template(node, context).text(context.scope))
        except Fault as fault:
            if isinstance(node, ScalarNode) and _lacks_braces(node.text, context):
                hint = f'to work it out, write "{{{{ {node.text} }}}}", with the quotes'
                fault.finding = fault.finding._replace(hint=hint)
            raise fault.at(node.place) from None

    return Form(read, schema)


def _lacks_braces(text: str, context: Context) -> bool:
    """Whether this is `hand` or `players * 2`, where a template was meant."""
    if len(text) > 100 or "{" in text:
        return False
    names = re.findall(r"(?<![\w.])[^\W\d]\w*", text)
    return names[0] in context.scope if names else bool(re.search(r"\d *[*+] *\d", text))


def _flag(text: str) -> bool:
    if not isinstance(answer := typed(text), Answer):
        raise Fault("bad-value", f"'{text}' is neither true nor false", hint="write true or false")
    return bool(answer)


def _number(text: str) -> float:
    if not isinstance(number := typed(text.strip()), int | float):
        raise Fault("bad-value", f"'{text}' is not a number", hint="write digits, such as 2.5")
    return number + 0


def whole(text: str) -> int:
    number = typed(text.strip())
    if not isinstance(number, int | float) or number < 0 or number != int(number):
        raise Fault("bad-count", f"'{text}' is not a whole number", hint="write 0, 1, 2 and so on")
    return int(number)


def _length(text: str) -> float:
    limits.LENGTH.hold(abs(length := parse_length(text)))
    return length


def _size(text: str) -> tuple[float, float]:
    limits.LENGTH.hold(max(size := parse_size(text)))
    return size


def one_of(*words: str) -> Form:
    def parse(text: str) -> str:
        if (word := text.strip().lower()) not in words:
            hint = suggestion(usual_word(text, words), words)
            raise Fault("bad-value", f"'{text}' is not a choice here", hint=hint)
        return word

    return parsed(parse, {"anyOf": [{"enum": list(words)}, _TEMPLATED]})


def list_of(form: Form) -> Form:
    """A tuple. A single value stands for a list of one."""

    def read(node: Node, context: Context) -> tuple[Any, ...]:
        return tuple(form.read(item, context) for item in items_of(node))

    return Form(read, {"anyOf": [{"type": "array", "items": form.schema}, form.schema]})


def map_of(form: Form) -> Form:
    """A dict under names that the designer chooses. A faulty entry is reported and left out."""

    def read(node: Node, context: Context) -> dict[str, Any]:
        found = {}
        for key, entry in mapping(node).entries.items():
            try:
                found[key] = form.read(entry, context)
            except Fault as fault:
                context.findings.add(fault.at(entry.place).finding)
        return found

    return Form(read, {"type": ["object", "null"], "additionalProperties": form.schema})


def either(*schemas: dict[str, Any]) -> dict[str, Any]:
    """The schema of a value that may take any of several forms."""
    return {"anyOf": list(schemas)}


def unread(schema: dict[str, Any]) -> Form:
    """The node itself, for a reader that takes it further."""
    return Form(lambda node, _: node, schema)


# Templates in these are filled in as they are read.
TEXT = Form(lambda node, context: _template(node, context).text(context.scope), _SCALAR)
VALUE = Form(_value, {})
FLAG = parsed(_flag)
NUMBER = parsed(_number)
WHOLE = parsed(whole, {"type": ["integer", "string"], "minimum": 0})
LENGTH = parsed(_length)
SIZE = parsed(_size)
# These are kept, to be worked out for each item or seat.
TEMPLATE = Form(_template, _SCALAR)
EXPRESSION = Form(lambda node, _: Expression(unwrapped(scalar_text(node)), node.place), _SCALAR)
