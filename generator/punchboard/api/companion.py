"""Works out the companion's text for the choices that players can make.

There are too many combinations to try them all. Each choice is tried alone, then together with
those that change the same passages. The page puts the rest together, passage by passage.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice
from typing import Any, BinaryIO, NamedTuple

from punchboard.api.companion_passages import Passage, Passages
from punchboard.api.load import LoadedGame
from punchboard.api.output import OutputFile
from punchboard.api.rulebook_sources import Sources
from punchboard.core.findings import Fault
from punchboard.core.values import Value, as_text
from punchboard.core.wording import titled
from punchboard.drawing.rulebook.facts import merged_order
from punchboard.writers.companion import write_companion

COMBINATIONS = 96
_TABS = ("setup", "rules", "pieces", "terms")
_PHRASES = (
    *("subtitle", "search", "found", "nothing_found", "your_game", "players", "variants"),
    *("requires", "excludes", "clear_ticks", "not_playable", "uncombined"),
    *(f"tab_{tab}" for tab in _TABS),
)

Choice = frozenset[int]
View = dict[str, Passage]


class Switch(NamedTuple):
    """A variant, or an option set to `value`. `needs` and `bars` number other switches."""

    name: str
    label: str
    value: "Value | None" = None
    needs: Choice = frozenset()
    bars: Choice = frozenset()


def companion_file(sources: Sources) -> OutputFile:
    loaded, words, passages = sources.job.loaded, sources.facts.words, Passages(sources)
    switches = _switches(loaded)
    views = _Views(loaded, switches, passages).worked_out()
    usual = views[loaded.game.players][frozenset()] or {}
    every = [usual, *(view for each in views.values() for view in each.values() if view)]
    keys = sorted(merged_order(every), key=lambda key: _TABS.index(key.partition("/")[0]))
    numbers: dict[Passage, int] = {}

    def number(view: View, key: str) -> int:
        return numbers.setdefault(view[key], len(numbers)) if key in view else -1

    def changes(view: View) -> dict[int, int]:
        return {
            n: number(view, key) for n, key in enumerate(keys) if view.get(key) != usual.get(key)
        }

    data: dict[str, Any] = {
        "words": {phrase: words(phrase) for phrase in _PHRASES},
        "players": loaded.game.players,
        "counts": {count: words("for_players", counts=str(count)) for count in views},
        "switches": [_switch_json(switch, loaded, passages) for switch in switches],
        "options": list(_options_json(loaded, switches)),
        "tabs": [key.partition("/")[0] for key in keys],
        "usual": [number(usual, key) for key in keys],
        "views": {
            count: {
                ",".join(map(str, sorted(choice))): None if view is None else changes(view)
                for choice, view in each.items()
            }
            for count, each in views.items()
        },
    }
    data["passages"] = list(numbers)

    def write(stream: BinaryIO) -> None:
        colours = sources.theme.accent, sources.theme.second
        write_companion(loaded.game.about, colours, data, passages.pictures, stream)

    return OutputFile("reference.html", write, what="The rules companion, for a phone")


def _switches(loaded: LoadedGame) -> list[Switch]:
    """What the command line left open."""
    game = loaded.game
    fixed = [game.variants[name] for name in game.chosen_variants]
    left_out = game.rulebook.leave_out if game.rulebook else ()
    free = [
        variant
        for name, variant in game.variants.items()
        if name not in left_out
        and not any(name == v.id or name in v.excludes or v.id in variant.excludes for v in fixed)
    ]
    numbers = {variant.id: n for n, variant in enumerate(free)}
    switches = []
    for variant in free:
        needed = [variant.id]
        for name in needed:
            needed += [n for n in game.variants[name].requires if n in numbers and n not in needed]
        barred = (v.id for v in free if v.id in variant.excludes or variant.id in v.excludes)
        needs, bars = (frozenset(numbers[n] for n in names) for names in (needed[1:], barred))
        switches.append(Switch(variant.id, variant.name, None, needs, bars))
    for name, option in game.options.items():
        others = [c for c in option.choices if c != option.default and name not in loaded.options]
        rivals = frozenset(range(len(switches), len(switches) + len(others)))
        for value in others:
            label = f"{titled(name)}: {as_text(value)}"
            switches.append(Switch(name, label, value, bars=rivals - {len(switches)}))
    return switches


def _switch_json(switch: Switch, loaded: LoadedGame, passages: Passages) -> dict[str, Any]:
    variant = loaded.game.variants[switch.name] if switch.value is None else None
    return {
        "label": switch.label,
        "variant": variant is not None,
        "text": passages.text(variant.text) if variant else "",
        "needs": sorted(switch.needs),
        "bars": sorted(switch.bars),
    }


def _options_json(loaded: LoadedGame, switches: list[Switch]) -> Iterator[dict[str, Any]]:
    for name, option in loaded.game.options.items():
        own = {
            as_text(s.value): n
            for n, s in enumerate(switches)
            if s.name == name and s.value is not None
        }
        if own:
            choices = [(text, own.get(text)) for text in map(as_text, option.choices)]
            yield {"name": titled(name), "text": option.text, "choices": choices}


class _Views:
    """The game's passages by player count and choice. None marks what cannot be played."""

    def __init__(self, loaded: LoadedGame, switches: list[Switch], passages: Passages) -> None:
        self._loaded, self._switches, self._passages = loaded, switches, passages
        self._views: dict[int, dict[Choice, View | None]] = {n: {} for n in self._counts()}

    def worked_out(self) -> dict[int, dict[Choice, View | None]]:
        numbers = range(len(self._switches))
        for choice in self._legal([(), *((n,) for n in numbers)]):
            self._add(choice)
        groups = self._rivals()
        sizes = range(2, len(self._switches) + 1)
        clashing = (
            some for size in sizes for group in groups for some in combinations(group, size)
        )
        rest = (some for size in sizes for some in combinations(numbers, size))
        # Passages such as `{% if a and b %}` change only in combination, so small games try all.
        spare = COMBINATIONS
        for choice in self._legal(islice(chain(clashing, rest if len(numbers) < 8 else ()), 5_000)):
            if spare >= len(self._views):
                spare -= self._add(choice)
        return self._views

    def _counts(self) -> list[int]:
        loaded, counts = self._loaded, set(self._loaded.player_counts)
        for switch in self._switches:
            if switch.value is None and not loaded.players:
                try:
                    edition = loaded.design.edition((*loaded.variants, switch.name))
                except Fault:
                    continue
                counts.update(edition.about.player_counts)
        return sorted(counts)

    def _legal(self, choices: Iterable[tuple[int, ...]]) -> Iterator[Choice]:
        for some in choices:
            choice = frozenset(some).union(*(self._switches[n].needs for n in some))
            if not any(self._switches[n].bars & choice for n in choice):
                yield choice

    def _add(self, choice: Choice) -> int:
        """Returns how many views were new."""
        chosen = [self._switches[n] for n in sorted(choice)]
        variants = (*self._loaded.variants, *(s.name for s in chosen if s.value is None))
        options = {s.name: s.value for s in chosen if s.value is not None}
        missing = [count for count, views in self._views.items() if choice not in views]
        for count in missing:
            try:
                view = self._passages.of(self._loaded.at(count, options, variants))
            except Fault:
                view = None
            self._views[count][choice] = view
        return len(missing)

    def _rivals(self) -> list[tuple[int, ...]]:
        """Each set of switches that change one passage."""
        changers: dict[str, set[int]] = {}
        for views in self._views.values():
            for number, switch in enumerate(self._switches):
                before, after = views.get(switch.needs), views.get(switch.needs | {number})
                before = before or views[frozenset()]
                for key in {**before, **after} if before and after else ():
                    if before and after and before.get(key) != after.get(key):
                        changers.setdefault(key, set()).add(number)
        return sorted({tuple(sorted(group)) for group in changers.values() if len(group) > 1})
