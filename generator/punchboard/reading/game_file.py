"""Finds the file that a path given on the command line stands for."""

import os
from pathlib import Path

from punchboard.core.findings import Fault, Place
from punchboard.core.wording import nearest

# The last is what Notepad saves when Windows hides the endings of file names.
_MANIFESTS = ("game.yaml", "game.yml", "game.json", "game.yaml.txt")
_GAME_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods")


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []


def find_game_file(path: Path) -> Path:
    """`path` itself, or the manifest in that folder. Raises `Fault`."""
    if os.path.isfile(path):
        return path
    place = Place(path.as_posix())
    if not os.path.isdir(path):
        near = nearest(path.name, (name for name in _names_in(path.parent) if name != path.name))
        hint = f"did you mean '{near}'?" if near else "name a game's folder, or a spreadsheet"
        raise Fault("missing-file", f"there is no file or folder '{path}'", place, hint)
    names = _names_in(path)
    for wanted in _MANIFESTS[:-1]:
        for name in sorted(names, key=lambda name: name != wanted):
            if name.lower() == wanted:
                return path / name
    hint = "start a game with `punchboard new`, or name a spreadsheet"
    if _MANIFESTS[-1] in names:
        hint = f"rename {_MANIFESTS[-1]} to game.yaml"
    elif others := [name for name in names if name.lower().endswith(_GAME_SUFFIXES)]:
        hint = f"to read {others[0]}, name it: '{path / others[0]}'"
    raise Fault("missing-file", f"there is no game.yaml in the folder '{path}'", place, hint)
