"""Gives spaces their fields: a space's own win over its area's, its kind's and the default."""

from punchboard.core.findings import Fault
from punchboard.core.values import as_text, typed
from punchboard.core.wording import titled
from punchboard.model.board import Area
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.space_fields import SPACE_FIELDS, Fields
from punchboard.reading.context import Context, layered
from punchboard.reading.forms import TEXT, list_of, mapping
from punchboard.reading.keys import Given
from punchboard.reading.nodes import MapNode, Node

# In `kinds` these describe the kind in the key, so its spaces do not take them.
_OF_THE_KIND = ("name", "text")


def furnish(plan: Plan, given: Given, context: Context) -> None:
    for key, read in (("areas", _area), ("spaces", _own_fields)):
        section = mapping(given[key]) if key in given else MapNode({}, {}, given.node.place)
        for name, node in section.entries.items():
            try:
                read(plan, name, node, context)
            except Fault as fault:
                context.findings.add(fault.at(section.places[name]).finding)
    default, kinds = given.get("default", {}), given.get("kinds", {})
    for id, space in plan.spaces.items():
        if space.site == "space":
            fields = {**default, **space.fields}
            of_kind = kinds.get(as_text(fields.get(given.get("colour_by", "kind"))), {})
            fields |= {k: v for k, v in of_kind.items() if k not in _OF_THE_KIND} | {**space.fields}
            plan.spaces[id] = space._replace(fields=fields)


def _own_fields(plan: Plan, names: str, node: Node, context: Context) -> None:
    fields = SPACE_FIELDS.read(node, context)
    for id in plan.select(names, node.place):
        plan.give(id, fields)
        plan.spaces[id] = plan.spaces[id]._replace(place=node.place)


def _area(plan: Plan, id: str, node: Node, context: Context) -> None:
    fields: Fields = {}
    if isinstance(node, MapNode):
        rest = dict(node.entries)
        if "spaces" not in rest:
            hint = f"write `{id}: [A1, B1]`, or add `spaces: A1-C2`"
            raise Fault("missing-key", f"the area '{id}' has no spaces", node.place, hint)
        members = rest.pop("spaces")
        fields = SPACE_FIELDS.read(MapNode(rest, node.places, node.place), context)
        node = members
    name = fields.pop("name", titled(id))
    label = as_text(fields.pop("label", name))
    names = list_of(TEXT).read(node, context)
    spaces = tuple(dict.fromkeys(one for name in names for one in plan.select(name, node.place)))
    for space in spaces:
        earlier = plan.spaces[space].fields.get("area", ())
        areas = (*earlier, typed(id)) if isinstance(earlier, tuple) else (earlier, typed(id))
        plan.give(space, {**fields, "area": areas if len(areas) > 1 else areas[0]})
    if spaces:
        plan.areas.append(Area(id, label, spaces))


def complete(plan: Plan, given: Given, context: Context) -> None:
    """Give every space every field, blank where it has none, and then its label."""
    cells = [space for space in plan.spaces.values() if space.site == "space"]
    names = dict.fromkeys(name for space in cells for name in space.fields)
    for space in cells:
        fields = {n: space.fields.get(n, "") for n in names if n not in ("at", "outline")}
        fields["rim"] = bool(fields.get("rim"))
        if "label" in given and "label" not in space.fields:
            try:
                fields["label"] = given["label"].text(layered(fields, context.scope)) or " "
            except Fault as fault:
                context.findings.add(fault.finding)
        elif space.fields.get("label") == "":
            fields["label"] = " "  # asked to be blank, unlike a label that is merely missing
        plan.spaces[space.id] = space._replace(fields=fields)
