"""`punchboard new`."""

import shlex
from pathlib import Path

import click

from punchboard.api import starters
from punchboard.cli.options import json_flag
from punchboard.cli.report import show_success
from punchboard.cli.terminal import say
from punchboard.core.wording import listed


@click.command(
    "new",
    epilog=f"Starters: {', '.join(starters.starter_names())}.\n\n"
    f"Examples: {', '.join(starters.example_names())}.",
)
@click.argument("folder", metavar="DIR", required=False)
@click.option("--from", "source", metavar="FILE", help="Start around this spreadsheet.")
@click.option("--sheet", metavar="NAME", help="With --from, the sheet of the workbook.")
@click.option("--starter", metavar="NAME", help="Start from this starter.  [default: cards]")
@click.option("--example", metavar="ID", help="Start from a copy of this example game.")
@json_flag
def command(
    folder: str | None,
    source: str | None,
    sheet: str | None,
    starter: str | None,
    example: str | None,
    as_json: bool,
) -> int:
    """Start a game that builds at once, in the folder DIR."""
    if sum(choice is not None for choice in (source, starter, example)) > 1:
        raise click.UsageError("use only one of --from, --starter and --example")
    target = Path(folder or example or (Path(source).stem if source else "my-game"))
    if source:
        files = starters.from_spreadsheet(target, Path(source), sheet)
    elif example:
        files = starters.from_example(target, example)
    else:
        files = starters.from_starter(target, starter or "cards")
    if as_json:
        show_success(folder=str(target), files=files)
    else:
        say(f"Made {target} with {listed(files)}.", bold=True)
        say(f"Next: punchboard build {shlex.quote(str(target))}")
    return 0
