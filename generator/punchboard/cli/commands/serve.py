"""`punchboard serve`."""

from contextlib import suppress
from typing import Any

import click

from punchboard.cli.options import game_argument, game_flags
from punchboard.cli.report import show_success
from punchboard.cli.terminal import say


@click.command("serve")
@game_argument
@game_flags
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="0 takes any free one."
)
@click.option("--paper", default="a4", metavar="SIZE", help="The paper to show at first.")
@click.option("--open", "browse", is_flag=True, help="Open the page in your browser.")
def command(
    game: str, choices: dict[str, Any], as_json: bool, port: int, paper: str, browse: bool
) -> int:
    """Show the game in a browser, and update it whenever you save one of its files."""
    from punchboard.preview.server import serve

    def ready(address: str) -> None:
        if as_json:
            show_success(url=address)
        else:
            say(f"The preview is at {address} (Ctrl+C stops it).", bold=True)
        if browse:
            click.launch(address)

    with suppress(KeyboardInterrupt):
        serve(game, choices, port, paper, ready)
    return 0
