"""Reads a manifest's sections in order, each seeing the names that earlier ones defined."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from punchboard.core import limits
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.sandbox.budget import weigh
from punchboard.core.values import Value
from punchboard.model.board import Board
from punchboard.model.collection import Collection
from punchboard.model.component import Component
from punchboard.model.game import name_in_templates
from punchboard.model.layout import Layout
from punchboard.model.rule import Rule
from punchboard.model.table import Table
from punchboard.reading.components import read_component
from punchboard.reading.context import Context
from punchboard.reading.forms import Form, mapping
from punchboard.reading.manifest import section_form
from punchboard.reading.nodes import MapNode, Node, is_null
from punchboard.reading.readings import Readings
from punchboard.reading.same_back import share_back, share_backs
from punchboard.reading.tables import read_table
from punchboard.reading.translations import in_language, report_sentences
from punchboard.reading.values import read_value, value_label

T = TypeVar("T")


def _boards(node: Node, context: Context) -> dict[str, tuple[Board, Collection]]:
    boards = section_form("boards").read(node, context)
    return {key: (board, board.collection()) for key, board in boards.items()}


def _component(key: str, node: Node, context: Context) -> tuple[Component, Collection]:
    component = read_component(key, node, context)
    return component, component.collection()


class Sections:
    """One pass over the sections, for one player count and choice of options.

    `scope` starts as the context's, and gains each name that is defined.
    """

    def __init__(self, nodes: Mapping[str, Any], context: Context, readings: Readings) -> None:
        self._nodes = nodes
        self.scope = dict(context.scope)
        self._context = replace(context, scope=self.scope)
        self._readings = readings
        self._defined = {"players": "the number of players"}

    def define(self, key: str, value: object, what: str, place: Place) -> None:
        """Give templates a name for `value`, unless something else has that name."""
        name = name_in_templates(key)
        if name in self._defined:
            message = (
                f"in templates and checks, '{name}' means {self._defined[name]}, not this {what}"
            )
            self._context.findings.warning("name-clash", message, place, "rename one of them")
        else:
            self._defined[name] = f"the {what} at {place}"
            self.scope[name] = value

    def read(self, name: str, form: Form | None = None) -> Any:
        """The section as its form reads it, or None if it is absent or faulty."""
        node = self._nodes.get(name)
        if node is None or is_null(node):
            return None
        context = replace(self._context, findings=Findings())
        section = self._readings.read(name, node, context, (form or section_form(name)).read)
        if isinstance(node, MapNode) and name in ("rules", "setup", "terms"):
            report_sentences(node, context)
        if isinstance(node, MapNode) and isinstance(section, dict):
            context.findings.spoil(key for key in node.entries if key not in section)
        self._context.findings.extend(context.findings)
        return section

    def values(self) -> dict[str, Value]:
        characters = 0

        def add(key: str, value: Value, place: Place) -> None:
            nonlocal characters
            characters += weigh(value)
            limits.FILLED_TEXT.hold(characters, place)
            self.define(key, value, "value", place)

        return self._each("values", read_value, add)

    def value_labels(self) -> dict[str, str]:
        node = self._nodes.get("values")
        entries = node.entries.items() if isinstance(node, MapNode) else ()
        return {key: label for key, entry in entries if (label := value_label(entry))}

    def tables(self) -> dict[str, Table]:
        return self._each(
            "tables", read_table, lambda key, table, place: self.define(key, table, "table", place)
        )

    def boards(self) -> None:
        for board, collection in (self.read("boards", Form(_boards, {})) or {}).values():
            self._context.boards[board.id] = board
            self.define(board.id, collection, "board", board.place)

    def components(self) -> None:
        pieces = 0

        def add(_key: str, read: tuple[Component, Collection], place: Place) -> None:
            nonlocal pieces
            pieces += max(read[0].total, len(read[0].items))
            limits.PIECES.hold(pieces, place)
            self.add_component(*read)

        self._each("components", _component, add)

    def add_component(self, component: Component, collection: Collection) -> None:
        self._context.components[component.id] = component
        self.define(component.id, collection, "component", component.place)

    def share_backs(self) -> None:
        try:
            if (node := self._nodes.get("same_back")) and not is_null(node):
                share_backs(node, self._context)
        except Fault as fault:
            self._context.findings.add(fault.finding)

    def rules(self) -> dict[str, Rule]:
        rules: dict[str, Rule] = self.read("rules") or {}
        for rule in rules.values():
            share_back(rule.same_back, rule.place, self._context)
        return rules

    def seats(self) -> None:
        if (seats := self.read("seats")) is not None:
            self.define("seats", seats, "list of sides", self._nodes["seats"].place)

    def layouts(self) -> Mapping[str, Layout]:
        from punchboard.reading.layouts import read_layouts

        read = partial(self._readings.read, "layouts", context=self._context, read=read_layouts)
        layouts = read(self._nodes.get("layouts"))
        return read_layouts(None, self._context) if layouts is None else layouts

    def _each(
        self,
        name: str,
        read: Callable[[str, Node, Context], T],
        add: Callable[[str, T, Place], None],
    ) -> dict[str, T]:
        """Read a section entry by entry, so that each can name those before it."""
        found: dict[str, T] = {}
        if name not in self._nodes:
            return found
        try:
            section = mapping(self._nodes[name])
            if name == "values":
                section = in_language(section, self._context)
            for key, node in section.entries.items():
                context = replace(self._context, findings=Findings())
                result = self._readings.read((name, key), node, context, partial(read, key))
                if result is None:
                    context.findings.spoil([key])
                self._context.findings.extend(context.findings)
                if result is not None:
                    add(key, result, section.places[key])
                    found[key] = result
                # Each further entry could take as long to refuse as this one did.
                if any(finding.code == "limit" for finding in context.findings):
                    self._context.findings.spoil(section.entries.keys() - found.keys())
                    break
        except Fault as fault:
            self._context.findings.add(fault.finding.spoiling(name))
        return found
