"""A board while it is being read: spaces and links that later keys still change."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Box, Point
from punchboard.core.values import Value
from punchboard.core.wording import suggestion
from punchboard.model.board import Area, Link, Space, folded, index_by_name

_RANGE = re.compile(r"\s*(?:-|–|:|\.\.|\bto\b)\s*")


@dataclass
class Plan:
    """`pinned` means that the designer gave coordinates, which a stated `size` leaves alone."""

    id: str
    cell: float
    spaces: dict[str, Space] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    walls: list[tuple[str, str]] = field(default_factory=list)
    areas: list[Area] = field(default_factory=list)
    pinned: bool = False
    _names: tuple[int, Mapping[str, str | None]] = (0, {})

    def add(
        self,
        id: str,
        fields: Mapping[str, Value],
        place: Place,
        centre: Point = (0.0, 0.0),
        outline: tuple[Point, ...] = (),
    ) -> None:
        if id in self.spaces:
            hint = "give each space a name of its own"
            raise Fault("bad-board", f"{self.id} has two spaces called '{id}'", place, hint)
        limits.SPACES.hold(len(self.spaces) + 1, place)
        self.spaces[id] = Space(id, {"id": id, "site": "space", **fields}, centre, outline, place)

    def give(self, id: str, fields: Mapping[str, Value]) -> None:
        space = self.spaces[id]
        self.spaces[id] = space._replace(fields={**space.fields, **fields})

    def find(self, name: str, place: Place) -> str:
        if (found := self._known(name)) is None:
            message = f"{self.id} has no space '{name}'"
            raise Fault("unknown-space", message, place, suggestion(name, self.spaces))
        return found

    def select(self, names: str, place: Place) -> list[str]:
        """`C3`, a block such as `A1-H2`, a run such as `4-9`, or several with commas between."""
        if found := self._known(names):
            return [found]
        if "," in names:
            return [id for part in names.split(",") for id in self.select(part.strip(), place)]
        for gap in _RANGE.finditer(names):
            first, last = self._known(names[: gap.start()]), self._known(names[gap.end() :])
            if first and last:
                return self._from_to(self.spaces[first], self.spaces[last])
        return [self.find(names, place)]

    def move(self, to: Callable[[Point], Point]) -> None:
        for id, space in self.spaces.items():
            self.spaces[id] = space._replace(
                centre=to(space.centre),
                outline=tuple(map(to, space.outline)),
                holes=tuple(tuple(map(to, hole)) for hole in space.holes),
            )

    @property
    def bounds(self) -> Box:
        return Box.around(point for space in self.spaces.values() for point in space.outline)

    def _known(self, name: str) -> str | None:
        if name in self.spaces:
            return name
        if self._names[0] != len(self.spaces):
            self._names = (len(self.spaces), index_by_name(self.spaces))
        # `1-2` is a run of spaces, never a way to write `12`.
        is_run = re.search(r"\d\W+\d", name)
        return None if is_run else self._names[1].get(folded(name))

    def _from_to(self, first: Space, last: Space) -> list[str]:
        if not all("row" in one.fields and "column" in one.fields for one in (first, last)):
            ids = list(self.spaces)
            low, high = sorted((ids.index(first.id), ids.index(last.id)))
            return ids[low : high + 1]

        def spot(space: Space) -> tuple[tuple[int, str], ...]:
            return tuple((len(text), text) for text in (space.text("row"), space.text("column")))

        rows, columns = (sorted(pair) for pair in zip(spot(first), spot(last), strict=True))
        return [
            id
            for id, space in self.spaces.items()
            if rows[0] <= spot(space)[0] <= rows[1] and columns[0] <= spot(space)[1] <= columns[1]
        ]
