"""`punchboard build`."""

from typing import TYPE_CHECKING, Any

import click

from punchboard.cli.options import game_command
from punchboard.cli.progress import ProgressBar
from punchboard.cli.report import file_rows, show_report
from punchboard.cli.terminal import say, say_table

if TYPE_CHECKING:
    from punchboard.api.load import LoadedGame


@click.command("build")
@game_command
@click.option("-o", "--output", metavar="DIR", help="Where to write.  [default: output/<game>]")
@click.option("--paper", default="a4", metavar="SIZE", help="a4, letter, a3, legal or WxH.")
@click.option(
    "--sides",
    type=click.Choice(["duplex", "fold", "fronts"], case_sensitive=False),
    default="duplex",
    help="Backs on the other side, beside a fold, or left out.",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    default="long",
    help="The edge that your printer turns the sheet on.",
)
@click.option("--offset", metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option("--printer", metavar="NAME", help="Use what `calibrate` stored for this printer.")
@click.option("--gap", default="0", metavar="MM", help="Space between pieces.")
@click.option("--bleed", metavar="MM", help="Give each piece its own bleed.")
@click.option("--only", multiple=True, metavar="ID[:FIELD=VALUE]", help="Print just this.")
@click.option("--changed", is_flag=True, help="Print only what differs from the last build.")
@click.option("--signature", type=int, metavar="PAGES", help="Bind the booklet in sections.")
@click.option("--creep", type=float, metavar="MM", help="Paper thickness to allow for at the fold.")
@click.option("--mini", is_flag=True, help="Also write the rules as a one-sheet mini book.")
@click.option("--low-ink", is_flag=True, help="Lighten fills and pictures.")
@click.option("--draft", is_flag=True, help="Build despite errors, marked as a draft.")
@click.option("--strict", is_flag=True, help="Stop on warnings too.")
def command(loaded: "LoadedGame", as_json: bool, **settings: Any) -> int:
    """Check the game, then write the kit for a home printer."""
    from punchboard.api.build import build

    with ProgressBar() as progress:
        report = build(loaded, progress=progress, **settings)
    status = show_report(report, loaded, as_json, fine="")
    if not as_json and report.files:
        say(f"Wrote {report.files[-1].parent}", bold=True)
        say_table(file_rows(report.extra["files"]), right=[1])
    elif not as_json:
        say("Nothing was written." + ("" if settings["draft"] else " --draft builds anyway."))
    return 0 if report.files else status
