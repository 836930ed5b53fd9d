"""One run over a game: the kit, its drawn pieces, and the findings so far."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from punchboard.api.conditions import read_conditions
from punchboard.api.load import LoadedGame
from punchboard.core.findings import Fault, Findings
from punchboard.core.values import matches
from punchboard.core.wording import suggestion
from punchboard.drawing.piece import Piece
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.press.settings import PrintSettings

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much is done, and how much there is."""


class Job:
    """`only` narrows the pieces and boards, as `ID` or `ID:FIELD=VALUE`."""

    def __init__(
        self,
        loaded: LoadedGame,
        findings: Findings,
        settings: PrintSettings | None = None,
        only: Iterable[str] = (),
        progress: Progress | None = None,
    ) -> None:
        self.loaded = loaded
        self.findings = findings
        self.settings = settings or PrintSettings()
        self.only = (only,) if isinstance(only, str) else tuple(only)
        self.progress: Progress = progress or (lambda label, done, total: None)
        self.game = _narrowed(loaded.kit, self.only) if self.only else loaded.kit
        self.studio = Studio(loaded.kit, findings)

    @cached_property
    def pieces(self) -> dict[str, list[Piece]]:
        from punchboard.drawing.kinds.pieces import draw_pieces

        printed = [component for component in self.game.components.values() if component.printed]
        drawn = {}
        for done, component in enumerate(printed):
            self.progress(f"Drawing {component.name}", done, len(printed))
            try:
                drawn[component.id] = draw_pieces(self.studio, component)
            except Fault as fault:
                self.findings.add(fault.at(component.place).finding)
        return drawn


def _narrowed(game: Game, only: Iterable[str]) -> Game:
    filters: dict[str, list[str]] = {}
    printed = [name for name, component in game.components.items() if component.printed]
    for choice in only:
        name, _, condition = choice.partition(":")
        if name in game.components and name not in printed and name not in game.boards:
            hint = "the guide lists it among the things to bring"
            raise Fault("usage", f"{name} is not printed", game.components[name].place, hint)
        if name not in printed and name not in game.boards:
            hint = suggestion(name, [*printed, *game.boards])
            raise Fault("usage", f"there is nothing called '{name}' to print", hint=hint)
        filters.setdefault(name, []).append(condition)
    return replace(
        game,
        components={
            name: _filtered(component, filters[name])
            for name, component in game.components.items()
            if name in filters
        },
        boards={name: board for name, board in game.boards.items() if name in filters},
    )


def _filtered(component: Component, conditions: list[str]) -> Component:
    """The component with no copies of the items that meet none of the conditions."""
    if "" in conditions:
        return component
    wanted = read_conditions(conditions, [item.fields for item in component.items], component.id)
    items = tuple(
        item
        if any(matches(item.fields[field], values) for field, values in wanted.items())
        else item._replace(copies=0)
        for item in component.items
    )
    return replace(component, items=items)
