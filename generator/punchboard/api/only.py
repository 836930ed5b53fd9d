"""Narrows a game to the pieces and boards that `--only` names."""

from collections.abc import Iterable
from dataclasses import replace

from punchboard.api.conditions import read_conditions
from punchboard.core.findings import Fault
from punchboard.core.values import matches
from punchboard.core.wording import suggestion
from punchboard.model.component import Component
from punchboard.model.game import Game


def narrowed(game: Game, only: Iterable[str]) -> Game:
    """Each of `only` is `ID` or `ID:FIELD=VALUE`. Raises `Fault`."""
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
