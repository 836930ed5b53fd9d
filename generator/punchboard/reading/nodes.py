"""A YAML or JSON document as typed, where every value knows its file and line."""

from dataclasses import dataclass
from typing import TypeAlias

from punchboard.core.findings import Place
from punchboard.core.values import Value, typed


@dataclass(frozen=True, slots=True)
class ScalarNode:
    """`text` is exactly as typed. `plain` means that it had no quotes."""

    text: str
    place: Place
    plain: bool = True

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


Node: TypeAlias = ScalarNode | ListNode | MapNode


def value_of(node: Node) -> Value:
    """The node's content without its places. Templates stay as text."""
    if isinstance(node, ScalarNode):
        return typed(node.text)
    if isinstance(node, ListNode):
        return tuple(value_of(item) for item in node.items)
    return {key: value_of(entry) for key, entry in node.entries.items()}
