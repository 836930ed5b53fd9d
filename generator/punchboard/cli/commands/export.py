"""`punchboard export`."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli.options import game_command
from punchboard.cli.progress import ProgressBar
from punchboard.cli.report import file_rows, show_report
from punchboard.cli.terminal import say, say_table
from punchboard.core.wording import counted

if TYPE_CHECKING:
    from punchboard.api.load import LoadedGame


@click.command("export")
@game_command
@click.option(
    "--to",
    required=True,
    metavar="PROFILE",
    help="print-shop, drivethrucards, gamecrafter, makeplayingcards, tts, png, svg, cutter, "
    "or a YAML file of your own.",
)
@click.option(
    "-o", "--output", metavar="DIR", help="Where to write.  [default: output/<game>/<profile>]"
)
@click.option(
    "--pdfx", type=click.Choice(["x4", "x1a"], case_sensitive=False), help="The PDF/X standard."
)
@click.option("--icc", metavar="FILE", help="The shop's own CMYK profile.")
@click.option("--paper", metavar="SIZE", help="The cutter's paper, or the punchboards' size.")
@click.option("--url", metavar="ADDRESS", help="For tts: the pictures' web folder, or `local`.")
@click.option("--only", multiple=True, metavar="ID[:FIELD=VALUE]", help="Export just this.")
@click.option("--strict", is_flag=True, help="Stop on warnings too.")
def command(loaded: "LoadedGame", as_json: bool, **settings: Any) -> int:
    """Check the game, then write files for a print shop, a card printer or a virtual table."""
    from punchboard.api.export import export

    with ProgressBar() as progress:
        report = export(loaded, progress=progress, **settings)
    status = show_report(report, loaded, as_json, fine="")
    if as_json:
        return status
    if report.files:
        say(f"Wrote {report.extra['folder']}", bold=True)
        say_table(_listing(report.extra["files"]), right=[1])
        if advice := report.extra["advice"]:
            say(advice)
    else:
        say("Nothing was exported, and earlier files are unchanged.")
        if "proof" in report.extra:
            say(f"{report.extra['proof']} marks the flaws.")
    return status


def _listing(files: Mapping[str, Any]) -> list[list[str]]:
    """A row for each folder, and for each file that is in none."""
    folders = Counter(name.split("/")[0] for name in files if "/" in name)
    loose = file_rows({name: file for name, file in files.items() if "/" not in name})
    return [*([f"{name}/", counted(count, "file"), ""] for name, count in folders.items()), *loose]
