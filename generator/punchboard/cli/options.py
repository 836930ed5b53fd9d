"""The argument and flags that every command on a game takes."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli.report import show_findings, show_report

if TYPE_CHECKING:
    from punchboard.api.load import LoadedGame

Command = Callable[..., Any]


class WholeNumber(click.IntRange):
    """A range that a message calls by a name that anyone knows."""

    name = "whole number"


game_argument = click.argument("game", default=".", required=False)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")

_FLAGS = (
    click.option("--players", type=WholeNumber(1), metavar="N", help="Fix the player count."),
    click.option("--option", multiple=True, metavar="NAME=VALUE", help="Fix one of its options."),
    click.option("--variant", multiple=True, metavar="NAME", help="Switch a variant on."),
    click.option("--sheet", metavar="NAME", help="The sheet to read from a bare workbook."),
    click.option("--lang", metavar="CODE", help="Use translated fields, such as text_de."),
    click.option("--allow", multiple=True, metavar="DIR", help="Let the game read this folder."),
    json_flag,
)


def game_flags(function: Command) -> Command:
    """Add the flags alone. The function gets `as_json`, and `choices` to pass on to `load`."""

    @functools.wraps(function)
    def gathered(option: tuple[str, ...], variant: tuple[str, ...], **others: Any) -> Any:
        options = {}
        for pair in option:
            name, equals, value = pair.partition("=")
            if not equals:
                raise click.UsageError(f"write --option as NAME=VALUE, such as {name}=true")
            options[name.strip()] = value.strip()
        choices = {name: others.pop(name) for name in ("players", "sheet", "lang", "allow")}
        return function(choices={**choices, "options": options, "variants": variant}, **others)

    for flag in reversed(_FLAGS):
        gathered = flag(gathered)
    return gathered


def game_command(function: Command) -> Command:
    """Add GAME and the flags. The function gets `loaded` and `as_json`, and returns the status."""

    @functools.wraps(function)
    def loading(game: str, choices: dict[str, Any], **others: Any) -> Any:
        from punchboard.api.load import load

        return function(loaded=load(game, **choices), **others)

    return game_argument(game_flags(loading))


def require_readable(loaded: "LoadedGame", as_json: bool) -> None:
    """End the command if the game's files have errors, since any answer could then be wrong."""
    if not loaded.findings.ok:
        from punchboard.api.check import Report

        raise click.exceptions.Exit(show_report(Report.of(loaded.findings), loaded, as_json))
    show_findings(loaded.findings, loaded, err=True)


def players_note(loaded: "LoadedGame") -> str:
    """Says which player count was taken, where the user gave none and there is a choice."""
    if len(loaded.player_counts) == 1:
        return ""
    return f"For {loaded.game.players} players. Choose another count with --players."
