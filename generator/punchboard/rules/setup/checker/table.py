"""The table as the checker sees it. A setup may be partial, so an answer is yes, no or None."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from punchboard.core.findings import Place
from punchboard.core.values import Value, matches
from punchboard.model.board import Board
from punchboard.model.selector import Pile, SameAs, Selector
from punchboard.model.setup import Sort
from punchboard.rules.setup.checker.truth import Truth, agreed, every, opposite, some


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

    def lies_in(self, piles: Collection[Pile]) -> Truth:
        return self.if_there(agreed(pile in piles for pile in self.piles))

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
        self._selected: dict[tuple[str, Selector], dict[str, Truth]] = {}

    def add(self, pieces: Iterable[Lying]) -> None:
        self._selected = {}
        for piece in pieces:
            self.pieces.append(piece)
            if piece.space:
                key = piece.piles[0].to, piece.space
                self._on.setdefault(key, []).append((piece, piece.could_be()))

    def on(self, board: str, space: str) -> list[Lying]:
        return [piece for piece, _ in self._on.get((board, space), ())]

    def select(self, board: str, selector: Selector) -> dict[str, Truth]:
        """The spaces that match, or might."""
        if (board, selector) not in self._selected:
            whole, sites = self.boards[board], selector.reaches_sites
            self._selected[board, selector] = {
                space: truth
                for space, truth in self._matching(whole, selector).items()
                if sites or whole.spaces[space].site == "space"
            }
        return self._selected[board, selector]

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

    def _matching(self, board: Board, selector: Selector) -> dict[str, Truth]:
        """Of all sites, whatever their sort."""
        needed = [self._having(board, name, wanted) for name, wanted in selector.fields]
        barred = [self._matching(board, inner) for inner in selector.unless]
        if selector.any_of:
            choices = (self._matching(board, inner).items() for inner in selector.any_of)
            needed.append(_gathered(pair for choice in choices for pair in choice))
        for inner in selector.next_to:
            near = self.select(board.id, inner).items()
            needed.append(_gathered((s, t) for n, t in near for s in self.touching(board.id, n)))
        for same in selector.same_as:
            values = ((s, self.values(board.id, s, same.field)) for s in board.spaces)
            needed.append(
                _gathered(
                    (space, every((has, self._was_drawn(same, value))))
                    for space, held in values
                    for value, has in held.items()
                )
            )
        if selector.empty is not None:
            taken = _gathered((p.space, p.if_there(True)) for p, _ in self._lying_on(board))
            (barred if selector.empty else needed).append(taken)
        found: dict[str, Truth] = dict.fromkeys(board.spaces, True)
        for part in needed:
            found = {
                space: truth and part[space] for space, truth in found.items() if space in part
            }
        for part in barred:
            found = {s: None if s in part else t for s, t in found.items() if not part.get(s)}
        return found

    def _lying_on(self, board: Board) -> list[tuple[Lying, list[dict[str, Value]]]]:
        return [one for (name, _), pieces in self._on.items() if name == board.id for one in pieces]

    def _having(self, board: Board, name: str, wanted: tuple[Value, ...]) -> dict[str, Truth]:
        verdicts: dict[str, bool] = {}

        def fits(fields: Mapping[str, Value]) -> bool:
            if name not in fields:
                return False
            if (key := repr(fields[name])) not in verdicts:
                verdicts[key] = matches(spread(fields[name]), wanted)
            return verdicts[key]

        truths: list[tuple[str, Truth]] = [
            (space.id, True) for space in board.spaces.values() if fits(space.fields)
        ]
        truths += [(p.space, p.if_there(agreed(map(fits, cs)))) for p, cs in self._lying_on(board)]
        for space in board.spaces if "" in wanted else ():
            truths.append((space, opposite(some(self.values(board.id, space, name).values()))))
        return _gathered(truths)


def _gathered(truths: Iterable[tuple[str, Truth]]) -> dict[str, Truth]:
    """For each space, whether any of its truths holds. Those where none does are left out."""
    found: dict[str, Truth] = {}
    for space, truth in truths:
        if truth is not False:
            found[space] = found.get(space) or truth
    return found
