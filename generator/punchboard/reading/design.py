"""A design: a game's files, from which a game is read for any players, options and variants."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.core.expressions import Template
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset, Folder
from punchboard.core.sandbox.budget import BUDGET
from punchboard.core.values import Value
from punchboard.core.wording import spans, titled
from punchboard.model.component import Component
from punchboard.model.game import About, Assumption, Game, Option, Variant
from punchboard.reading.about import about_of, require_known_format
from punchboard.reading.bare_deck import read_bare_deck
from punchboard.reading.context import Context
from punchboard.reading.game_file import find_game_file
from punchboard.reading.manifest import GAME_ASSUMED, MANIFEST, TERMS, with_sections_read_in
from punchboard.reading.nodes import MapNode, ScalarNode
from punchboard.reading.options import OPTIONS, choose_options
from punchboard.reading.patches import patched
from punchboard.reading.readings import Readings
from punchboard.reading.sections import Sections
from punchboard.reading.translations import suffixes, with_untranslated_gathered
from punchboard.reading.variants import Recipe, in_order, read_recipes, report_conflicts
from punchboard.reading.yaml_file import YAML_SUFFIXES, read_yaml


class Edition(NamedTuple):
    """The manifest with some variants applied. They may change the players and the options."""

    about: About
    options: Mapping[str, Option]
    chosen: tuple[str, ...]
    sections: Mapping[str, Any]
    findings: Findings
    assumptions: Sequence[Assumption]


class Design:
    """Files are read once. Each further game rereads only what depends on what changed."""

    def __init__(self, root: MapNode, context: Context, deck: Component | None = None) -> None:
        self.folder = context.folder
        self._root = root
        self._context = context
        self._deck = deck and (deck, deck.collection())
        self._readings = Readings()
        self._editions: dict[tuple[str, ...], Edition] = {}
        self._recipes: dict[str, Recipe] = {}
        if "variants" in root.entries:
            self._recipes = (
                self._readings.read("variants", root.entries["variants"], context, read_recipes)
                or {}
            )
        self.variants = {key: recipe.variant for key, recipe in self._recipes.items()}
        self.about, self.options, *_ = self.edition()

    @property
    def files(self) -> frozenset[Path]:
        """The files and folders found so far."""
        return self.folder.files

    def edition(self, variants: Iterable[str] = ()) -> Edition:
        """Raises a `Fault` for a variant that the game does not have."""
        chosen = in_order(list(variants), self._recipes)
        if chosen not in self._editions:
            self._editions[chosen] = self._read_edition(chosen)
        return self._editions[chosen]

    def _read_edition(self, chosen: tuple[str, ...]) -> Edition:
        context = replace(self._context, findings=Findings(self._context.findings), assumptions=[])
        report_conflicts(chosen, self._recipes, context.findings)
        root = self._root
        for key in chosen:
            root = with_sections_read_in(
                patched(root, self._recipes[key].changes, context.findings), context
            )
            context.assumptions.extend(self._recipes[key].assumptions)
        given = MANIFEST.read(root, context)
        about = about_of(given, context.lang)
        options = Sections(given, context, self._readings).read("options", OPTIONS) or {}
        return Edition(about, options, chosen, given, context.findings, context.assumptions)

    def game(
        self,
        findings: Findings,
        players: int | None = None,
        options: Mapping[str, Value] | None = None,
        variants: Iterable[str] = (),
    ) -> Game:
        """The game, by default at its largest player count.

        Raises a `Fault` for a player count, option or variant that the game does not have.
        """
        BUDGET.new_game()
        edition = self.edition(variants)
        counts = edition.about.player_counts
        if players is not None and players not in counts and "players" in edition.sections:
            message = f"{edition.about.name} is not for {players} players"
            raise Fault("usage", message, hint=f"it takes {spans(counts)}")
        context = Context(
            self.folder,
            Findings(edition.findings),
            {"players": players or max(counts)},
            list(edition.assumptions),
            about=edition.about,
            lang=self._context.lang,
        )
        game = self._read_game(edition, choose_options(edition.options, options or {}), context)
        findings.extend(with_untranslated_gathered(context.findings, edition.about.language))
        return game

    def _read_game(self, edition: Edition, options: dict[str, Value], context: Context) -> Game:
        sections = Sections(edition.sections, context, self._readings)
        for key, value in options.items():
            sections.define(key, value, "option", edition.options[key].place)
        values = sections.values()
        sections.seats()
        tables = sections.tables()
        sections.boards()
        sections.components()
        sections.share_backs()
        if self._deck:
            sections.add_component(*self._deck)
        if context.findings.ok and not (context.components or context.boards):
            hint = "add `components:` with a deck, or `boards:` with a board"
            context.findings.error(
                "missing-key", "the game has no component or board", self._root.place, hint
            )
        sections.read("assumed", GAME_ASSUMED)
        context = replace(context, scope=sections.scope)
        return Game(
            about=edition.about,
            players=context.scope["players"],
            chosen_options=options,
            chosen_variants=edition.chosen,
            options=edition.options,
            variants={key: self._worded(key, edition, context) for key in self.variants},
            values=values,
            value_labels=sections.value_labels(),
            tables=tables,
            boards=context.boards,
            components=context.components,
            terms=sections.read("terms", TERMS) or {},
            rules=sections.rules(),
            setup=sections.read("setup") or {},
            layouts=sections.layouts(),
            fonts=sections.read("fonts") or {},
            icons=sections.read("icons") or {},
            rulebook=sections.read("rulebook"),
            assumptions=tuple(dict.fromkeys(context.assumptions)),
            scope=context.scope,
            folder=self.folder,
            place=self._root.place,
        )

    def _worded(self, key: str, edition: Edition, context: Context) -> Variant:
        """The variant with its text filled in from the values that it would give."""
        variant = self.variants[key]
        template = Template(variant.text, variant.place)
        if template.is_constant:
            return variant
        own = self.edition([*edition.chosen, key])
        scope = {**{name: option.default for name, option in own.options.items()}, **context.scope}
        aside = replace(context, findings=Findings(), assumptions=[], scope=scope, about=own.about)
        sections = Sections(own.sections, aside, self._readings)
        sections.values()
        try:
            return variant._replace(text=template.text(sections.scope))
        except Fault as fault:
            # It may name a component that only the variant adds.
            if key in edition.chosen:
                context.findings.add(fault.finding)
            return variant


def open_design(
    path: Path,
    findings: Findings,
    *,
    allow: Iterable[Path] = (),
    sheet: str | None = None,
    lang: str | None = None,
) -> Design:
    """The design in a folder, a manifest or a bare spreadsheet. Raises `Fault` if there is none."""
    file = find_game_file(path)
    folder = Folder(file.parent, allow)
    context = Context(folder, Findings(), lang=lang)
    try:
        if file.name.lower().endswith(YAML_SUFFIXES):
            design = _open_manifest(folder.find(file.name, Place(file.name), findings), context)
        else:
            design = _open_spreadsheet(folder.admit(file), sheet, context)
    except Fault:
        findings.extend(context.findings)
        raise
    findings.extend(found for found in design.edition().findings if found.code != "untranslated")
    return design


def _open_spreadsheet(asset: Asset, sheet: str | None, context: Context) -> Design:
    place = Place(asset.name)
    # The braces would make a template of the file's name.
    name = titled(Path(asset.name).stem.replace("{", "(").replace("}", ")"))
    root = MapNode({"name": ScalarNode(name, place, plain=False)}, {"name": place}, place)
    return Design(root, context, read_bare_deck(asset, sheet, context))


def _open_manifest(asset: Asset, context: Context) -> Design:
    root = read_yaml(asset, context.findings)
    if not isinstance(root, MapNode):
        hint = "start it with `name: My game`, then `components:`; `punchboard new` writes one"
        raise Fault("missing-key", f"{asset.name} does not describe a game", root.place, hint)
    if "format" in root.entries:
        require_known_format(root.entries["format"], context)
    if "name" not in root.entries:
        hint = "add `name:` with the game's name"
        context.findings.error("missing-key", "a game needs 'name'", root.place, hint)
        root = root.with_entry("name", ScalarNode("Untitled", root.place), root.place)
    language = root.entries.get("language")
    written_in = language.text if isinstance(language, ScalarNode) else context.about.language
    if context.lang and suffixes(context.lang)[0] == suffixes(written_in)[0]:
        context = replace(context, lang=None)
    return Design(with_sections_read_in(root, context), context)
