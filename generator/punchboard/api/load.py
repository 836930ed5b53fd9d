"""Opens a game, and gives it at any player count and choice of options."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product
from os import PathLike
from pathlib import Path

from punchboard.core.findings import Findings
from punchboard.core.limits import Limit
from punchboard.core.values import Value, as_text, typed
from punchboard.model.game import Game
from punchboard.model.kit import kit_of
from punchboard.reading.design import open_design

AnyPath = str | PathLike[str]

CASES = Limit(
    2_000, "combinations of player counts and options", "fix some with --players or --option"
)


class LoadedGame:
    """A game's files, with the player count, options and variants that the user fixed."""

    def __init__(
        self,
        path: Path,
        players: int | None,
        options: Mapping[str, Value],
        variants: tuple[str, ...],
        allow: tuple[Path, ...],
        sheet: str | None,
        lang: str | None,
    ) -> None:
        self.path = path
        self.players = players
        self.options = options
        self.variants = variants
        self.allow = allow
        self.sheet = sheet
        self.lang = lang
        self.file_findings = Findings()
        self.design = open_design(path, self.file_findings, allow=allow, sheet=sheet, lang=lang)
        self.findings = Findings(self.file_findings)
        self.game = self.at(findings=self.findings)

    def __repr__(self) -> str:
        return f"<LoadedGame {self.name!r} from {self.path}>"

    @property
    def name(self) -> str:
        return self.game.about.name

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The one that was fixed, or else all that the game takes."""
        return (self.players,) if self.players else self.game.about.player_counts

    @cached_property
    def kit(self) -> Game:
        """The game with enough of each piece for every player count that was not ruled out."""
        smaller = [self.at(count) for count in self.player_counts if count != self.game.players]
        return kit_of([*smaller, self.game])

    def at(
        self,
        players: int | None = None,
        options: Mapping[str, Value] | None = None,
        variants: Iterable[str] | None = None,
        findings: Findings | None = None,
    ) -> Game:
        """The game under other choices. What is not given stays as the user fixed it."""
        return self.design.game(
            Findings() if findings is None else findings,
            players=self.players if players is None else players,
            options={**self.options, **(options or {})},
            variants=self.variants if variants is None else tuple(variants),
        )

    def choices(self) -> Iterator[tuple[int, dict[str, Value]]]:
        """Every player count with every choice of the options that the user left open."""
        free = {
            name: option.choices
            for name, option in self.game.options.items()
            if name not in self.options
        }
        CASES.hold(len(self.player_counts) * math.prod(map(len, free.values())), self.game.place)
        for players in self.player_counts:
            for chosen in product(*free.values()):
                yield players, dict(zip(free, chosen, strict=True))

    def with_variants(self, variants: Iterable[str]) -> "LoadedGame":
        return LoadedGame(
            self.path,
            self.players,
            self.options,
            tuple(variants),
            self.allow,
            self.sheet,
            self.lang,
        )


def load(
    path: AnyPath = ".",
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    variants: Iterable[str] = (),
    *,
    allow: Iterable[AnyPath] = (),
    sheet: str | None = None,
    lang: str | None = None,
) -> LoadedGame:
    """Read a folder, a manifest or a bare spreadsheet.

    Raises `Fault` if there is no game to read. Lesser faults wait for `check`.
    """
    chosen = {
        name: typed(str(value).lower() if isinstance(value, bool) else as_text(value))
        for name, value in (options or {}).items()
    }
    names = (variants,) if isinstance(variants, str) else tuple(variants or ())
    return LoadedGame(Path(path), players, chosen, names, tuple(map(Path, allow)), sheet, lang)
