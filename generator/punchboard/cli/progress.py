"""Shows how far a long run has got, on standard error."""

import sys
import time
from typing import TYPE_CHECKING, Self

from punchboard.cli.terminal import harmless, say

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_LINES = 2.0


class ProgressBar:
    """Silent at first, so that a short run prints nothing and imports nothing."""

    def __init__(self) -> None:
        self._next_line = time.monotonic() + _QUIET_SECONDS
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def __call__(self, label: str, done: int, total: int) -> None:
        if self._bar:
            task = self._bar.task_ids[0]
            self._bar.update(task, description=harmless(label), completed=done, total=total)
        elif time.monotonic() >= self._next_line:
            if sys.stderr.isatty():
                self._start(label, done, total)
            else:
                say(f"{label}: {done:,} of {total:,}", err=True)
                self._next_line = time.monotonic() + _SECONDS_BETWEEN_LINES

    def _start(self, label: str, done: int, total: int) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
        self._bar = Progress(*columns, console=Console(stderr=True), transient=True)
        self._bar.add_task(harmless(label), completed=done, total=total)
        self._bar.start()
