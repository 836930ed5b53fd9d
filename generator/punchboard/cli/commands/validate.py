"""`punchboard validate`."""

from pathlib import Path
from typing import Any

import click

from punchboard.cli.options import game_flags
from punchboard.cli.report import show_report
from punchboard.cli.terminal import say
from punchboard.core.wording import counted, listed


@click.command("validate")
@click.argument("paths", nargs=-1, metavar="[GAME] SETUP")
@game_flags
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write a picture (.svg, .pdf) with the faults ringed.",
)
@click.option("--paper", default="a4", metavar="NAME", help="The paper for a PDF.")
def command(
    paths: tuple[str, ...],
    choices: dict[str, Any],
    as_json: bool,
    strict: bool,
    output: Path | None,
    paper: str,
) -> int:
    """Say whether a setup is legal, and which rule each fault breaks."""
    from punchboard.api.load import load
    from punchboard.api.validate import validate

    if len(paths) not in (1, 2) or Path(paths[-1]).is_dir():
        raise click.UsageError("name the game, and then one setup file")
    loaded = load(paths[0] if len(paths) == 2 else ".", **choices)
    report = validate(loaded, paths[-1], strict=strict, picture=output, paper=paper)
    unchecked = report.extra.get("unchecked", {})
    left = [counted(len(ids), kind[:-1]) for kind, ids in unchecked.items() if ids]
    fine = f"No faults found, with {listed(left)} left to check." if left else "The setup is legal."
    status = show_report(report, loaded, as_json, fine)
    if report.files and not as_json:
        say(f"Wrote {output}.")
    return status
