"""A whole game, at one player count with one choice of options and variants."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.expressions import Scope
from punchboard.core.findings import Place
from punchboard.core.folder import Asset, Folder
from punchboard.core.values import Value
from punchboard.core.wording import titled
from punchboard.model.board import Board
from punchboard.model.component import Component
from punchboard.model.layout import Layout
from punchboard.model.rule import Rule
from punchboard.model.rulebook import Rulebook
from punchboard.model.setup import Step
from punchboard.model.table import Table


def name_in_templates(key: str) -> str:
    """What templates call the value, component, board or table with this id."""
    return key.replace("-", "_").replace(" ", "_")


class About(NamedTuple):
    """What the lid of the box says. `colour` is the accent of the rulebook and built-in faces."""

    name: str
    player_counts: tuple[int, ...] = (1,)
    tagline: str = ""
    designer: str = ""
    time: str = ""
    age: str = ""
    version: str = ""
    colour: str = "#27496d"
    language: str = "en"


class Option(NamedTuple):
    id: str
    choices: tuple[Value, ...]
    default: Value
    place: Place
    text: str = ""
    free: bool = False  # no choices were listed, so any value of the default's sort will do


class Variant(NamedTuple):
    id: str
    name: str
    text: str
    requires: tuple[str, ...]
    excludes: tuple[str, ...]
    place: Place


class Assumption(NamedTuple):
    """What the designer's text left open about `subject`, and what was chosen."""

    subject: str
    text: str
    place: Place


class FontFamily(NamedTuple):
    regular: Asset
    place: Place
    bold: Asset | None = None
    italic: Asset | None = None
    bold_italic: Asset | None = None


@dataclass(frozen=True)
class Game:
    """`scope` is what templates see: players, values, options, components, boards and tables."""

    about: About
    players: int
    chosen_options: Mapping[str, Value]
    chosen_variants: tuple[str, ...]
    options: Mapping[str, Option]
    variants: Mapping[str, Variant]
    values: Mapping[str, Value]
    value_labels: Mapping[str, str]
    tables: Mapping[str, Table]
    boards: Mapping[str, Board]
    components: Mapping[str, Component]
    layouts: Mapping[str, Layout]
    fonts: Mapping[str, FontFamily]
    icons: Mapping[str, Asset]
    rules: Mapping[str, Rule]
    setup: Mapping[str, Step]
    terms: Mapping[str, str]
    rulebook: Rulebook | None
    assumptions: tuple[Assumption, ...]
    scope: Scope
    folder: Folder
    place: Place

    def value_label(self, key: str) -> str:
        """What a table calls this value."""
        return self.value_labels.get(key) or titled(key)

    def ruling(self, assumption: Assumption) -> str:
        """The assumption's note, and then the rule that came of it."""
        rule = self.rules.get(assumption.subject)
        if rule and rule.text:
            return f"{assumption.text} *{rule.text.replace('*', '')}*"
        return assumption.text
