"""The fields that a designer gives to spaces, links and kinds; some of them steer the drawing."""

from typing import Any

from punchboard.core.colours import parse_colour
from punchboard.core.findings import Fault
from punchboard.core.geometry import Point
from punchboard.core.values import Value
from punchboard.model.board_shapes import SHAPES
from punchboard.reading.context import Context
from punchboard.reading.field_names import key_field
from punchboard.reading.forms import (
    FLAG,
    LENGTH,
    NUMBER,
    SIZE,
    TEXT,
    VALUE,
    Form,
    list_of,
    mapping,
    one_of,
    parsed,
)
from punchboard.reading.nodes import ListNode, Node, ScalarNode
from punchboard.reading.translations import as_translation, in_language

Fields = dict[str, Value]
# The board works these out, and rules rely on them.
_FIXED = ("id", "site", "row", "column", "ring")


def _colour(text: str) -> Any:
    if not text.strip():
        hint = 'put a colour that starts with # in quotes: "#cc2222"'
        raise Fault("bad-colour", "the colour is blank", hint=hint)
    return parse_colour(text)


def _colour_name(text: str) -> str:
    if text != "none":
        _colour(text)
    return text


def _point(node: Node, context: Context) -> Point:
    if not isinstance(node, ListNode) or len(node.items) != 2:
        hint = "write [across, down], such as [40, 25]"
        raise Fault("bad-value", "a point needs two numbers", node.place, hint)
    return LENGTH.read(node.items[0], context), LENGTH.read(node.items[1], context)


def _positive(node: Node, context: Context) -> float:
    if (length := LENGTH.read(node, context)) < 0.1:
        raise Fault("bad-value", "this length is too small to draw", node.place, "give millimetres")
    return float(length)


COLOUR = parsed(_colour)
POINT = Form(_point, {"type": "array", "minItems": 2, "maxItems": 2})
POSITIVE = Form(_positive, LENGTH.schema)
_DRAWN_WITH = {
    "fill": parsed(_colour_name),
    "ink": parsed(_colour_name),
    "shape": one_of(*SHAPES),
    "size": SIZE,
    "at": POINT,
    "outline": list_of(POINT),
    "rim": FLAG,
    "label": TEXT,
}
_LINKS_DRAWN_WITH = {
    "colour": parsed(_colour_name),
    "line": one_of("solid", "dashed", "dotted", "double", "none"),
    "width": POSITIVE,
    "bend": NUMBER,
    "one_way": FLAG,
    "label": TEXT,
}


def _fields_form(forms: dict[str, Form], fixed: tuple[str, ...] = ()) -> Form:
    def read(node: Node, context: Context) -> Fields:
        if isinstance(node, ScalarNode) and not node.is_null:
            return {"kind": VALUE.read(node, context)}
        written = mapping(node)
        given = in_language(written, context, prose=("name", "label", "text"))
        fields: Fields = {}
        for key, entry in given.entries.items():
            name = key_field(key.lower())
            name = "colour" if name == "color" and "colour" in forms else name
            try:
                if name in fixed:
                    message = f"the board works out each space's '{name}' itself"
                    raise Fault("bad-board", message, hint="call this field something else")
                fields[name] = forms.get(name, VALUE).read(entry, context)
                if entry is not (original := written.entries[key]):
                    fields[name] = as_translation(fields[name], VALUE.read(original, context))
            except Fault as fault:
                context.findings.add(fault.at(given.places[key]).finding)
        return fields

    known = {name: form.schema for name, form in forms.items()}
    return Form(read, {"type": ["object", "string", "number", "null"], "properties": known})


# A single word stands for `{kind: word}`.
SPACE_FIELDS = _fields_form(_DRAWN_WITH, _FIXED)
LINK_FIELDS = _fields_form(_LINKS_DRAWN_WITH)
