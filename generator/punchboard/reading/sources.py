"""Reads `source`: items from spreadsheets, YAML and JSON. Their text is never a template."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset
from punchboard.core.values import Answer, as_text, matches
from punchboard.core.wording import suggestion
from punchboard.reading.context import Context
from punchboard.reading.each import repeated
from punchboard.reading.field_names import column_field, field_meant
from punchboard.reading.forms import (
    TEXT,
    VALUE,
    WHOLE,
    Form,
    either,
    list_of,
    mapping,
    unread,
    whole,
)
from punchboard.reading.keys import Key, Keys
from punchboard.reading.nodes import ListNode, MapNode, Node, is_null, items_of, value_of
from punchboard.reading.remembered import remembered
from punchboard.reading.sketches import Sketch
from punchboard.reading.yaml_file import YAML_SUFFIXES, read_yaml

if TYPE_CHECKING:
    from punchboard.reading.spreadsheets.table import Rows

_COUNT_FIELDS = ("count", "qty", "quantity", "copies")


def _header(node: Node, context: Context) -> object:
    header = VALUE.read(node, context)
    if isinstance(header, tuple):
        return [as_text(name) for name in header]
    if isinstance(header, Answer) or header == "none":
        return header != "none" and bool(header)
    return WHOLE.read(node, context)


WHERE = Form(lambda node, context: VALUE.read(mapping(node), context), {"type": "object"})
SOURCE = Keys(
    "a source",
    {
        "file": Key(TEXT, "A CSV, TSV, XLSX, ODS, YAML or JSON file.", required=True),
        "sheet": Key(TEXT, "Which sheet of a workbook, or which key of a YAML or JSON file."),
        "header": Key(Form(_header, {}), "The row of column names, a list of names, or false."),
        "count": Key(TEXT, "The column that holds the number of copies, or none."),
        "encoding": Key(TEXT, "The file's encoding, such as windows-1252."),
        "separator": Key(TEXT, "What stands between the cells, such as ; or tab."),
        "where": Key(WHERE, "Only the rows whose fields match."),
        "each": Key(unread({"type": "object"}), "Every row again for each of these values."),
    },
)
SOURCES = unread(list_of(unread(either({"type": "string"}, SOURCE.schema))).schema)


class Source(NamedTuple):
    sketches: list[Sketch]
    headings: Mapping[str, str]
    name_field: str | None


def read_sources(node: Node, context: Context) -> list[Source]:
    """Each file that `source` names. Raises `Fault`."""
    sources, rows = [], 0
    for entry in items_of(node):
        sources.append(_source(entry, context))
        rows += len(sources[-1].sketches)
        limits.PIECES.hold(rows, entry.place)
    return sources


def read_spreadsheet(asset: Asset, findings: Findings, **how: Any) -> "Rows":
    from punchboard.reading.spreadsheets.table import read_rows

    return remembered(asset, repr(how), findings, lambda found: read_rows(asset, found, **how))


def _source(node: Node, context: Context) -> Source:
    how: dict[str, Any]
    how = (
        dict(SOURCE.read(node, context))
        if isinstance(node, MapNode)
        else {"file": TEXT.read(node, context)}
    )
    asset = context.folder.find(how.pop("file"), node.place, context.findings)
    where = how.pop("where", None)
    each = how.pop("each", None)
    try:
        if asset.name.lower().endswith(YAML_SUFFIXES):
            source = _records(asset, how, context.findings)
        else:
            rows = read_spreadsheet(asset, context.findings, **how)
            counted = rows.count_field is not None
            sketches = [
                Sketch(i.fields, (i.copies,) if counted else (), i.place, i) for i in rows.items
            ]
            source = Source(sketches, rows.headings, rows.name_field)
    except Fault as fault:
        raise fault.at(node.place) from None
    sketches = selected(source.sketches, where, asset.name, node.place)
    return source._replace(sketches=repeated(sketches, each, context) if each else sketches)


def _records(asset: Asset, how: Mapping[str, Any], findings: Findings) -> Source:
    """A list of mappings, or a mapping from each item's name to its count or fields."""
    node = _item_list(read_yaml(asset, findings), how.get("sheet"))
    entries: list[tuple[str | None, Node, Place]]
    if isinstance(node, MapNode):
        entries = [(key, entry, node.places[key]) for key, entry in node.entries.items()]
    elif isinstance(node, ListNode):
        entries = [(None, entry, entry.place) for entry in node.items]
    else:
        hint = "write a list of items, such as `- {name: Scout, count: 2}`"
        raise Fault("bad-value", f"{asset.name} holds no list of items", node.place, hint)
    count_fields = (column_field(how["count"]),) if "count" in how else _COUNT_FIELDS
    sketches, headings = [], {}
    for name, entry, place in entries:
        fields: dict[str, Any] = {} if name is None else {"name": name}
        count: Any = ""
        if isinstance(entry, MapNode):
            columns = {column_field(key): key for key in entry.entries}
            fields |= {field: value_of(entry.entries[key]) for field, key in columns.items()}
            count = next((fields.pop(field) for field in count_fields if field in fields), "")
            headings.update(columns)
        elif name is not None:
            count = value_of(entry)
        elif not is_null(entry):
            fields["name"] = value_of(entry)
        try:
            sketches.append(Sketch(fields, () if count == "" else (whole(as_text(count)),), place))
        except Fault as fault:
            findings.add(fault.at(place).finding)
    if "count" in how and count_fields[0] not in (*headings, "none", "false"):
        message = f"{asset.name} has no field '{how['count']}'"
        raise Fault("unknown-name", message, hint=suggestion(how["count"], headings))
    return Source(sketches, headings, None)


def _item_list(node: Node, key: str | None) -> Node:
    """The list under `key`, or under a file's only key, as in `{"cards": [...]}`."""
    entries = node.entries if isinstance(node, MapNode) else {}
    lists = [name for name, entry in entries.items() if isinstance(entry, ListNode)]
    if key is not None and key not in entries:
        raise Fault("unknown-name", f"the file has no '{key}'", hint=suggestion(key, entries))
    if key is None and len(lists) > 1:
        message = "the file holds several lists"
        raise Fault("bad-value", message, hint=f"pick one, such as `sheet: {lists[0]}`")
    return entries[key] if key is not None else entries[lists[0]] if lists else node


def selected(sketches: Sequence[Sketch], where: Any, subject: str, place: Place) -> list[Sketch]:
    """The sketches that match every field of `where`, and not what stands under its `not`."""
    kept = list(sketches)
    known = dict.fromkeys(field for sketch in sketches for field in sketch.fields) if where else {}
    for key, wanted in (where or {}).items():
        if key == "not" and isinstance(wanted, Mapping):
            unwanted = set(map(id, selected(sketches, wanted, subject, place)))
            kept = [sketch for sketch in kept if id(sketch) not in unwanted]
            continue
        field = field_meant(key, known) or key
        if sketches and field not in known:
            message = f"{subject} has no field '{key}'"
            raise Fault("unknown-name", message, place, suggestion(key, known))
        kept = [sketch for sketch in kept if matches(sketch.fields.get(field, ""), wanted)]
    return kept
