"""Keeps the last good view of a game while its files change. One thread at a time may use it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from punchboard.api.check import Report
from punchboard.api.load import LoadedGame, load
from punchboard.api.view import View
from punchboard.core.findings import Fault, Finding

_MOST_VIEWS = 4


class Choice(NamedTuple):
    """What a reader picked on the page."""

    players: int | None
    variants: tuple[str, ...]
    paper: str


class Stage:
    """`choices` are the arguments for `load` that were given on the command line."""

    def __init__(self, game: str, choices: Mapping[str, Any]) -> None:
        self._game = game
        self._choices = choices
        self._views: dict[Choice, tuple[int, View]] = {}

    def state(self, choice: Choice, revision: int, quick: bool) -> dict[str, Any]:
        """The game after change number `revision`. If it is `broken`, the last good state."""
        seen, view = self._views.get(choice, (None, None))
        if view and seen == revision:
            return view.state
        try:
            loaded = self._load(choice)
            if view and _has_lost_parts(loaded, view.loaded):
                return _broken(view, Report.of(loaded.findings).findings)
            if view and quick and (patched := view.patched(loaded)):
                return patched
            fresh = View(loaded, choice.paper)
        except Fault as fault:
            return _broken(view, (fault.finding,))
        self._views.pop(choice, None)
        self._views[choice] = revision, fresh
        for oldest in list(self._views)[:-_MOST_VIEWS]:
            del self._views[oldest]
        return fresh.state

    def view(self, choice: Choice) -> View | None:
        return self._views.get(choice, (None, None))[1]

    def svg(self, key: str) -> bytes | None:
        views = (view for _, view in reversed(self._views.values()))
        return next(filter(None, (view.svg(key) for view in views)), None)

    def _load(self, choice: Choice) -> LoadedGame:
        chosen = {"players": choice.players, "variants": choice.variants}
        return load(self._game, **{**self._choices, **chosen})


def _has_lost_parts(loaded: LoadedGame, earlier: LoadedGame) -> bool:
    """Whether an error has taken away a whole component or board that was there before."""

    def parts(each: LoadedGame) -> set[str]:
        filled = (name for name, part in each.game.components.items() if part.items)
        return {*filled, *each.game.boards}

    return not loaded.findings.ok and not parts(earlier) <= parts(loaded)


def _broken(view: View | None, findings: tuple[Finding, ...]) -> dict[str, Any]:
    errors = [finding.to_json() for finding in findings if finding.severity == "error"]
    return {**(view.state if view else {}), "broken": errors, "settled": True}
