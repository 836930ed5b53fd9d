"""`punchboard schema`."""

import click

from punchboard.cli.options import json_flag
from punchboard.cli.terminal import say_json


@click.command("schema")
@json_flag
def command(as_json: bool) -> int:
    """Print the JSON Schema of game.yaml, so that an editor can complete and check its keys."""
    from punchboard.api.schema import schema

    say_json(schema())
    return 0
