"""A game's folder: the one gate through which the files that a game names are found."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from punchboard.core.findings import Fault, Finding, Findings, Place
from punchboard.core.wording import listed, nearest

_LONGEST_NAME = 1000


class Asset(NamedTuple):
    """A file that was found: where it is, and its name in findings."""

    path: Path
    name: str


def _folded(name: str) -> str:
    """A name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


class Folder:
    """Finds files inside the game's folder, or inside folders that the user allows."""

    def __init__(self, root: Path, allowed: Iterable[Path] = ()) -> None:
        self.root = Path(os.path.realpath(root))
        self.allowed = (self.root, *(Path(os.path.realpath(path)) for path in allowed))
        self._found: dict[str, Asset | Finding] = {}
        self._listings: dict[Path, dict[str, list[str]]] = {}

    @property
    def files(self) -> frozenset[Path]:
        """Every file and folder found so far."""
        return frozenset(found.path for found in self._found.values() if isinstance(found, Asset))

    def admit(self, file: Path) -> Asset:
        """A file that the user named themselves, wherever it links to."""
        asset = self._found[file.name] = Asset(Path(os.path.realpath(file)), file.name)
        return asset

    def find(self, name: str, named_at: Place, findings: Findings) -> Asset:
        """The file or folder `name`, relative to the file that names it. Raises `Fault`."""
        typed = name.strip().replace("\\", "/")
        if not typed or len(typed) > _LONGEST_NAME or re.search("[\0-\x1f\ud800-\udfff]", typed):
            message = f"{typed[:60]!r} is not a file's name"
            raise Fault("missing-file", message, named_at, "name a file, such as art/goblin.png")
        if re.match(r"\w{2,}://", typed):
            message = f"'{name}' is a web address, and Punchboard reads only files"
            raise Fault("outside-folder", message, named_at, "save it in the game's folder")
        if not re.match("[A-Za-z]:/", typed):
            typed = posixpath.join(posixpath.dirname(named_at.file), typed)
        relative = posixpath.normpath(typed)
        if relative not in self._found:
            try:
                self._found[relative] = self._look_for(relative)
            except Fault as fault:
                self._found[relative] = fault.finding
            except UnicodeEncodeError:
                message = f"this computer's language settings cannot spell '{relative}'"
                hint = "set PYTHONUTF8=1, or give the file a name in plain letters"
                raise Fault("missing-file", message, named_at, hint) from None
        found = self._found[relative]
        if isinstance(found, Finding):
            raise Fault.of(found._replace(place=named_at))
        if found.name != relative:
            message = f"'{relative}' is taken to mean '{found.name}'"
            findings.note("file-name", message, named_at, "spell it as the file is spelt")
        return found

    def _inside(self, path: Path) -> bool:
        return any(path.is_relative_to(folder) for folder in self.allowed)

    def _look_for(self, relative: str) -> Asset:
        outside = Fault(
            "outside-folder",
            f"'{relative}' is outside the game's folder",
            hint="move it into the game's folder, or pass --allow with the folder that holds it",
        )
        # These are refused by name alone: just to ask Windows about //host/share reaches out.
        foreign = relative.startswith("//") or (
            os.name != "nt" and re.match("[A-Za-z]:/", relative)
        )
        if foreign and not self._inside(Path(relative)):
            raise outside
        if not self._inside(Path(os.path.realpath(self.root / relative))):
            raise outside
        name = relative if os.path.lexists(self.root / relative) else self._respelt(relative)
        path = Path(os.path.realpath(self.root / name))
        if not self._inside(path):
            raise outside
        if not (os.path.isfile(path) or os.path.isdir(path)):
            message = f"'{relative}' is not an ordinary file"
            raise Fault("missing-file", message, hint="replace it with the file itself")
        return Asset(path, name)

    def _listing(self, name: str) -> dict[str, list[str]]:
        """The names in a folder, under their folded spelling. None from outside the game."""
        path = Path(os.path.realpath(self.root / name))
        if path not in self._listings:
            listing = self._listings[path] = {}
            try:
                for entry in sorted(os.listdir(path)) if self._inside(path) else ():
                    listing.setdefault(_folded(entry), []).append(entry)
            except OSError:
                pass
        return self._listings[path]

    def _respelt(self, relative: str) -> str:
        """The one file that differs from `relative` only in case or in how accents are stored."""
        walked = "/" if relative.startswith("/") else ""
        for part in relative.strip("/").split("/"):
            if not os.path.lexists(self.root / walked / part):
                listing = self._listing(walked)
                matches = listing.get(_folded(part), [])
                if len(matches) != 1:
                    raise _missing(relative, walked, part, matches, listing)
                part = matches[0]
            walked = posixpath.join(walked, part)
        return walked


def _missing(
    relative: str, walked: str, part: str, matches: list[str], listing: dict[str, list[str]]
) -> Fault:
    if matches:
        message = f"'{relative}' could be {listed((f'{match!r}' for match in matches), 'or')}"
        return Fault("missing-file", message, hint="spell it as the one that you mean is spelt")
    stem = posixpath.splitext(_folded(part))[0]
    alike = [names[0] for folded, names in listing.items() if posixpath.splitext(folded)[0] == stem]
    # Comparing with every picture in a large folder, for every row, would take minutes.
    close = [names[0] for folded, names in listing.items() if folded[:1] == stem[:1]][:100]
    near = alike[0] if alike else nearest(part, close)
    hint = "check the name; it starts from the folder of the file that names it"
    if near:
        hint = f"did you mean '{posixpath.join(walked, near)}'?"
    return Fault("missing-file", f"'{relative}' does not exist", hint=hint)
