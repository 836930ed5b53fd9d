"""Reads YAML and JSON into nodes, leaving every value as it was typed."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset
from punchboard.reading import yaml_slips
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, is_null, items_of
from punchboard.reading.remembered import remembered

YAML_SUFFIXES = (".yaml", ".yml", ".json")

_SURROGATE_PAIR = r"(?i)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})"
_CHARACTERS_PER_VALUE = 200  # so that repeating a long text counts for more than a short one


class _Anchored(NamedTuple):
    node: Node
    values: int
    depth: int


def read_yaml(asset: Asset, findings: Findings) -> Node:
    """The file's one document. Raises `Fault`."""
    from punchboard.reading.text_file import read_text

    def read(found: Findings) -> Node:
        return parse_yaml(read_text(asset, found), asset.name, found)

    return remembered(asset, "yaml", findings, read)


def parse_yaml(text: str, file: str, findings: Findings) -> Node:
    """The one document in `text`, which came from `file`. Raises `Fault`."""
    import yaml

    if file.lower().endswith(".json"):
        # JSON spells an emoji as two escapes, which YAML does not join.
        text = re.sub(_SURROGATE_PAIR, _joined, text)
        text = re.sub(r"(?m)^[ \t]*//.*", "", text)
    text = yaml_slips.as_copied(text)
    lines = text.split("\n")
    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return _Composer(events, lines, file, findings).document()
    except (yaml.YAMLError, UnicodeError) as error:
        raise yaml_slips.explain(error, lines, file) from None


def _joined(pair: re.Match[str]) -> str:
    return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")


class _Composer:
    """Builds nodes from the parser's events, counting what aliases would expand to."""

    def __init__(self, events: Iterator[Any], lines: list[str], file: str, findings: Findings):
        self._events = events
        self._lines = lines
        self._file = file
        self._findings = findings
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._deepest = 0
        self._last = Place(file, 1)

    def document(self) -> Node:
        documents = [
            self._node(next(self._events), 0)
            for event in self._events
            if type(event).__name__ == "DocumentStartEvent"
        ]
        filled = [node for node in documents if not is_null(node)]
        if len(filled) > 1:
            message = "a second document starts here, and it would be ignored"
            raise Fault("bad-yaml", message, filled[1].place, "remove the `---` line above it")
        return filled[0] if filled else ScalarNode("", Place(self._file, 1))

    def _place(self, event: Any) -> Place:
        if (line := event.start_mark.line + 1) != self._last.line:
            self._last = Place(self._file, line)
        return self._last

    def _line(self, mark: Any) -> str:
        return self._lines[mark.line] if mark.line < len(self._lines) else ""

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        limits.YAML_VALUES.hold(self._values, place)
        if depth > self._deepest:
            self._deepest = depth
            limits.NESTING.hold(depth, place)

    def _node(self, event: Any, depth: int, key_place: Place | None = None) -> Node:
        kind, place = type(event).__name__, self._place(event)
        if kind == "AliasEvent":
            return self._alias(event.anchor, depth, place)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            message = f"text that starts with '{event.tag[:20]}' needs quotes"
            self._findings.error("needs-quotes", message, place, "put the whole text in quotes")
        values, deepest = self._values, self._deepest
        self._deepest = 0
        self._count(1, depth, place)
        node: Node
        if kind == "ScalarEvent":
            node = self._scalar(event, place)
        elif kind == "SequenceStartEvent":
            items = (self._node(item, depth + 1) for item in self._until("SequenceEndEvent"))
            node = ListNode(tuple(items), key_place or place)
        else:
            node = self._mapping(event, depth, key_place or place)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                node, self._values - values, self._deepest - depth
            )
        self._deepest = max(deepest, self._deepest)
        return node

    def _until(self, end: str) -> Iterator[Any]:
        while type(event := next(self._events)).__name__ != end:
            yield event

    def _alias(self, name: str, depth: int, place: Place) -> Node:
        if name not in self._anchors:
            message = f"'*{name}' repeats something called &{name}, but nothing above has that name"
            raise Fault("bad-yaml", message, place, "put text that starts with * in quotes")
        node, values, height = self._anchors[name]
        self._count(values, depth + height, place)
        return node

    def _scalar(self, event: Any, place: Place) -> ScalarNode:
        text = event.value
        self._values += len(text) // _CHARACTERS_PER_VALUE
        if event.style:
            return ScalarNode(text, place, False, event.style in "|>")
        end = event.end_mark
        after = self._line(end)[end.column : end.column + 40]
        return ScalarNode(yaml_slips.unquoted(text, after, place, self._findings), place)

    def _mapping(self, start: Any, depth: int, place: Place) -> Node:
        entries: dict[str, Node] = {}
        places: dict[str, Place] = {}
        merged: list[MapNode] = []
        recovered = None
        for event in self._until("MappingEndEvent"):
            key = self._node(event, depth + 1)
            following = next(self._events)
            value = self._node(following, depth + 1, key.place)
            if not isinstance(key, ScalarNode):
                typed = self._line(start.start_mark)[start.start_mark.column :][:500]
                recovered = yaml_slips.bare_template(typed, key.place, self._findings)
            elif key.text == "<<" and key.plain:
                merged += _merged(value)
            elif key.text in entries:
                self._findings.add(yaml_slips.repeated(key, places[key.text]))
            elif start.flow_style and self._lacks_colon(event, value) and _has_values(entries):
                self._findings.add(yaml_slips.cut_at_comma(key))
            else:
                entries[key.text], places[key.text] = value, key.place
        if merged:
            self._values += sum(len(other.entries) for other in merged)
            entries, places = _with_merged(entries, places, merged)
        return recovered or MapNode(entries, places, place)

    def _lacks_colon(self, key: Any, value: Node) -> bool:
        if not (isinstance(value, ScalarNode) and value.plain and not value.text):
            return False
        end = key.end_mark
        return not self._line(end)[end.column : end.column + 40].lstrip().startswith(":")


def _has_values(entries: dict[str, Node]) -> bool:
    return bool(entries) and not is_null(entries[next(reversed(entries))])


def _merged(node: Node) -> list[MapNode]:
    others = items_of(node)
    mappings = [other for other in others if isinstance(other, MapNode)]
    if len(mappings) < len(others):
        raise Fault("bad-yaml", "`<<` copies keys and values", node.place, "write `<<: *name`")
    return mappings


def _with_merged(
    entries: dict[str, Node], places: dict[str, Place], merged: list[MapNode]
) -> tuple[dict[str, Node], dict[str, Place]]:
    """A mapping's own keys win over merged ones, and an earlier merge over a later one."""
    shared: dict[str, Node] = {}
    shared_places: dict[str, Place] = {}
    for other in merged:
        for key, entry in other.entries.items():
            if key not in shared:
                shared[key], shared_places[key] = entry, other.places[key]
    return shared | entries, shared_places | places
