"""Rules: words for the rulebook, with at most one test."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from punchboard.core.expressions import Expression
from punchboard.core.findings import Place
from punchboard.model.selector import Pile, Selector
from punchboard.model.setup import PLAYERS, Step


@dataclass(frozen=True)
class Check:
    """An expression that must be true. One fitting choice of the `for_some` options is enough."""

    expression: Expression
    for_some: tuple[str, ...] = ()


class Bounds(NamedTuple):
    """How many there may be. `most` is None for no upper bound."""

    least: int = 0
    most: int | None = None

    def words(self) -> str:
        if self.least == self.most:
            return f"exactly {self.least}"
        if self.most is None:
            return f"at least {self.least}"
        return f"{self.least} to {self.most}" if self.least else f"at most {self.most}"


class Apart(NamedTuple):
    """Each of `these` is at least `distance` steps from each other space of `others`."""

    board: str
    these: Selector
    others: Selector
    distance: int


class Beside(NamedTuple):
    """Each of `these` touches a space of `one_of`."""

    board: str
    these: Selector
    one_of: Selector


class Spaces(NamedTuple):
    """The number of `these` is in bounds, for each value that `per` has on a space of `among`."""

    board: str
    these: Selector
    bounds: Bounds
    per: str = ""
    among: Selector | None = None


class Connected(NamedTuple):
    """`these` form one group."""

    board: str
    these: Selector


class Holds(NamedTuple):
    """Each hand or pile called `place` has a number of `these` in bounds, for each value of `per`.

    With `sum`, the total of that field takes the place of the number.
    """

    place: str
    these: Selector
    bounds: Bounds
    per: str = ""
    sum: str = ""

    def hands(self, steps: Iterable[Step]) -> list[tuple[Pile, ...]]:
        """The piles that `place` names, grouped into what is counted together."""
        piles = [pile for step in steps for pile in step.piles]
        by_place = any(pile.to == self.place for pile in piles)
        groups: dict[tuple[str, int], list[Pile]] = {}
        for pile in piles:
            if self.place == (pile.to if by_place else pile.step):
                pooled = by_place and pile.to != PLAYERS
                groups.setdefault((pile.to, 0 if pooled else pile.seat), []).append(pile)
        return [tuple(group) for group in groups.values()]


class Manual(NamedTuple):
    """For the players to check."""

    manual: bool = True  # With no field, it would be an empty tuple, which is false.


BoardTest: TypeAlias = Apart | Beside | Spaces | Connected
SetupTest: TypeAlias = BoardTest | Holds


@dataclass(frozen=True)
class Rule:
    """`text` has its values filled in. A rule whose `when` is false is left out of the game."""

    id: str
    name: str
    text: str
    place: Place
    test: Check | SetupTest | Manual | None = None
    hint: str = ""
    same_back: tuple[str, ...] = ()
