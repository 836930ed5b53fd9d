"""Holds the pieces of a `for_each` step to the earlier pieces that call for them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from punchboard.model.selector import Pile
from punchboard.model.setup import Amount, Hand, Matching, Sort
from punchboard.rules.setup.checker.table import Lying, Table


class Mismatch(NamedTuple):
    """`value` is None where it is the number of all the pieces that is wrong."""

    piles: tuple[Pile, ...]
    value: str | None
    expected: int
    actual: int


def _sum(pieces: Iterable[Lying], piles: Sequence[Pile], worth: Callable[[Sort], int]) -> Amount:
    least = most = 0
    for piece in pieces:
        if (inside := piece.lies_in(piles)) is not False:
            worths = [*map(worth, piece.sorts), *(() if inside else (0,))] or [0]
            least, most = least + min(worths), most + max(worths)
    return Amount(least, most)


def called_for(matching: Matching, table: Table, value: str | None = None) -> Amount:
    """How many pieces the earlier ones call for: those with `value`, or all."""
    return _sum(
        table.pieces,
        matching.piles,
        lambda sort: matching.numbers.get(sort, 0) * (value in (None, matching.value(sort))),
    )


def mismatches(
    hands: Sequence[Hand], pieces: Sequence[Lying], table: Table, ownerless: bool
) -> list[Mismatch]:
    """Each hand's, or first those of all hands together if a file leaves pieces `ownerless`."""
    together = list(_of_group(hands, pieces, table)) if ownerless else []
    return together or [one for hand in hands for one in _of_group([hand], pieces, table)]


def _of_group(hands: Sequence[Hand], pieces: Sequence[Lying], table: Table) -> Iterator[Mismatch]:
    matchings = [hand.matching for hand in hands if hand.matching]
    piles, first = tuple(hand.pile for hand in hands), matchings[0]

    def mismatch(value: str | None) -> Mismatch | None:
        owed = [called_for(matching, table, value) for matching in matchings]
        least, most = sum(one.least for one in owed), sum(one.most for one in owed)
        held = _sum(pieces, piles, lambda sort: value in (None, first.value(sort)))
        if held.most < least:
            return Mismatch(piles, value, least, held.most)
        return Mismatch(piles, value, most, held.least) if held.least > most else None

    sorts = [*(s for m in matchings for s in m.numbers), *(s for p in pieces for s in p.sorts)]
    values = dict.fromkeys(map(first.value, sorts)) if first.field else {}
    yield from [*filter(None, map(mismatch, values))] or filter(None, [mismatch(None)])
