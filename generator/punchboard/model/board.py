"""A board of any kind as one graph of spaces."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from punchboard.core.findings import Place
from punchboard.core.geometry import Point
from punchboard.core.values import Value, as_text, untranslated
from punchboard.model.board_look import Look
from punchboard.model.collection import Collection

Stop = TypeVar("Stop")
_PUNCTUATION = re.compile(r"[\s_.-]+")


def column_letters(index: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def cell_id(row: int, column: int) -> str:
    return f"{column_letters(column)}{row + 1}"


def folded(name: str) -> str:
    """A space's name without its case or punctuation: `Inner 3` and `inner-3` are `inner3`."""
    return _PUNCTUATION.sub("", name).casefold()


class Space(NamedTuple):
    """Somewhere a piece can stand: a cell or node (`space`), a `corner` or an `edge`.

    `fields` has the designer's own, and also `id`, `site` and `rim` (and `row` and `column`,
    or `ring`, where the board has them). `touches` lists the sites of other sorts that it meets.
    An edge's outline is its two ends, and a corner has none. `aliases` are its other names.
    """

    id: str
    fields: Mapping[str, Value]
    centre: Point
    outline: tuple[Point, ...]
    place: Place
    site: str = "space"
    touches: tuple[str, ...] = ()
    holes: tuple[tuple[Point, ...], ...] = ()
    aliases: tuple[str, ...] = ()

    def text(self, field: str) -> str:
        """A field as it prints; blank if the space lacks it."""
        return as_text(self.fields.get(field, ""))


class Link(NamedTuple):
    """A way between two sites of one sort. It is not `drawn` where a shared border shows it."""

    start: str
    end: str
    fields: Mapping[str, Value]
    one_way: bool = False
    drawn: bool = False


class Area(NamedTuple):
    """A named group of spaces. Each of them has its id in the field `area`."""

    id: str
    label: str
    spaces: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    """`spaces` is in reading order, with any corners and edges last.

    `size` is the whole printed board. `walls` are neighbours whose link was taken away.
    `connected` is None where the designer has not said whether the spaces must all join up.
    """

    id: str
    name: str
    grid: str
    size: tuple[float, float]
    spaces: Mapping[str, Space]
    links: tuple[Link, ...]
    place: Place
    cell: float = 25.0
    cell_stated: bool = False
    look: Look = Look()  # noqa: RUF009
    areas: tuple[Area, ...] = ()
    walls: tuple[tuple[str, str], ...] = ()
    printed: bool = True
    connected: bool | None = None
    stated_total: int | None = None
    total_place: Place | None = None
    holds: tuple[tuple[str, Place], ...] = ()

    @cached_property
    def cells(self) -> tuple[Space, ...]:
        """The spaces proper, without corners and edges."""
        return tuple(space for space in self.spaces.values() if space.site == "space")

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """The sites one link from each site, whichever way the link runs."""
        return self._joined(heed_arrows=False)

    @cached_property
    def exits(self) -> Mapping[str, tuple[str, ...]]:
        """The sites that a piece can step to from each site: never against a one-way link."""
        return self._joined(heed_arrows=True)

    def distances(self, start: str, heed_arrows: bool = False) -> dict[str, int]:
        """The number of links from `start` to each site that it can reach, nearest first."""
        return steps_from(start, self.exits if heed_arrows else self.neighbours)

    def find(self, name: str) -> str | None:
        """The id of the site that a person means by `name`: an id, alias or name, in any case."""
        return name if name in self.spaces else self._by_name.get(folded(name))

    def collection(self) -> Collection:
        from punchboard.model.board_collection import BoardCollection

        return BoardCollection(self)

    @cached_property
    def _by_name(self) -> Mapping[str, str | None]:
        return index_by_name(self.spaces)

    def _joined(self, heed_arrows: bool) -> Mapping[str, tuple[str, ...]]:
        found: dict[str, dict[str, None]] = {space: {} for space in self.spaces}
        for link in self.links:
            found[link.start][link.end] = None
            if not (heed_arrows and link.one_way):
                found[link.end][link.start] = None
        return {space: tuple(others) for space, others in found.items()}


def index_by_name(spaces: Mapping[str, Space]) -> dict[str, str | None]:
    """Ids under their folded ids, aliases and names. A name that several share gives None."""
    by_name: dict[str, str | None] = {}
    by_id: dict[str, str | None] = {}
    for space in spaces.values():
        called = space.text("name"), as_text(untranslated(space.fields.get("name", "")))
        for index, names in ((by_name, called), (by_id, (space.id, *space.aliases))):
            for name in filter(None, map(folded, names)):
                index[name] = space.id if index.get(name, space.id) == space.id else None
    return by_name | by_id


def steps_from(start: Stop, ways: Mapping[Stop, Iterable[Stop]]) -> dict[Stop, int]:
    found, queue = {start: 0}, [start]
    for stop in queue:
        for other in ways[stop]:
            if other not in found:
                found[other] = found[stop] + 1
                queue.append(other)
    return found
