"""Reads one component: its kind, size, shape and items."""

from dataclasses import replace

from punchboard.core.expressions import Template
from punchboard.core.findings import Fault, Findings
from punchboard.core.wording import titled
from punchboard.model.component import Component
from punchboard.reading.context import Context
from punchboard.reading.forms import TEMPLATE, TEXT, WHOLE, map_of, one_of, unread
from punchboard.reading.items import FROM_SPACES, Contents, read_contents
from punchboard.reading.keys import ASSUMED, Given, Key, Keys
from punchboard.reading.kinds import KIND_KEYS, KINDS
from punchboard.reading.layout_keys import WITH
from punchboard.reading.nodes import Node, ScalarNode
from punchboard.reading.sizes import PIECE_SIZE, SHAPES, Size, bounding_size, is_regular
from punchboard.reading.sources import SOURCES
from punchboard.reading.translations import translate_items

_MAPPING = {"type": "object"}
# Keys whose values go into `Component.options` as they are.
_PASSED_ON = {
    "with": WITH,
    "names_spaces": Key(map_of(TEXT), "Fields that must name a space, as {field: board}."),
    **KIND_KEYS,
}

COMPONENT = Keys(
    "a component",
    {
        "kind": Key(one_of(*KINDS), "What sort of piece this is. The default is cards."),
        "name": Key(TEXT, "What the rulebook and the guide call it."),
        "text": Key(TEXT, "A sentence about it."),
        "size": Key(PIECE_SIZE, "63x88, 2.5x3.5in, one number, or a preset such as poker."),
        "shape": Key(one_of(*SHAPES), "The outline that is cut."),
        "total": Key(WHOLE, "The count that the rules state; it is checked against the items."),
        "items": Key(
            unread({"type": ["array", "object", "null"]}), "A list of items, or {name: count}."
        ),
        "each": Key(unread(_MAPPING), "An item for every combination of these fields' values."),
        "source": Key(SOURCES, "A spreadsheet, YAML or JSON file of items, or a list of them."),
        "from_spaces": Key(FROM_SPACES, "An item for each space of this board."),
        "count": Key(unread(WHOLE.schema), "The copies of each item that gives no count itself."),
        "fields": Key(unread(_MAPPING), "Fields for every item that leaves them blank."),
        "changes": Key(unread(_MAPPING), "New counts or fields for items, by name; null removes."),
        "name_field": Key(TEXT, "The field that names an item."),
        "front": Key(TEMPLATE, "The front's layout, or a template that gives one."),
        "back": Key(TEMPLATE, "The back's layout. Without one, the piece is one-sided."),
        "assumed": ASSUMED,
        **_PASSED_ON,
    },
)


def read_component(key: str, node: Node, context: Context) -> Component:
    """As much of the component as can be read, so that what names it is still checked."""
    given = COMPONENT.read(node, context)
    given.record_assumed(key, context)
    kind, name = given.get("kind", "cards"), given.get("name") or titled(key)
    shape, size = _outline(kind, given, context)
    found = Findings()
    try:
        contents = read_contents(key, given, replace(context, findings=found))
    except Fault as fault:
        found.add(fault.at(node.place).finding)
        contents = Contents((), (), {}, None)
    found.spoil([key])
    context.findings.extend(found)
    items, fields = translate_items(contents.items, contents.fields, key, context)
    return Component(
        id=key,
        name=name,
        kind=kind,
        shape=shape,
        size=size,
        items=tuple(items),
        fields=tuple(fields),
        place=node.place,
        options={option: given[option] for option in _PASSED_ON if option in given},
        headings={field: contents.headings.get(field, titled(field)) for field in fields},
        name_field=contents.name_field,
        # A total is not held against items that could not all be read.
        stated_total=given.get("total") if found.ok else None,
        total_place=given.place("total") if "total" in given else None,
        front=_layout(given, "front"),
        back=_layout(given, "back"),
        text=given.get("text", ""),
    )


def _layout(given: Given, side: str) -> Template | None:
    node = given.node.entries.get(side)
    return None if isinstance(node, ScalarNode) and node.is_null else given.get(side)


def _outline(kind: str, given: Given, context: Context) -> tuple[str, Size]:
    defaults = KINDS[kind]
    shape, size = given.get("shape", defaults.shape), given.get("size", defaults.size)
    if is_regular(shape) and "size" not in given:
        size = min(size), min(size)
    elif is_regular(shape) and "shape" not in given and size[0] != size[1]:
        shape = "rect"
    try:
        return shape, bounding_size(shape, size, given.place("size"))
    except Fault as fault:
        context.findings.add(fault.finding)
        return "rect", size
