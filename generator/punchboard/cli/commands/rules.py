"""`punchboard rules`."""

import os
import re
import textwrap
from pathlib import Path
from typing import Any

import click

from punchboard.cli.options import game_argument, game_flags, players_note, require_readable
from punchboard.cli.terminal import say, say_json


@click.command("rules")
@game_argument
@click.argument("query", nargs=-1)
@game_flags
def command(game: str, query: tuple[str, ...], choices: dict[str, Any], as_json: bool) -> int:
    """Look up a rule, term, table or piece, with the numbers for this player count."""
    from punchboard.api.load import load
    from punchboard.api.lookup import look_up

    # In a game's own folder, the first word may be the question already.
    if not os.path.exists(game) and any(Path().glob("game.*")) and "/" not in game:
        game, query = ".", (game, *query)
    loaded = load(game, **choices)
    require_readable(loaded, as_json)
    found = look_up(loaded.game, " ".join(query))
    if as_json:
        say_json({"players": loaded.game.players, "results": [entry._asdict() for entry in found]})
        return 0
    for entry in found:
        say(f"{entry.title} ({entry.kind})", bold=True)
        for line in re.sub(r"\*\*(.+?)\*\*", r"\1", entry.text).splitlines():
            say(textwrap.fill(line, 88, initial_indent="  ", subsequent_indent="  "))
        say()
    if note := players_note(loaded):
        say(note)
    return 0
