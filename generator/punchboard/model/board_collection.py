"""What templates see of a board: its spaces as a collection, and how they join up."""

from typing import TYPE_CHECKING

from punchboard.core.findings import Fault
from punchboard.core.values import as_text
from punchboard.core.wording import suggestion
from punchboard.model.collection import Collection

if TYPE_CHECKING:
    from punchboard.model.board import Board


class BoardCollection(Collection):
    """Spaces are named by id. Corners and edges are left out unless they are asked for."""

    exposed = (
        *Collection.exposed,
        "corners",
        "edges",
        "links",
        "has",
        "neighbours",
        "adjacent",
        "distance",
        "within",
    )

    def __init__(self, board: "Board") -> None:
        super().__init__(board.id, ((space.fields, 1) for space in board.cells))
        self._board = board

    @property
    def corners(self) -> Collection:
        return self._sites("corner")

    @property
    def edges(self) -> Collection:
        return self._sites("edge")

    @property
    def links(self) -> Collection:
        """The links between spaces, with the fields `start`, `end` and `one_way`."""
        board = self._board
        links = (link for link in board.links if board.spaces[link.start].site == "space")
        ends = ({"start": k.start, "end": k.end, "one_way": k.one_way, **k.fields} for k in links)
        return Collection(board.id, ((fields, 1) for fields in ends))

    def has(self, space: object) -> bool:
        return self._board.find(as_text(space)) is not None

    def neighbours(self, space: object) -> Collection:
        others = self._board.neighbours[self._id(space)]
        return self._some(others)

    def adjacent(self, one: object, other: object) -> bool:
        return self._id(other) in self._board.neighbours[self._id(one)]

    def distance(self, start: object, end: object) -> float:
        """The fewest steps, never against a one-way link. Infinite where there is no way."""
        steps = self._board.distances(self._id(start), heed_arrows=True)
        return steps.get(self._id(end), float("inf"))

    def within(self, steps: int, space: object) -> Collection:
        """The other spaces that are at most `steps` away."""
        found = self._board.distances(self._id(space), heed_arrows=True)
        return self._some(tuple(other for other, far in found.items() if 0 < far <= steps))

    def _some(self, ids: tuple[str, ...]) -> Collection:
        return Collection(self._name, ((self._board.spaces[one].fields, 1) for one in ids), self)

    def _sites(self, site: str) -> Collection:
        spaces = self._board.spaces.values()
        return Collection(self._name, ((one.fields, 1) for one in spaces if one.site == site))

    def _id(self, space: object) -> str:
        name = as_text(space)
        if (found := self._board.find(name)) is None:
            hint = suggestion(name, self._board.spaces)
            raise Fault("unknown-space", f"{self._name} has no space '{name}'", hint=hint)
        return found
