"""A game's folder: the one gate through which the files that a game names are found."""

import posixpath
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from punchboard.core.findings import Fault, Findings, Place


class Asset(NamedTuple):
    """A file that was found: where it is, and its name in findings."""

    path: Path
    name: str


class Folder:
    """Finds files inside the game's folder, or inside folders that the user allows."""

    def __init__(self, root: Path, allowed: Iterable[Path] = ()) -> None:
        self.root = root.resolve()
        self.allowed = (self.root, *(path.resolve() for path in allowed))

    def find(self, name: str, named_at: Place, findings: Findings) -> Asset:
        """The file or folder `name`, relative to the file that names it. Raises `Fault`."""
        relative = posixpath.join(posixpath.dirname(named_at.file), name.replace("\\", "/"))
        path = (self.root / relative).resolve()
        if not any(path.is_relative_to(folder) for folder in self.allowed):
            message = f"'{name}' is outside the game's folder"
            raise Fault("outside-folder", message, named_at, "move it in, or pass --allow FOLDER")
        if not path.exists():
            raise Fault("missing-file", f"'{name}' does not exist", named_at, "check the name")
        return Asset(path, posixpath.normpath(relative))
