"""Counts the changes to a game's files, and lets requests wait for the next."""

import asyncio
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, DefaultFilter, awatch

_LONGEST_WAIT = 20
_LEFTOVERS = (".pdf", ".html", ".tmp", ".part", "#")


class Watch:
    """`revision` goes up by one for each save."""

    def __init__(self, root: Path, folders: list[Path], deep: bool) -> None:
        self.revision = 0
        self._root = root
        self._folders = folders
        self._deep = deep
        self._changed = asyncio.Event()
        self._stopped = asyncio.Event()
        self._ordinary = DefaultFilter()

    async def run(self) -> None:
        async for _ in awatch(
            *self._folders,
            watch_filter=self._matters,
            recursive=self._deep,
            step=15,
            stop_event=self._stopped,
            ignore_permission_denied=True,
        ):
            self.revision += 1
            self._changed.set()
            self._changed = asyncio.Event()

    def stop(self) -> None:
        self._stopped.set()
        self._changed.set()

    async def past(self, revision: int) -> bool:
        """Wait a while for the files to differ from `revision`, and say whether they do."""
        if self.revision == revision:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_WAIT)
        return self.revision != revision

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name)
        if path.is_relative_to(self._root):
            path = path.relative_to(self._root)
        return (
            self._ordinary(change, str(path))
            and not name.endswith(_LEFTOVERS)
            and path.parts[:1] != ("output",)
            and ".punchboard" not in path.parts
        )
