"""Reads one board, written as the keys under its id."""

import textwrap

from punchboard.api.load import load
from support.games import make_game


def manifest_of(keys, rest=""):
    """The board `b`, whose keys start on line 4."""
    body = textwrap.indent(textwrap.dedent(keys).strip("\n"), "    ")
    return f"name: Test\nboards:\n  b:\n{body}\n{textwrap.dedent(rest)}"


def load_board(tmp_path, keys, rest=""):
    return load(make_game(tmp_path, manifest_of(keys, rest)))


def read_board(tmp_path, keys):
    loaded = load_board(tmp_path, keys)
    assert list(loaded.findings) == []
    return loaded.game.boards["b"]
