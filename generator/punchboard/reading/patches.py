"""Applies a variant's `set` to the manifest's nodes, sharing every node that it leaves alone."""

import re
from collections.abc import Sequence

from punchboard.core import limits
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.wording import nearest, suggestion
from punchboard.model.game import name_in_templates
from punchboard.reading.items import NAME_FIELDS
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, is_null

_GENERATED = ("source", "each", "from_spaces")


def patched(root: MapNode, changes: MapNode, findings: Findings) -> MapNode:
    """`root` with each dotted path set. A path that leads nowhere is reported and skipped."""
    for path, value in changes.entries.items():
        place = changes.places[path]
        try:
            limits.NESTING.hold(path.count("."), place)
            if path.partition(".")[0] in ("variants", "format"):
                hint = "set a value, a component or a rule instead"
                raise Fault("bad-value", f"a variant cannot set {path}", place, hint)
            _warn_of_slip(root, changes, path, findings)
            root = _Patch(value, place).in_mapping(root, (), path.split("."))
        except Fault as fault:
            findings.add(fault.finding)
    return root


def _warn_of_slip(root: MapNode, changes: MapNode, path: str, findings: Findings) -> None:
    """A new value that nothing uses, named much like an old one, changes nothing in the game."""
    section, _, name = path.partition(".")
    known = _known(root.entries.get(section))
    if section != "values" or "." in name or name in known or is_null(changes.entries[path]):
        return
    word = re.compile(rf"\b{re.escape(name_in_templates(name))}\b")
    if (near := nearest(name, known)) and not _mentions(root, word):
        message = f"this adds a value '{name}' that the manifest never uses"
        findings.warning("unknown-name", message, changes.places[path], f"did you mean '{near}'?")


def _mentions(node: Node, word: re.Pattern[str]) -> bool:
    if isinstance(node, ScalarNode):
        return bool(word.search(node.text))
    inner = node.items if isinstance(node, ListNode) else node.entries.values()
    return any(_mentions(entry, word) for entry in inner)


def _names(item: Node) -> list[str]:
    """What a path may call a list's item: its name, else its first field."""
    if isinstance(item, MapNode):
        keys = [key for key in NAME_FIELDS if key in item.entries]
        keys = keys or [key for key in item.entries if key != "count"][:1]
        return [
            name
            for key in keys
            if isinstance(entry := item.entries[key], ScalarNode)
            for name in _names(entry)
        ]
    return [item.text] if isinstance(item, ScalarNode) else []


def _known(node: Node | None) -> list[str]:
    if isinstance(node, ListNode):
        return [name for item in node.items for name in _names(item)]
    return list(node.entries) if isinstance(node, MapNode) else []


def _step(steps: Sequence[str], known: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The next name and the steps after it. A name may have dots of its own, as `Dr. No` does."""
    for length in range(len(steps), 1, -1):
        if (name := ".".join(steps[:length])) in known:
            return name, steps[length:]
    return steps[0], steps[1:]


class _Patch:
    """One value on its way down one path. `above` is the part of the path already walked."""

    def __init__(self, value: Node, place: Place) -> None:
        self._value = value
        self._place = place
        self._removes = is_null(value)

    def _missing(self, above: tuple[str, ...], name: str, known: Sequence[str]) -> Fault:
        message = f"{'.'.join(above) or 'the game'} has no '{name}'"
        return Fault("unknown-name", message, self._place, suggestion(name, dict.fromkeys(known)))

    def _mapping_of(self, key: str | None = None, entry: Node | None = None) -> MapNode:
        empty = MapNode({}, {}, self._place)
        return empty.with_entry(key, entry, self._place) if key and entry else empty

    def _in(self, node: Node, above: tuple[str, ...], steps: Sequence[str]) -> Node:
        if isinstance(node, ListNode):
            return self._in_list(node, above, steps)
        if isinstance(node, ScalarNode):
            return self.in_mapping(self._long_form(node, above), above, steps)
        return self.in_mapping(node, above, steps)

    def _long_form(self, node: ScalarNode, above: tuple[str, ...]) -> MapNode:
        """The mapping that a lone value is short for, as `Scout: 3` is for `Scout: {count: 3}`."""
        if node.is_null:
            return self._mapping_of()
        if above[-2:-1] in (("items",), ("changes",)):
            return self._mapping_of("count", node)
        if above[-1] == "source":
            return self._mapping_of("file", node)
        short_for = {"values": "value", "options": "default", "rules": "text", "terms": "text"}
        if len(above) == 2 and above[0] in short_for:
            return self._mapping_of(short_for[above[0]], node)
        message = f"{'.'.join(above)} is one value, with nothing inside it to set"
        raise Fault("bad-value", message, self._place, f"set {'.'.join(above)} itself")

    def in_mapping(self, node: MapNode, above: tuple[str, ...], steps: Sequence[str]) -> MapNode:
        if len(above) == 2 and above[0] == "components" and self._is_generated(node, steps):
            return self._change(node, above, steps[1:])
        name, rest = _step(steps, list(node.entries))
        # An id must exist before a path can go through it; other keys are made on the way.
        is_id = len(above) == 1 or above[-1:] == ("items",)
        if name not in node.entries and (self._removes or (rest and is_id)):
            raise self._missing(above, name, list(node.entries))
        if rest:
            inner = self._in(node.entries.get(name, self._mapping_of()), (*above, name), rest)
            return node.with_entry(name, inner, node.places.get(name, self._place))
        if self._removes:
            return node.without(name)
        return node.with_entry(name, self._value, self._place)

    def _in_list(self, node: ListNode, above: tuple[str, ...], steps: Sequence[str]) -> ListNode:
        known = _known(node)
        name, rest = _step(steps, known)
        if name not in known:
            if rest or self._removes:
                raise self._missing(above, name, known)
            return ListNode((*node.items, self._item(name, None, above)), node.place)
        items = []
        for item in node.items:
            if name not in _names(item):
                items.append(item)
            elif rest:
                named = item if isinstance(item, MapNode) else self._mapping_of("name", item)
                items.append(self.in_mapping(named, (*above, name), rest))
            elif not self._removes:
                items.append(self._item(name, item, above))
        return ListNode(tuple(items), node.place)

    def _item(self, name: str, old: Node | None, above: tuple[str, ...]) -> Node:
        """The whole item that the value stands for. Among `items`, a lone value is a count."""
        named = self._mapping_of("name", ScalarNode(name, self._place, plain=False))
        value = self._value
        if isinstance(value, MapNode) and name not in _names(value):
            return MapNode(named.entries | value.entries, named.places | value.places, value.place)
        if isinstance(value, ScalarNode) and above[-1] == "items":
            return (old if isinstance(old, MapNode) else named).with_entry(
                "count", value, self._place
            )
        return value

    def _is_generated(self, component: MapNode, steps: Sequence[str]) -> bool:
        """Whether the path names an item that only a file, a board or `each` can give."""
        if steps[0] != "items" or len(steps) < 2:
            return False
        known = _known(component.entries.get("items"))
        generates = any(key in component.entries for key in _GENERATED)
        return generates and _step(steps[1:], known)[0] not in known

    def _change(self, component: MapNode, above: tuple[str, ...], steps: Sequence[str]) -> MapNode:
        """The component with the value filed under `changes`, to be applied once rows are read."""
        changes = component.entries.get("changes")
        changes = changes if isinstance(changes, MapNode) else self._mapping_of()
        if len(steps) > 1 and steps[-1].isidentifier():
            name = ".".join(steps[:-1])
            old = changes.entries.get(name, self._mapping_of())
            old = (
                self._long_form(old, (*above, "changes", name))
                if isinstance(old, ScalarNode)
                else old
            )
            fields = old if isinstance(old, MapNode) else self._mapping_of()
            change: Node = fields.with_entry(steps[-1], self._value, self._place)
        else:
            name = ".".join(steps)
            change = (
                self._item(name, None, above) if isinstance(self._value, MapNode) else self._value
            )
        return component.with_entry(
            "changes", changes.with_entry(name, change, self._place), self._place
        )
