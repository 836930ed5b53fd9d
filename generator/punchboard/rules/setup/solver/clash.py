"""Finds a smallest set of rules that cannot all hold."""

from collections.abc import Sequence
from itertools import combinations

from punchboard.rules.setup.solver.formula import Formula
from punchboard.rules.setup.solver.search import Clock, Undecided, solve


def smallest_clash(formula: Formula, rules: Sequence[str], clock: Clock) -> tuple[list[str], bool]:
    """Some of `rules`, which clash, and whether there was time to show that no fewer do."""
    clash = list(rules)
    peaceful: list[set[str]] = []

    def possible(chosen: Sequence[str]) -> bool:
        if any(known.issuperset(chosen) for known in peaceful):
            return True
        if solve(formula, chosen, clock) is None:
            return False
        peaceful.append(set(chosen))
        return True

    try:
        for rule in reversed(rules):
            if not possible(fewer := [other for other in clash if other != rule]):
                clash = fewer
        # No rule of this clash can be spared, but a smaller one may lie elsewhere.
        for rule in clash if len(clash) > 1 else ():
            possible([other for other in rules if other != rule])
        for size in range(1, len(clash)):
            for chosen in combinations(rules, size):
                if not possible(chosen):
                    return list(chosen), True
    except Undecided:
        return clash, False
    return clash, True
