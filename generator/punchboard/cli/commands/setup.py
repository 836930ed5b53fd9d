"""`punchboard setup`."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.cli.options import game_command, players_note, require_readable
from punchboard.cli.terminal import say, say_json

if TYPE_CHECKING:
    from punchboard.api.load import LoadedGame
    from punchboard.model.deal import Deal


@click.command("setup")
@game_command
@click.option("--seed", type=int, metavar="N", help="Deal the same setup again.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write a setup file (.yaml, .json) or a picture (.svg, .pdf).",
)
@click.option("--seat", type=click.IntRange(1), metavar="N", help="Show what this player may see.")
@click.option("--reveal", is_flag=True, help="Show every secret, for a moderator.")
@click.option("--paper", default="a4", metavar="NAME", help="The paper for a PDF.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 86_400, min_open=True),
    metavar="SECONDS",
    help="How long to search for a hard map.",
)
def command(
    loaded: "LoadedGame",
    as_json: bool,
    seed: int | None,
    output: Path | None,
    seat: int | None,
    reveal: bool,
    paper: str,
    time_limit: float | None,
) -> int:
    """Deal a legal setup, and say how to lay it out."""
    from punchboard.api.deal import deal
    from punchboard.api.setup_files import require_suffix, write_deal

    if seat and reveal:
        raise click.UsageError("give --seat or --reveal, not both")
    if seat and seat > loaded.game.players:
        raise click.UsageError(f"there is no seat {seat}: the last is {loaded.game.players}")
    if output:
        require_suffix(output)
    require_readable(loaded, as_json)
    dealt, view = deal(loaded, seed, time_limit=time_limit), None if reveal else seat or 0
    if output:
        write_deal(dealt, output, view, paper)
    if as_json:
        say_json(dealt.to_json(seat))
        return 0
    _say_steps(dealt, view)
    for note in filter(None, (players_note(loaded), output and f"Wrote {output}.")):
        say(str(note))
    return 0


def _say_steps(dealt: "Deal", view: int | None) -> None:
    from punchboard.api.deal import choices_in_words, deal_steps, manual_rules

    game = dealt.game
    say(f"{game.about.name}: {choices_in_words(game)}, seed {dealt.seed}\n", bold=True)
    for number, told in enumerate(deal_steps(dealt, view), 1):
        _wrapped(f"{number}. {told.name}. {told.text}", "", "   ")
        for line in told.lines:
            _wrapped(line, " " * 5, " " * 7)
    if rules := manual_rules(game):
        say("\nFor the players to check:", bold=True)
        for text in rules:
            _wrapped(text, "   - ", " " * 5)
    say(f"\nDeal it again with --seed {dealt.seed}.")
    if view == 0 and any(step.hidden and step.who for step in game.setup.values()):
        say("With that seed, --seat N shows one player's secrets, and --reveal shows them all.")


def _wrapped(text: str, first: str, later: str) -> None:
    say(
        textwrap.fill(
            text, 100, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
        )
    )
