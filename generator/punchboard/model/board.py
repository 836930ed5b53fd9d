"""A board of any kind as one graph of spaces."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from punchboard.core.findings import Place
from punchboard.core.geometry import Point
from punchboard.core.values import Value
from punchboard.model.collection import Collection


class Space(NamedTuple):
    """Somewhere a piece can stand: a cell or node (`space`), a `corner` or an `edge`.

    `fields` has the designer's own, and also `id`, `site` and `rim` (and `row` and `column`,
    or `ring`, where the board has them). `touches` lists the sites of other sorts that it meets.
    """

    id: str
    fields: Mapping[str, Value]
    centre: Point
    outline: tuple[Point, ...]
    place: Place
    site: str = "space"
    touches: tuple[str, ...] = ()


class Link(NamedTuple):
    """A way between two sites of one sort."""

    start: str
    end: str
    fields: Mapping[str, Value]
    one_way: bool = False


@dataclass(frozen=True)
class Board:
    """`spaces` is in reading order, with any corners and edges last."""

    id: str
    name: str
    grid: str
    size: tuple[float, float]
    spaces: Mapping[str, Space]
    links: tuple[Link, ...]
    place: Place

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """The sites one link from each site, whichever way the link runs."""
        found: dict[str, dict[str, None]] = {space: {} for space in self.spaces}
        for link in self.links:
            found[link.start][link.end] = found[link.end][link.start] = None
        return {space: tuple(others) for space, others in found.items()}

    def collection(self) -> Collection:
        cells = (space for space in self.spaces.values() if space.site == "space")
        return Collection(self.id, ((space.fields, 1) for space in cells))
