"""The top level of `game.yaml`: its keys, and the sections that stand in files of their own."""

from importlib import import_module
from typing import Any

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.model.game import Assumption
from punchboard.reading.about import ABOUT_KEYS
from punchboard.reading.components import COMPONENT
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, WHOLE, Form, either, list_of, map_of, mapping, unread
from punchboard.reading.keys import Key, Keys
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, items_of
from punchboard.reading.options import OPTIONS
from punchboard.reading.same_back import SAME_BACK
from punchboard.reading.tables import TABLE
from punchboard.reading.values import VALUE_SCHEMA
from punchboard.reading.variants import VARIANT
from punchboard.reading.yaml_file import YAML_SUFFIXES, read_yaml

TERM = Keys(
    "a term",
    {
        "text": Key(TEXT, "What the term means.", required=True),
        "name": Key(TEXT, "The term as it prints, where that differs from its key."),
    },
)
# Their readers are imported only for a game that has the section.
_LAZY = {
    "boards": ("boards.section", "BOARDS", "The boards, by id."),
    "seats": ("seats", "SEATS", "Unequal sides, with how many players each takes."),
    "rules": ("rules", "RULES", "The rules, by id: words, each with at most one test."),
    "setup": ("setup.section", "SETUP", "The steps of the setup, in order."),
    "layouts": ("layouts", "LAYOUTS", "How faces are drawn, by name."),
    "fonts": ("fonts_and_icons", "FONTS", "Font files, by name."),
    "icons": ("fonts_and_icons", "ICONS", "A folder of icons, or icon files by name."),
    "rulebook": ("rulebook.section", "RULEBOOK", "The rulebook: a Markdown file."),
}


def section_form(name: str) -> Form:
    module, constant, _ = _LAZY[name]
    form: Form = getattr(import_module(f"punchboard.reading.{module}"), constant)
    return form


def _terms(node: Node, context: Context) -> dict[str, str]:
    terms = {}
    for key, entry in mapping(node).entries.items():
        try:
            if isinstance(entry, MapNode):
                given = TERM.read(entry, context)
                terms[given.get("name", key)] = given["text"]
            else:
                terms[key] = TEXT.read(entry, context)
        except Fault as fault:
            context.findings.add(fault.finding)
    return terms


def _assumed(node: Node, context: Context) -> None:
    subjects = [(context.about.name, entry) for entry in items_of(node)]
    for subject, entry in node.entries.items() if isinstance(node, MapNode) else subjects:
        context.assumptions.append(Assumption(subject, TEXT.read(entry, context), entry.place))


def _by_id(schema: dict[str, Any]) -> Form:
    return unread(map_of(unread(schema)).schema)


TERMS = Form(_terms, _by_id(either(TEXT.schema, TERM.schema)).schema)
GAME_ASSUMED = Form(_assumed, either(list_of(TEXT).schema, map_of(TEXT).schema))
SECTIONS = {
    "options": Key(unread(OPTIONS.schema), "Choices that players make before they start."),
    "values": Key(_by_id(VALUE_SCHEMA), "Numbers that rules, setup, faces and rulebook share."),
    "tables": Key(_by_id(TABLE.schema), "Results to look up by a number, a roll or the players."),
    "components": Key(_by_id(COMPONENT.schema), "What is in the box, by id."),
    "terms": Key(unread(TERMS.schema), "The glossary: each term and its meaning."),
    "variants": Key(_by_id(VARIANT.schema), "Other ways to play, as changes to this file."),
    **{name: Key(unread({}), meaning) for name, (_, _, meaning) in _LAZY.items()},
}
MANIFEST = Keys(
    "a game",
    {
        "format": Key(WHOLE, "The version of this format: 1."),
        "$schema": Key(TEXT, "Where an editor finds the JSON Schema."),
        **ABOUT_KEYS,
        **SECTIONS,
        "same_back": Key(SAME_BACK, "Components that must look alike when face down."),
        "assumed": Key(unread(GAME_ASSUMED.schema), "What was left open, and what was chosen."),
    },
    prose=("tagline", "rulebook"),
)


def manifest_schema() -> dict[str, Any]:
    """The schema of the whole file, in which any section may be the name of another file."""
    included = {"type": "string", "pattern": r"\.(ya?ml|json|YA?ML|JSON)$"}
    schema = MANIFEST.schema
    for name, key in SECTIONS.items():
        own = section_form(name).schema if name in _LAZY else key.form.schema
        files = list_of(unread(included)).schema
        schema["properties"][name] = {**either(own, files), "description": key.meaning}
    return schema


def with_sections_read_in(root: MapNode, context: Context) -> MapNode:
    """The manifest with each section that names YAML files replaced by what they hold."""
    for name, node in root.entries.items():
        if name in SECTIONS and _names_files(node):
            try:
                section = _included(name, node, (root.place.file,), context)
                root = root.with_entry(name, section, root.places[name])
            except Fault as fault:
                context.findings.add(fault.finding.spoiling(name))
                root = root.without(name)
    return root


def _names_files(node: Node) -> bool:
    if isinstance(node, ListNode):
        return bool(node.items) and all(
            isinstance(i, ScalarNode) and _names_files(i) for i in node.items
        )
    return isinstance(node, ScalarNode) and node.text.lower().endswith(YAML_SUFFIXES)


def _included(name: str, node: Node, trail: tuple[str, ...], context: Context) -> Node:
    if isinstance(node, ListNode):
        return _joined([_included(name, item, trail, context) for item in node.items], context)
    asset = context.folder.find(TEXT.read(node, context), node.place, context.findings)
    if asset.name in trail:
        message = f"these files name each other in a circle: {' > '.join([*trail, asset.name])}"
        raise Fault("limit", message, node.place, f"write the {name} out in one of them")
    limits.NESTING.hold(len(trail), node.place)
    section = read_yaml(asset, context.findings)
    # People often move a section to its own file with its heading still on top.
    if isinstance(section, MapNode) and list(section.entries) == [name]:
        inner = section.entries[name]
        nested = isinstance(inner, MapNode) and all(
            isinstance(e, MapNode) for e in inner.entries.values()
        )
        section = (
            inner
            if nested or name in ("values", "options", "terms") or _names_files(inner)
            else section
        )
    if isinstance(section, ScalarNode) and _names_files(section):
        return _included(name, section, (*trail, asset.name), context)
    return section


def _joined(parts: list[Node], context: Context) -> MapNode:
    joined = MapNode({}, {}, parts[0].place)
    for part in map(mapping, parts):
        for key, entry in part.entries.items():
            if key in joined.entries:
                message = f"'{key}' is given twice, here and at {joined.places[key]}"
                hint = "remove one, or give it another name"
                context.findings.error("duplicate-key", message, part.places[key], hint)
            else:
                joined.entries[key], joined.places[key] = entry, part.places[key]
    return joined
