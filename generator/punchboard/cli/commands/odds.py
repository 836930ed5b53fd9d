"""`punchboard odds`."""

from fractions import Fraction
from typing import Any

import click

from punchboard.api.odds import Bounds, Odds, draw_odds, roll_odds, table_odds
from punchboard.cli.options import WholeNumber, game_flags, players_note, require_readable
from punchboard.cli.terminal import say, say_json, say_table


@click.command("odds")
@click.argument("subject", metavar="DICE|GAME", default=".", required=False)
@game_flags
@click.option("--from", "source", metavar="ID", help="The deck to draw from, or the dice to roll.")
@click.option("--draw", type=WholeNumber(1), metavar="N", help="How many to draw or roll.")
@click.option("--which", multiple=True, metavar="FIELD=VALUE", help="Count those that match.")
@click.option("--sum", "add", metavar="FIELD", help="Add this field up, in place of counting.")
@click.option("--table", metavar="ID", help="The chance of each row of a dice table.")
@click.option("--at-least", type=int, metavar="N", help="Ask for N or more.")
@click.option("--at-most", type=int, metavar="N", help="Ask for N or less.")
@click.option("--exactly", type=int, metavar="N", help="Ask for just N.")
def command(
    subject: str,
    choices: dict[str, Any],
    as_json: bool,
    source: str | None,
    draw: int | None,
    which: tuple[str, ...],
    add: str | None,
    table: str | None,
    **limits: int | None,
) -> int:
    """Give exact chances: `odds 2d6 --at-least 8`, or `odds GAME --from deck --draw 5 …`."""
    bounds, note = Bounds(**limits), ""
    rolled = None if source or table else roll_odds(subject, bounds)
    drawing = source or draw or which or add
    if table and drawing:
        raise click.UsageError("a table is rolled, not drawn from: give --table alone")
    if rolled and not drawing:
        odds = rolled
    elif not rolled and (drawing or table):
        from punchboard.api.load import load

        loaded = load(subject, **choices)
        require_readable(loaded, as_json)
        note = players_note(loaded)
        if table:
            odds = table_odds(loaded.game, table, bounds)
        else:
            odds = draw_odds(loaded.game, source, draw, which, add, bounds)
    else:
        raise click.UsageError("give dice alone, such as 2d6+1, or a game with --from or --table")
    if as_json:
        say_json(odds.to_json())
    else:
        _say_odds(odds)
    if note:
        say(note, err=as_json)
    return 0


def _say_odds(odds: Odds) -> None:
    if odds.chance is not None:
        say(f"{odds.subject} is {odds.asked}: {odds.chance} = {_percent(odds.chance)}", bold=True)
    else:
        say(odds.subject, bold=True)
    most = max(outcome.chance for outcome in odds.outcomes) or 1
    rows = [
        [
            f"{float(value):g}" if isinstance(value, Fraction) else str(value),
            str(chance),
            _percent(chance),
            result or "#" * round(24 * chance / most),
        ]
        for value, chance, result in odds.outcomes
    ]
    say_table(rows, right=[0, 1, 2])


def _percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    text = f"{float(chance):.2%}"
    if text == "0.00%" and chance:
        return "under 0.01%"
    return "over 99.99%" if text == "100.00%" and chance < 1 else text
