"""Reuses what a node was read as, for as long as the names that it looked up keep their values."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from punchboard.core.findings import Fault, Findings
from punchboard.model.game import About, Assumption
from punchboard.reading.context import Context

T = TypeVar("T")

_ABSENT = object()
_PLAIN = (str, int, float, tuple, dict)
_MOST_READINGS = 16  # for one node; more would hold every player count's copy of a large deck


class _Watched(Mapping[str, Any]):
    """A mapping that notes which of its names were looked up."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self._entries = entries
        self._seen: dict[str, Any] = {}
        self._names: tuple[str, ...] | None = None

    def __getitem__(self, name: str) -> Any:
        value = self._seen[name] = self._entries.get(name, _ABSENT)
        if value is _ABSENT:
            raise KeyError(name)
        return value

    def __iter__(self) -> Iterator[str]:
        self._names = tuple(self._entries)
        return iter(self._names)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def holds_for(self, entries: Mapping[str, Any]) -> bool:
        if self._names is not None and self._names != tuple(entries):
            return False
        return all(_alike(was, entries.get(name, _ABSENT)) for name, was in self._seen.items())


def _alike(one: object, other: object) -> bool:
    # 7 and 007 are equal, yet they print differently.
    return one is other or (isinstance(one, _PLAIN) and one == other and str(one) == str(other))


class _Reading(NamedTuple):
    node: object  # kept alive, because its id is the key
    about: About
    watched: tuple[_Watched, ...]
    result: Any
    findings: Findings
    assumptions: list[Assumption]


class Readings:
    """The readings of one design's nodes."""

    def __init__(self) -> None:
        self._readings: dict[Hashable, list[_Reading]] = {}

    def read(
        self, key: Hashable, node: Any, context: Context, read: Callable[[Any, Context], T]
    ) -> T | None:
        """What `read` gives for `node`, with its findings replayed. None if it raised a `Fault`."""
        mappings = context.scope, context.boards, context.components
        readings = self._readings.setdefault((key, id(node)), [])
        for reading in readings:
            if reading.about == context.about and all(
                map(_Watched.holds_for, reading.watched, mappings)
            ):
                break
        else:
            reading = _read_afresh(node, context, read)
            readings[_MOST_READINGS - 1 :] = [reading]
        context.findings.extend(reading.findings)
        context.assumptions.extend(reading.assumptions)
        result: T | None = reading.result
        return result


def _read_afresh(node: Any, context: Context, read: Callable[[Any, Context], Any]) -> _Reading:
    watched: tuple[Any, ...] = tuple(
        map(_Watched, (context.scope, context.boards, context.components))
    )
    scope, boards, components = watched
    own = replace(
        context,
        findings=Findings(),
        assumptions=[],
        scope=scope,
        boards=boards,
        components=components,
    )
    try:
        result = read(node, own)
    except Fault as fault:
        own.findings.add(fault.at(node.place if node else None).finding)
        result = None
    return _Reading(node, context.about, watched, result, own.findings, own.assumptions)
