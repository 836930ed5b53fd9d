"""Reads `values`: the numbers and words that rules, setup, faces and rulebook share."""

from typing import Any

from punchboard.core.findings import Fault
from punchboard.core.values import Value
from punchboard.core.wording import spans
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, VALUE, either, mapping, unread
from punchboard.reading.keys import ASSUMED, Key, Keys
from punchboard.reading.nodes import MapNode, Node, ScalarNode
from punchboard.reading.ranges import parse_ranges

NAMED_VALUE = Keys(
    "a value",
    {
        "value": Key(VALUE, "The value, or a template over earlier values."),
        "by_players": Key(
            unread({"type": "object"}), "A value for each player count: {2: 4, 3: 3, 4-5: 2}."
        ),
        "text": Key(TEXT, "What the value is for."),
        "assumed": ASSUMED,
    },
)
_MARKS = ("value", "by_players", "assumed", "by_player", "by-players", "by players", "byplayers")
_LONGEST_LABEL = 40
VALUE_SCHEMA = either(
    NAMED_VALUE.schema,
    {"not": {"type": "object", "anyOf": [{"required": [mark]} for mark in _MARKS]}},
)


def read_value(key: str, node: Node, context: Context) -> Any:
    """One value at the context's player count. Raises `Fault`."""
    if not isinstance(node, MapNode) or not any(mark in node.entries for mark in _MARKS):
        return VALUE.read(node, context)
    given = NAMED_VALUE.read(node, context)
    given.record_assumed(key, context)
    if "by_players" in given:
        return _by_players(key, mapping(given["by_players"]), given.get("value"), context)
    if "value" not in node.entries:
        message = f"{key} needs 'value' or 'by_players'"
        raise Fault("missing-key", message, node.place, "add `value:` with the number")
    return given.get("value", "")


def value_label(node: Node) -> str:
    """A value's `text`, if that is short and plain enough to stand in for its name."""
    if not isinstance(node, MapNode) or not any(mark in node.entries for mark in _MARKS):
        return ""
    entry = node.entries.get("text")
    text = entry.text.strip().removesuffix(".") if isinstance(entry, ScalarNode) else ""
    return text if len(text) <= _LONGEST_LABEL and "{" not in text else ""


def _by_players(key: str, rows: MapNode, otherwise: "Value | None", context: Context) -> Value:
    counts = context.about.player_counts
    rows_at: dict[int, list[str]] = {}
    for label in rows.entries:
        try:
            ranges = parse_ranges(label)
        except Fault as fault:
            raise fault.at(rows.places[label]) from None
        for count in counts:
            if any(low <= count <= (count if high is None else high) for low, high in ranges):
                rows_at.setdefault(count, []).append(label)
    if twice := [count for count in counts if len(rows_at.get(count, ())) > 1]:
        first, second, *_ = rows_at[twice[0]]
        message = f"{key} has two values for {spans(twice)} players: under {first} and {second}"
        hint = "give each player count one value"
        context.findings.error("table-overlap", message, rows.places[second], hint, players=twice)
    players = context.scope["players"]
    if otherwise is not None and players not in rows_at:
        return otherwise
    if otherwise is None and (gaps := [count for count in counts if count not in rows_at]):
        message = f"{key} has no value for {spans(gaps)} players"
        hint = f"add `{gaps[0]}:` with its value, or change `players`"
        context.findings.error("table-gap", message, rows.place, hint, players=gaps)
    if not rows_at:
        return 0
    # Across a gap the nearest row stands in, so that the gap is the only finding.
    nearest = min(rows_at, key=lambda count: abs(count - players))
    value: Value = VALUE.read(rows.entries[rows_at[nearest][0]], context)
    return value
