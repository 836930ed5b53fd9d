"""Items on their way from a file to the model, with templates still to be filled in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.sandbox.budget import BUDGET, weigh
from punchboard.core.values import typed
from punchboard.model.component import Item
from punchboard.reading.context import Context
from punchboard.reading.field_names import key_field
from punchboard.reading.forms import VALUE, WHOLE
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, is_null, value_of

_NODES = (ScalarNode, ListNode, MapNode)
_MOST_FAULTS = 200
_STEPS_PER_ITEM = 50


class Sketch(NamedTuple):
    """A field or count that is still a node holds a template. `counts` multiply.

    `item` is the row that it came from, which serves as it is where nothing is added to it.
    """

    fields: Mapping[str, Any]
    counts: tuple[int | Node, ...]
    place: Place
    item: Item | None = None


def is_templated(node: Node) -> bool:
    if isinstance(node, ScalarNode):
        return "{{" in node.text or "{%" in node.text
    return any(
        map(is_templated, node.items if isinstance(node, ListNode) else node.entries.values())
    )


def sketch_of(
    node: Node, named: Mapping[str, str] | None = None, place: Place | None = None
) -> Sketch:
    """The item that a mapping of fields, or a bare count, describes. `named` is what names it."""
    fields: dict[str, Any] = {field: typed(text) for field, text in (named or {}).items()}
    counts: tuple[Node, ...] = ()
    if isinstance(node, MapNode):
        for key, entry in node.entries.items():
            if key == "count":
                counts = () if is_null(entry) else (entry,)
            else:
                fields[key_field(key)] = entry if is_templated(entry) else value_of(entry)
    elif not is_null(node):
        counts = (node,)
    return Sketch(fields, counts, place or node.place)


class _ItemScope(Mapping[str, Any]):
    """An item's fields, each filled in when it is first wanted, over the game's own names."""

    def __init__(self, fields: dict[str, Any], context: Context) -> None:
        self.fields = fields
        self.context = replace(context, scope=self)
        self._outer = context.scope
        self._filling: list[str] = []

    def __contains__(self, name: object) -> bool:
        return name in self.fields or name in self._outer

    def __iter__(self) -> Iterator[str]:
        return iter({**dict.fromkeys(self.fields), **dict.fromkeys(self._outer)})

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, name: str) -> Any:
        # In `cost: "{{ cost }}"` the template means the game's value, as it does for a blank.
        outer = name in self._filling[-1:] or self.fields.get(name, "") == ""
        if name not in self.fields or (outer and name in self._outer):
            return self._outer[name]
        return self.filled(name)

    def filled(self, name: str) -> Any:
        node = self.fields[name]
        if not isinstance(node, _NODES):
            return node
        if name in self._filling:
            circle = " needs ".join([*self._filling[self._filling.index(name) :], name])
            hint = "give one of these fields a plain value"
            raise Fault("limit", f"these fields go round in a circle: {circle}", node.place, hint)
        limits.FIELD_CHAIN.hold(len(self._filling), node.place)
        self._filling.append(name)
        try:
            self.fields[name] = VALUE.read(node, self.context)
        finally:
            self._filling.pop()
        return self.fields[name]


def finish(
    sketches: Sequence[Sketch], shared: Sketch, context: Context
) -> tuple[list[Item], list[str]]:
    """The items, each with every field, and those fields. `shared` fills in what an item lacks."""
    blank: dict[str, Any] = {}
    for sketch in sketches:
        if not sketch.fields.keys() <= blank.keys():
            blank.update(dict.fromkeys(sketch.fields, ""))
    blank.update(dict.fromkeys(shared.fields, ""))
    limits.CELLS.hold(len(sketches) * len(blank), shared.place)
    scope = _ItemScope({}, context)
    items: list[Item] = []
    characters, faults, steps_before = 0, 0, BUDGET.lifetime_steps
    for sketch in sketches:
        if (
            sketch.item
            and not shared.fields
            and len(sketch.fields) == len(blank)
            and (sketch.counts or not shared.counts)
        ):
            items.append(sketch.item)
            continue
        fields = scope.fields = {**blank, **sketch.fields}
        for name, value in shared.fields.items():
            if fields[name] == "":
                fields[name] = value
        copies = 1
        try:
            for name in [name for name, value in fields.items() if isinstance(value, _NODES)]:
                characters += weigh(scope.filled(name))
            for count in sketch.counts or shared.counts:
                copies *= count if isinstance(count, int) else WHOLE.read(count, scope.context)
        except Fault as fault:
            faults += 1
            if fault.finding.code == "limit" or faults > _MOST_FAULTS:
                raise
            context.findings.add(fault.finding)
            fields = {name: "" if isinstance(v, _NODES) else v for name, v in fields.items()}
        limits.FILLED_TEXT.hold(characters, sketch.place)
        limits.PIECES.hold(copies, sketch.place)
        steps = BUDGET.lifetime_steps - steps_before
        limits.COMPONENT_STEPS.hold(steps - _STEPS_PER_ITEM * len(items), sketch.place)
        items.append(Item(fields, copies, sketch.place))
    return items, list(blank)
