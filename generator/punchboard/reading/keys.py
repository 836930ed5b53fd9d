"""The keys that a part of the manifest takes. One table drives reading, the schema and the docs."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from punchboard.core.findings import Fault, Place
from punchboard.core.wording import nearest, suggestion
from punchboard.model.game import Assumption
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, Form, mapping
from punchboard.reading.nodes import MapNode, Node
from punchboard.reading.synonyms import usual_word
from punchboard.reading.translations import LANGUAGE_CODE, translated


class Key(NamedTuple):
    form: Form
    meaning: str
    required: bool = False


_MOST_UNKNOWN = 50
ASSUMED = Key(TEXT, "What the designer's text left open, and what was chosen.")


class Given(dict[str, Any]):
    """The keys that were given and read without fault."""

    def __init__(self, node: MapNode) -> None:
        super().__init__()
        self.node = node

    def place(self, key: str) -> Place:
        return self.node.places.get(key, self.node.place)

    def record_assumed(self, subject: str, context: Context) -> None:
        if text := self.get("assumed"):
            context.assumptions.append(Assumption(subject, text, self.place("assumed")))


class Keys(NamedTuple):
    """`subject` names the thing in messages: "a component". `prose` is what needs translating."""

    subject: str
    keys: Mapping[str, Key]
    prose: tuple[str, ...] = ("text", "name", "title")

    def read(self, node: Node, context: Context) -> Given:
        """Report each unknown or faulty key and go on. Raises only for a required key."""
        given, unknown = Given(self._respelt(mapping(node), context)), 0
        for name, entry in translated(given.node, self.keys, self.prose, context).items():
            if name not in self.keys:
                message = f"{self.subject} has no key '{name}'"
                # Suggestions are slow, and a file with this many strange keys is no manifest.
                unknown += 1
                if unknown > _MOST_UNKNOWN:
                    continue
                hint = suggestion(usual_word(name, self.keys), self.keys)
                if ":" in name:
                    hint = "put a space after the colon"
                context.findings.error("unknown-key", message, given.place(name), hint)
                continue
            try:
                given[name] = self.keys[name].form.read(entry, context)
            except Fault as fault:
                if self.keys[name].required:
                    raise
                context.findings.add(fault.at(entry.place).finding)
        for name, key in self.keys.items():
            if key.required and name not in given:
                hint = f"add `{name}:`. {key.meaning}"
                raise Fault("missing-key", f"{self.subject} needs '{name}'", node.place, hint)
        return given

    def _respelt(self, node: MapNode, context: Context) -> MapNode:
        """A plain slip is reported and read as it was meant, so that it is the only finding."""
        strange = [name for name in node.entries if name not in self.keys]
        for name in strange[:_MOST_UNKNOWN]:
            if re.search(f"_{LANGUAGE_CODE}$|:", name):
                continue
            meant = nearest(name, self.keys, likeness=0.75)
            if usual_word(name, self.keys) not in (name, meant):
                continue
            if meant and meant not in node.entries:
                message, hint = f"{self.subject} has no key '{name}'", f"did you mean '{meant}'?"
                context.findings.error("unknown-key", message, node.places[name], hint)
                node = node.without(name).with_entry(meant, node.entries[name], node.places[name])
        return node

    @property
    def schema(self) -> dict[str, Any]:
        return {
            "title": self.subject,
            "type": "object",
            "properties": {
                name: {**key.form.schema, "description": key.meaning}
                for name, key in self.keys.items()
            },
            "required": [name for name, key in self.keys.items() if key.required],
            "patternProperties": {f"^({'|'.join(self.keys)})_{LANGUAGE_CODE}$": {}},
            "additionalProperties": False,
        }

    @property
    def form(self) -> Form:
        return Form(self.read, self.schema)
