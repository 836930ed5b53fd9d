"""`for_each` for the solver: in a shuffle, and as sums in a plan."""

from collections import Counter
from collections.abc import Iterable, Mapping

from punchboard.model.deal import Dealt
from punchboard.model.selector import Pile
from punchboard.model.setup import Matching, Sort
from punchboard.rules.setup.solver.formula import Sum


def bring_up_matches(
    pool: list[tuple[Pile, Sort]], matching: Matching, earlier: Iterable[Dealt]
) -> int:
    """Put on top of `pool` the pieces that the earlier ones call for, and say how many."""
    wanted: Counter[str] = Counter()
    for piece in earlier:
        if piece.pile in matching.piles:
            wanted[matching.value(piece.sort)] += matching.numbers.get(piece.sort, 0)
    top, rest = [], []
    for lifted in pool:
        wanted[value := matching.value(lifted[1])] -= 1
        if wanted[value] >= 0:
            top.append(lifted)
        else:
            rest.append(lifted)
    pool[:] = rest + top
    return len(top)


def sums_by_value(
    matching: Matching,
    given: Mapping[Pile, Mapping[str, Mapping[Sort, int]]],
    own: Pile | None = None,
) -> dict[str, Sum]:
    """For each value, how many pieces are called for, less those that the pile `own` has."""
    sums: dict[str, Sum] = {}
    for pile in (*matching.piles, *filter(None, [own])):
        for numbers in given[pile].values():
            for sort, number in numbers.items():
                factor = -1 if pile == own else matching.numbers.get(sort, 0)
                sums.setdefault(matching.value(sort), []).append((factor, number))
    return sums
