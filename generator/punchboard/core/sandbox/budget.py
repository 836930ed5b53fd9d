"""Counts the steps, text and time that the running template uses, and stops it at the limits."""

import threading
import time
from collections.abc import Mapping
from types import MappingProxyType

from punchboard.core import limits
from punchboard.core.findings import Finding

_ENTRY = 25  # what one entry of a list weighs, in characters
_FREE_STEPS = 1_000


class Budget(threading.local):
    """What this thread's template has used. `lifetime_steps` is never reset."""

    running = False
    steps = 0
    lifetime_steps = 0
    characters = 0
    started: float | None = None
    _glances = 0
    _heavy_steps = 0
    runaways: Mapping[str, Finding] = MappingProxyType({})  # by source; they are not run again

    def new_game(self) -> None:
        """Forget what the templates of an earlier game used."""
        self._heavy_steps, self.runaways = 0, {}

    def start(self) -> None:
        self.running, self.steps, self.characters, self.started = True, 0, 0, None

    def step(self) -> None:
        self.steps += 1
        self.lifetime_steps += 1
        limits.TEMPLATE_STEPS.hold(self.steps)
        if self.steps > _FREE_STEPS:
            self._heavy_steps += 1
            limits.GAME_STEPS.hold(self._heavy_steps)
        self.watch_clock()

    def glance(self) -> None:
        """Watch the clock now and then, where each look would cost more than the work."""
        self._glances += 1
        if self._glances % 16 == 0:
            self.watch_clock()

    def watch_clock(self) -> None:
        """Single steps can be slow. This is CPU time, so a busy machine does not trip it."""
        if not self.running:
            return
        if self.started is None:
            self.started = time.thread_time()
        else:
            limits.TEMPLATE_SECONDS.hold(time.thread_time() - self.started)

    @property
    def exhausted(self) -> bool:
        spent = 0 if self.started is None else time.thread_time() - self.started
        heavy = self.steps > _FREE_STEPS and self._heavy_steps > limits.GAME_STEPS.most
        return heavy or spent > limits.TEMPLATE_SECONDS.most

    def spend(self, characters: int) -> None:
        """Account for one text, before it is made."""
        limits.TEXT_LENGTH.hold(characters)
        self.characters += characters
        limits.FILLED_TEXT.hold(self.characters)


BUDGET = Budget()


def weigh(value: object, times: int = 1) -> int:
    """Roughly the characters in `value` written out, `times` over. Raises past the limit.

    A list that holds another twice is small in memory, yet doubles in print at every level.
    """
    weight, level = 0, [value]
    for _ in range(limits.NESTING.most + 1):
        inner: list[object] = []
        for entry in level:
            if isinstance(entry, str):
                weight += len(entry)
            elif isinstance(entry, tuple | list | range | dict):
                weight += _ENTRY * len(entry)
                limits.VALUE_SIZE.hold(weight * times)
                inner += [*entry, *entry.values()] if isinstance(entry, dict) else entry
        limits.VALUE_SIZE.hold(weight * times)
        if not inner:
            return weight * times
        level = inner
    raise limits.NESTING.fault()
