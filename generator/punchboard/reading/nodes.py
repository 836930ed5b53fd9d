"""A YAML or JSON document as typed, where every value knows its file and line."""

from dataclasses import dataclass
from typing import TypeAlias

from punchboard.core.findings import Place
from punchboard.core.values import Value, typed


@dataclass(frozen=True, slots=True)
class ScalarNode:
    """`text` is exactly as typed. `plain` means that it had no quotes.

    A `block` follows a `|` or `>`, so its text starts one line below its place.
    """

    text: str
    place: Place
    plain: bool = True
    block: bool = False

    @property
    def is_null(self) -> bool:
        return self.plain and self.text in ("", "~", "null")


@dataclass(frozen=True, slots=True)
class ListNode:
    items: tuple["Node", ...]
    place: Place


@dataclass(frozen=True, slots=True)
class MapNode:
    """`places` says where each key stands."""

    entries: dict[str, "Node"]
    places: dict[str, Place]
    place: Place

    def with_entry(self, key: str, node: "Node", place: Place) -> "MapNode":
        return MapNode({**self.entries, key: node}, {**self.places, key: place}, self.place)

    def without(self, key: str) -> "MapNode":
        entries = {name: node for name, node in self.entries.items() if name != key}
        return MapNode(entries, self.places, self.place)


Node: TypeAlias = ScalarNode | ListNode | MapNode


def is_null(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.is_null


def items_of(node: Node) -> tuple[Node, ...]:
    """A list's items. Anything else stands for a list of one."""
    return node.items if isinstance(node, ListNode) else (node,)


def value_of(node: Node) -> Value:
    """The node's content without its places. Templates stay as text."""
    if isinstance(node, ScalarNode):
        return "" if node.is_null else typed(node.text)
    if isinstance(node, ListNode):
        return tuple(value_of(item) for item in node.items)
    return {key: value_of(entry) for key, entry in node.entries.items()}
