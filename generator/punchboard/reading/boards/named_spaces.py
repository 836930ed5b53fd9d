"""Spaces that are listed by name, or named by the rolls of dice."""

import math
from itertools import combinations_with_replacement, product

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.reading.boards.plan import Plan
from punchboard.reading.context import Context
from punchboard.reading.forms import FLAG, TEXT, list_of, mapping
from punchboard.reading.keys import Given
from punchboard.reading.nodes import ListNode, MapNode, ScalarNode
from punchboard.reading.plain_dice import parse_dice, roll_name


def _rolls(dice: str, in_order: bool, place: Place) -> list[str]:
    if not (parsed := parse_dice(dice)):
        raise Fault("bad-value", f"'{dice}' is not a roll of dice", place, "write 2d6 or 3d6, say")
    count, sides = parsed
    limits.SPACES.hold(math.comb(sides + count - 1, count) if in_order else sides**count, place)
    faces = range(1, sides + 1)
    rolls = (
        combinations_with_replacement(faces, count) if in_order else product(faces, repeat=count)
    )
    return [roll_name(roll, sides) for roll in rolls]


def add_named_spaces(plan: Plan, given: Given, context: Context) -> None:
    """Make the spaces that `spaces` names. Their fields stay in it, to be given out later."""
    if "spaces" not in given:
        return
    node = given["spaces"]
    if isinstance(node, ListNode):
        node = _as_mapping(node, context)
    entries, places = dict(mapping(node).entries), mapping(node).places
    if "rolls" in entries:
        in_order = "sorted" in entries and FLAG.read(entries.pop("sorted"), context)
        for dice in list_of(TEXT).read(entries.pop("rolls"), context):
            for roll in _rolls(dice, in_order, places["rolls"]):
                plan.add(roll, {"dice": dice}, places["rolls"])
    for name in entries:
        if "," not in name and name not in plan.spaces:
            plan.add(name, {}, places[name])
    given["spaces"] = MapNode(entries, places, node.place)


def _as_mapping(node: ListNode, context: Context) -> MapNode:
    """A list of names, or of fields with an `id` or `name` among them, under those names."""
    found = MapNode({}, {}, node.place)
    for item in node.items:
        fields = MapNode({}, {}, item.place) if isinstance(item, ScalarNode) else mapping(item)
        rest = dict(fields.entries)
        named = item if isinstance(item, ScalarNode) else rest.pop("id", rest.get("name"))
        if named is None:
            raise Fault("missing-key", "this space has no name", item.place, "add `id:` or `name:`")
        if (name := TEXT.read(named, context)) in found.entries:
            hint = "give each space a name of its own"
            raise Fault("bad-board", f"there are two spaces called '{name}'", item.place, hint)
        found.entries[name] = MapNode(rest, fields.places, item.place)
        found.places[name] = item.place
    return found
