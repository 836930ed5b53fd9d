"""`punchboard count`."""

from typing import TYPE_CHECKING

import click

from punchboard.cli.options import game_command, players_note, require_readable
from punchboard.cli.terminal import say, say_json, say_table

if TYPE_CHECKING:
    from punchboard.api.count import Tally
    from punchboard.api.load import LoadedGame

_BAR = 24


@click.command("count")
@game_command
@click.option("--by", multiple=True, metavar="FIELD", help="Group by a field; repeat to cross two.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
def command(loaded: "LoadedGame", as_json: bool, by: tuple[str, ...], as_csv: bool) -> int:
    """Show what is in the box, and how it is distributed."""
    from punchboard.api.count import counts_json, tallies

    require_readable(loaded, as_json)
    if as_json:
        say_json(counts_json(loaded.game, by))
    elif as_csv:
        _say_csv(tallies(loaded.game, by))
    else:
        for tally in tallies(loaded.game, by):
            _say_tally(tally)
    if note := players_note(loaded):
        say(note, err=as_json or as_csv)
    return 0


def _say_tally(tally: "Tally") -> None:
    part = tally.component
    stated = f" (the rules say {part.stated_total})" * (part.stated_total not in (None, part.total))
    say(f"{part.id}: {part.total:,}{stated}", bold=True)
    if len(tally.fields) == 2:
        _say_crossed(tally)
    elif tally.fields:
        most = max((count for _, count in tally.rows), default=0) or 1
        rows = [
            [
                *(value or "(blank)" for value in values),
                str(count),
                f"{count / (part.total or 1):.1%}",
                "#" * round(_BAR * count / most),
            ]
            for values, count in tally.rows
        ]
        numbers = (len(tally.fields), len(tally.fields) + 1)
        say_table([[*tally.fields, "count", "share", ""], *rows], numbers)
    else:
        say_table([[str(count), label] for (label,), count in tally.rows], [0])
    say()


def _say_crossed(tally: "Tally") -> None:
    counts = dict(tally.rows)
    down, across = (list(dict.fromkeys(values[axis] for values in counts)) for axis in (0, 1))
    body = [[counts.get((row, column), 0) for column in across] for row in down]
    body.append([sum(column) for column in zip(*body, strict=True)])
    rows = [
        [name or "(blank)", *map(str, numbers), str(sum(numbers))]
        for name, numbers in zip([*down, "total"], body, strict=True)
    ]
    heading = [" / ".join(tally.fields), *(name or "(blank)" for name in across), "total"]
    say_table([heading, *rows], range(1, len(heading)))


def _say_csv(tallies: "list[Tally]") -> None:
    from punchboard.core.csv_file import csv_text

    fields = tallies[0].fields if tallies else ()
    rows = [["component", *(fields or ["item"]), "count"]]
    for tally in tallies:
        rows += ([tally.component.id, *values, str(count)] for values, count in tally.rows)
    say(csv_text(rows, "\n", numbers=True).removesuffix("\n"))
