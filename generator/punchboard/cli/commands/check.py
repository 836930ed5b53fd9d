"""`punchboard check`."""

from typing import TYPE_CHECKING

import click

from punchboard.cli.options import game_command
from punchboard.cli.report import show_report
from punchboard.core.wording import counted, spans

if TYPE_CHECKING:
    from punchboard.api.load import LoadedGame


@click.command("check")
@game_command
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--all-variants", is_flag=True, help="Also try each variant alone.")
def command(loaded: "LoadedGame", as_json: bool, strict: bool, all_variants: bool) -> int:
    """Check counts, rules, tables, setup, files and text, at every player count."""
    from punchboard.api.check import check

    report = check(loaded, strict=strict, all_variants=all_variants)
    pieces = counted(sum(part.total for part in loaded.kit.components.values()), "piece")
    players = "" if loaded.player_counts == (1,) else f", {spans(loaded.player_counts)} players"
    return show_report(report, loaded, as_json, f"{loaded.name}: no faults ({pieces}{players}).")
