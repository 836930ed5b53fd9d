"""Gathers a component's items from `items`, `each`, `source` and `from_spaces`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.values import Value, as_text
from punchboard.core.wording import suggestion
from punchboard.model.component import Item
from punchboard.model.game import Assumption
from punchboard.reading.context import Context
from punchboard.reading.each import combinations
from punchboard.reading.forms import TEXT, VALUE, either, mapping, unread
from punchboard.reading.keys import Given, Key, Keys
from punchboard.reading.nodes import ListNode, MapNode, Node, is_null, value_of
from punchboard.reading.sketches import Sketch, finish, is_templated, sketch_of
from punchboard.reading.sources import WHERE, read_sources, selected

NAME_FIELDS = ("name", "title", "card_name", "card", "label", "id")
_NOT_QUITE_COUNT = ("qty", "quantity", "copies", "counts", "cuont", "conut", "coutn", "cout")

SPACES = Keys(
    "from_spaces",
    {
        "board": Key(TEXT, "The board whose spaces become items.", required=True),
        "where": Key(WHERE, "Only the spaces whose fields match."),
        "site": Key(TEXT, "space, corner or edge. The default is space."),
    },
)
FROM_SPACES = unread(either({"type": "string"}, SPACES.schema))


class Contents(NamedTuple):
    items: Sequence[Item]
    fields: Sequence[str]
    headings: Mapping[str, str]
    name_field: str | None


def read_contents(subject: str, given: Given, context: Context) -> Contents:
    """Items in the order in which their keys stand. Raises `Fault`."""
    sketches: list[Sketch] = []
    headings: dict[str, str] = {}
    name_field = None
    for key, node in given.items():
        if key == "items":
            sketches += _listed(subject, node, context)
        elif key == "each":
            sketches += combinations(node, Sketch({}, (), node.place), context)
        elif key == "from_spaces":
            sketches += _spaces(node, context)
        elif key == "source":
            for source in read_sources(node, context):
                sketches += source.sketches
                headings = {**source.headings, **headings}
                name_field = name_field or source.name_field
        limits.PIECES.hold(len(sketches), given.place(key))
    shared = (
        sketch_of(mapping(given["fields"]))
        if "fields" in given
        else Sketch({}, (), given.node.place)
    )
    if "count" in given:
        shared = shared._replace(counts=(given["count"],))
    if not any(key in given.node.entries for key in ("items", "each", "from_spaces", "source")):
        counts = shared.counts or (given.get("total", 1),)
        sketches = [Sketch({}, counts, given.node.place)]
    name_field = given.get("name_field") or name_field or _name_field([*sketches, shared])
    if "changes" in given:
        sketches = _changed(sketches, mapping(given["changes"]), name_field, subject, context)
    items, fields = finish(sketches, shared, context)
    if name_field and name_field not in fields:
        if "name_field" in given:
            message, hint = f"{subject} has no field '{name_field}'", suggestion(name_field, fields)
            context.findings.error("unknown-name", message, given.place("name_field"), hint)
        name_field = None
    return Contents(items, fields, headings, name_field)


def _name_field(sketches: Sequence[Sketch]) -> str | None:
    fields = {field.lower(): field for sketch in sketches for field in sketch.fields}
    return next((fields[field] for field in NAME_FIELDS if field in fields), None)


def _listed(subject: str, node: Node, context: Context) -> list[Sketch]:
    entries: list[tuple[Node, dict[str, str], Place]] = []
    if isinstance(node, MapNode):
        entries = [(entry, {"name": key}, node.places[key]) for key, entry in node.entries.items()]
    elif isinstance(node, ListNode):
        entries = _list_entries(node)
    elif not node.is_null:
        hint = "write a list such as [Scout, Tower], or {Scout: 3}; for a file, use `source:`"
        raise Fault("bad-value", "a list of items belongs here", node.place, hint)
    sketches = []
    for entry, named, place in entries:
        if isinstance(entry, MapNode):
            sketches += _described(subject, entry, named, place, context)
        elif named:
            sketches.append(sketch_of(entry, named, place))
        elif isinstance(entry, ListNode):
            hint = "write an item as {name: Scout, count: 2}"
            context.findings.error("bad-value", "an item cannot be a list", place, hint)
        elif not entry.is_null:
            sketches.append(
                Sketch({"name": entry if is_templated(entry) else value_of(entry)}, (), place)
            )
        limits.PIECES.hold(len(sketches), place)
    return sketches


def _list_entries(node: ListNode) -> list[tuple[Node, dict[str, str], Place]]:
    """`- Scout: 3` is three Scouts, where nothing suggests that `Scout` is a field."""
    uses = Counter(key for item in node.items if isinstance(item, MapNode) for key in item.entries)
    all_differ = len(uses) == uses.total() == len(node.items) > 1
    entries: list[tuple[Node, dict[str, str], Place]] = []
    for item in node.items:
        entries.append((item, {}, item.place))
        if isinstance(item, MapNode) and len(item.entries) == 1:
            [(key, count)] = item.entries.items()
            is_count = isinstance(value_of(count), int) or is_templated(count)
            is_name = uses[key] == 1 and key not in (*NAME_FIELDS, "count", "each")
            if is_count and is_name and (all_differ or not key.islower()):
                entries[-1] = count, {"name": key}, item.place
    return entries


def _described(
    subject: str, node: MapNode, named: dict[str, str], place: Place, context: Context
) -> list[Sketch]:
    if "assumed" in node.entries:
        text = TEXT.read(node.entries["assumed"], context)
        context.assumptions.append(Assumption(subject, text, node.places["assumed"]))
        node = node.without("assumed")
    for key, entry in node.entries.items():
        if "count" not in node.entries and key.lower() in ("count", *_NOT_QUITE_COUNT):
            message = f"'{key}' is read as a field, so there is one copy of this item"
            context.findings.warning("unknown-key", message, entry.place, "did you mean 'count'?")
        elif ":" in key and is_null(entry):
            message, hint = f"'{key}' has no space after its colon", "put a space after the colon"
            context.findings.error("bad-yaml", message, node.places[key], hint)
    if "each" not in node.entries:
        return [sketch_of(node, named, place)]
    return combinations(
        node.entries["each"], sketch_of(node.without("each"), named, place), context
    )


def _spaces(node: Node, context: Context) -> list[Sketch]:
    given: Mapping[str, Value]
    given = (
        SPACES.read(node, context)
        if isinstance(node, MapNode)
        else {"board": VALUE.read(node, context)}
    )
    key = as_text(given["board"])
    if key not in context.boards:
        hint = suggestion(key, context.boards)
        raise Fault("unknown-name", f"there is no board '{key}'", node.place, hint)
    sketches = [
        Sketch({"name": space.id, **space.fields, "space": space.id}, (), node.place)
        for space in context.boards[key].spaces.values()
        if space.site == given.get("site", "space")
    ]
    return selected(sketches, given.get("where"), key, node.place)


def _changed(
    sketches: list[Sketch], changes: MapNode, name_field: str | None, subject: str, context: Context
) -> list[Sketch]:
    """The sketches with some altered, removed or added by name."""
    field = name_field or next((field for sketch in sketches for field in sketch.fields), "name")
    names = [as_text(sketch.fields.get(field, "")) for sketch in sketches]
    kept = []
    for name, sketch in zip(names, sketches, strict=True):
        if (change := changes.entries.get(name)) is None:
            kept.append(sketch)
        elif not is_null(change):
            new = sketch_of(change)
            fields = {field if key == "name" else key: value for key, value in new.fields.items()}
            kept.append(
                Sketch({**sketch.fields, **fields}, new.counts or sketch.counts, sketch.place)
            )
    known = dict.fromkeys(names)
    for name, change in changes.entries.items():
        if name not in known and isinstance(change, MapNode) and "name" in change.entries:
            kept.append(sketch_of(change.without("name"), {field: name}))
        elif name not in known:
            message, hint = f"{subject} has no item '{name}'", suggestion(name, known)
            context.findings.error("unknown-name", message, changes.places[name], hint)
    return kept
