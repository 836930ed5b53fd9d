"""The table as the checker sees it. A setup may be partial, so an answer is yes, no or None."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from punchboard.core.findings import Place
from punchboard.core.values import Value, matches
from punchboard.model.board import Board, Space
from punchboard.model.selector import Pile, SameAs, Selector
from punchboard.model.setup import Sort

Truth = bool | None


def every(truths: Iterable[Truth]) -> Truth:
    result: Truth = True
    for truth in truths:
        if truth is False:
            return False
        result = result and truth
    return result


def some(truths: Iterable[Truth]) -> Truth:
    return opposite(every(map(opposite, truths)))


def opposite(truth: Truth) -> Truth:
    return None if truth is None else not truth


def agreed(truths: Iterable[Truth]) -> Truth:
    """The answer, if it is the same whichever case is so."""
    found = set(truths)
    return found.pop() if len(found) == 1 else None if found else False


def spread(value: Value) -> list[Value]:
    return [one for one in (value if isinstance(value, tuple) else [value]) if one != ""]


class Lying(NamedTuple):
    """A piece of one of `sorts` in one of `piles`, which came from one of `sources`.

    One that is not `certain` may not be there at all. No later step takes one that `stays`.
    """

    piles: tuple[Pile, ...]
    sorts: tuple[Sort, ...]
    sources: tuple[Pile, ...]
    space: str = ""
    place: Place | None = None
    certain: bool = True
    stays: bool = False

    def could_be(self) -> list[dict[str, Value]]:
        return [sort.fields_in(pile) for pile in self.piles for sort in self.sorts]

    def if_there(self, truth: Truth) -> Truth:
        return every((truth, self.certain or None))

    @property
    def known(self) -> bool:
        return len({sort.label for sort in self.sorts}) == 1

    @property
    def label(self) -> str:
        return self.sorts[0].label if self.known else "a piece"


class Table:
    def __init__(self, boards: Mapping[str, Board]) -> None:
        self.boards = boards
        self.pieces: list[Lying] = []
        self._on: dict[tuple[str, str], list[tuple[Lying, list[dict[str, Value]]]]] = {}

    def add(self, pieces: Iterable[Lying]) -> None:
        for piece in pieces:
            self.pieces.append(piece)
            if piece.space:
                key = piece.piles[0].to, piece.space
                self._on.setdefault(key, []).append((piece, piece.could_be()))

    def on(self, board: str, space: str) -> list[Lying]:
        return [piece for piece, _ in self._on.get((board, space), ())]

    def select(self, board: str, selector: Selector) -> dict[str, Truth]:
        """The spaces that match, or might."""
        whole, sites = self.boards[board], selector.reaches_sites
        meant = (space for space in whole.spaces.values() if sites or space.site == "space")
        truths = ((space.id, self._space_is(whole, space, selector)) for space in meant)
        return {space: truth for space, truth in truths if truth is not False}

    def touching(self, board: str, space: str) -> list[str]:
        whole = self.boards[board]
        return [*whole.neighbours[space], *whole.spaces[space].touches]

    def values(self, board: str, space: str, field: str) -> dict[Value, Truth]:
        """Each value that a space has or might have, by itself or by a piece on it."""
        own = self.boards[board].spaces[space].fields.get(field, "")
        found: dict[Value, Truth] = dict.fromkeys(spread(own), True)
        for piece, cases in self._on.get((board, space), ()):
            held = [spread(fields.get(field, "")) for fields in cases]
            for value in dict.fromkeys(value for values in held for value in values):
                truth = piece.if_there(agreed(value in values for values in held))
                found[value] = some((found.get(value, False), truth))
        return found

    def piece_is(self, fields: Mapping[str, Value], selector: Selector) -> Truth:
        truths: list[Truth] = [matches(fields.get(n, ""), wanted) for n, wanted in selector.fields]
        truths += [opposite(self.piece_is(fields, inner)) for inner in selector.unless]
        truths += [self._was_drawn(same, fields.get(same.field, "")) for same in selector.same_as]
        if selector.any_of:
            truths.append(some(self.piece_is(fields, inner) for inner in selector.any_of))
        return every(truths)

    def _was_drawn(self, same: SameAs, value: Value) -> Truth:
        def fits(pile: Pile, sort: Sort, space: str) -> bool:
            under = self.boards[pile.to].spaces[space].fields if space else {}
            bearers = (sort.fields_in(pile), under)
            held = [one for fields in bearers for one in spread(fields.get(same.other_field, ""))]
            return pile in same.piles and matches(held, spread(value))

        return some(
            piece.if_there(
                agreed(fits(p, s, piece.space) for p in piece.piles for s in piece.sorts)
            )
            for piece in self.pieces
            if any(pile in same.piles for pile in piece.piles)
        )

    def _space_is(self, board: Board, space: Space, selector: Selector) -> Truth:
        fields = every(self._has(board, space, name, wanted) for name, wanted in selector.fields)
        if fields is False:
            return False
        truths = [fields, *(opposite(self._space_is(board, space, s)) for s in selector.unless)]
        if selector.any_of:
            truths.append(some(self._space_is(board, space, inner) for inner in selector.any_of))
        for inner in selector.next_to:
            others = [board.spaces[other] for other in self.touching(board.id, space.id)]
            meant = (other for other in others if other.site == "space" or inner.reaches_sites)
            truths.append(some(self._space_is(board, other, inner) for other in meant))
        for same in selector.same_as:
            values = self.values(board.id, space.id, same.field).items()
            truths.append(some(every((has, self._was_drawn(same, v))) for v, has in values))
        if selector.empty is not None:
            taken = some(piece.if_there(True) for piece in self.on(board.id, space.id))
            truths.append(opposite(taken) if selector.empty else taken)
        return every(truths)

    def _has(self, board: Board, space: Space, name: str, wanted: tuple[Value, ...]) -> Truth:
        truths: list[Truth] = [matches(spread(space.fields.get(name, "")), wanted)]
        for piece, cases in self._on.get((board.id, space.id), ()):
            fitting = (matches(spread(fields.get(name, "")), wanted) for fields in cases)
            truths.append(piece.if_there(agreed(fitting)))
        if "" in wanted:
            truths.append(opposite(some(self.values(board.id, space.id, name).values())))
        return some(truths)
