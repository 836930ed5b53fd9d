"""Prints lines, tables and JSON."""

import os
import re
from collections.abc import Iterable, Sequence

import click

# Control characters in a game's text must not reach the terminal as commands.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "", err: bool = False, bold: bool = False, colour: str | None = None) -> None:
    """Print a line. Every word that a command prints goes through here."""
    line = harmless(text)
    if (bold or colour) and not os.environ.get("NO_COLOR"):
        line = click.style(line, fg=colour, bold=bold)
    click.echo(line, err=err)


def say_json(content: object) -> None:
    import json

    click.echo(json.dumps(content, indent=2))


def say_table(rows: Sequence[Sequence[str]], right: Iterable[int] = ()) -> None:
    """Print indented columns. `right` lists those that align to the right."""
    from rich.cells import cell_len

    cells = [[harmless(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    to_right = set(right)
    for row in cells:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (
            gap + cell if column in to_right else cell + gap
            for column, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )
        say(("  " + "  ".join(padded)).rstrip())
