"""An output folder's list of the files that Punchboard wrote there, and its lock."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from punchboard.core.findings import Fault, Place

PRIVATE = ".punchboard"


class Ledger:
    """For each file: the batch that wrote it, and the digests that it may have."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / PRIVATE / "ledger"
        self._files: dict[str, dict[str, Any]] = {}
        # A damaged ledger vouches for nothing.
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            stored = json.loads(self._path.read_bytes())["files"]
            self._files = {
                name: {"batch": str(entry["batch"]), "sha256": list(entry["sha256"])}
                for name, entry in stored.items()
            }

    @classmethod
    @contextmanager
    def locked(cls, folder: Path) -> Iterator["Ledger"]:
        """Waits for any other run. The system frees the lock of one that is killed."""
        private = folder / PRIVATE
        for path in (private, private / "lock", private / "staging"):
            if path.is_symlink():
                raise Fault("in-the-way", f"{path} is a link", hint="remove it, or use -o")
        private.mkdir(parents=True, exist_ok=True)
        with (private / "lock").open("ab") as lock:
            _lock(lock)
            yield cls(folder)

    def claim(self, digests: Mapping[str, str], batch: str) -> None:
        """Vouch for the old and the new content, so that a kill in between does no harm."""
        for name, digest in digests.items():
            entry = self._files.get(name, {"sha256": []})
            known = [*entry["sha256"], digest]
            path = self._folder / name
            if not self._inside(name) or (os.path.lexists(path) and _digest(path) not in known):
                why = "it was changed after Punchboard wrote it" if entry["sha256"] else None
                message = f"{path} is in the way, and {why or 'Punchboard did not write it'}"
                hint = "move or delete it, or choose another folder with -o"
                raise Fault("in-the-way", message, Place(name), hint)
            self._files[name] = {"batch": batch, "sha256": known}
        self._save()

    def settle(self, digests: Mapping[str, str], batch: str, sweep: bool) -> None:
        for name, entry in list(self._files.items()):
            if name in digests:
                entry["sha256"] = [digests[name]]
            elif sweep and entry["batch"] == batch:
                with suppress(OSError):
                    self._remove(name, entry["sha256"])
        # The files are in place, and the ledger that `claim` saved vouches for them.
        with suppress(OSError):
            self._save()

    def _remove(self, name: str, digests: list[str]) -> None:
        path = self._folder / name
        ours = self._inside(name) and _digest(path) in digests
        if ours:
            path.unlink()
        del self._files[name]
        if ours and path.parent != self._folder:
            path.parent.rmdir()

    def _inside(self, name: str) -> bool:
        try:
            return (self._folder / name).resolve().is_relative_to(self._folder.resolve())
        except (ValueError, RuntimeError):
            return False

    def _save(self) -> None:
        staged = self._path.with_suffix(".part")
        staged.unlink(missing_ok=True)
        staged.write_text(json.dumps({"format": 1, "files": self._files}, sort_keys=True))
        os.replace(staged, self._path)


def _digest(path: Path) -> str | None:
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import errno
        import msvcrt

        while True:
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                # Windows gives up after ten seconds, where other systems wait.
                if error.errno != errno.EDEADLOCK:
                    raise
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)
