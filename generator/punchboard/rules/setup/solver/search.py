"""Runs z3 on a formula.

Effort is measured in z3's own steps, and every question has a fresh context, so that a deal never
depends on the machine's speed or on what ran before. The clock can only make it `Undecided`.
"""

import hashlib
import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from punchboard.core import limits
from punchboard.rules.setup.solver.formula import Fact, Formula, Solution
from punchboard.rules.setup.solver.smtlib import as_bits, as_numbers, bit_names

_FIRST_EFFORT = 1_000_000
_REPAIR_EFFORT = 100_000
_MOST_EFFORT = 2**31 - 1

# Each player count and option often poses the very same problem.
_answers: dict[bytes, Solution | None] = {}
_MOST_ANSWERS = 512


class Undecided(Exception):
    """The time ran out before there was an answer."""


class Clock:
    """The time left for one question, and the z3 context that its searches share."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = limits.SOLVER_SECONDS if seconds is None else seconds
        self._end = time.monotonic() + self.seconds

    @cached_property
    def context(self) -> Any:
        import z3

        return z3.Context()

    def milliseconds_left(self) -> int:
        """Raises `Undecided` if there are none."""
        if (left := int((self._end - time.monotonic()) * 1000)) < 1:
            raise Undecided
        return min(left, _MOST_EFFORT)


class _Search:
    def __init__(
        self, formula: Formula, text: str, bits: bool, clock: Clock, seed: int = 0
    ) -> None:
        import z3

        self._most, self._bits, self._clock = formula.most, bits, clock
        self._context = clock.context
        self._solver = z3.SolverFor("QF_FD" if bits else "QF_LIA", ctx=self._context)
        self._solver.set(random_seed=seed)
        if bits:
            self._solver.set("cardinality.solver", True)
        self._solver.from_string(text)
        if bits:
            self._solver.push()  # This takes the formula in, so that effort is spent on search.
        self.fact = lru_cache(maxsize=None)(self._fact)

    def _fact(self, fact: Fact) -> Any:
        import z3

        return z3.Bool(f"v{fact}", self._context)

    def check(self, effort: int, assumed: Sequence[Fact] = ()) -> bool | None:
        """None if `effort` was not enough."""
        import z3

        self._solver.set(rlimit=min(effort, _MOST_EFFORT), timeout=self._clock.milliseconds_left())
        facts = (z3.Ast * len(assumed))(*(self.fact(fact).ast for fact in assumed))
        answer = z3.Z3_solver_check_assumptions(
            self._context.ref(), self._solver.solver, len(assumed), facts
        )
        if answer == z3.Z3_L_UNDEF:
            self._clock.milliseconds_left()
            return None
        return bool(answer == z3.Z3_L_TRUE)

    def blamed(self) -> list[Fact]:
        """Assumed facts that cannot all hold."""
        return sorted(map(int, re.findall(r"v(\d+)", self._solver.unsat_core().sexpr())))

    def solution(self) -> Solution:
        found = re.findall(r"\(define-fun (\S+) \(\) \w+\s+(\w+)\)", self._solver.model().sexpr())
        value = {name: int(text) if text.isdigit() else text == "true" for name, text in found}

        def number(variable: int, most: int) -> int:
            names = bit_names(variable, most if self._bits else 1)
            return sum(value.get(name, 0) << power for power, name in enumerate(names))

        return Solution((0, 1, *(number(v, most) for v, most in enumerate(self._most) if v > 1)))


def _remembered(text: str, answer: Callable[[], Solution | None]) -> Solution | None:
    question = hashlib.sha256(text.encode()).digest()
    if question in _answers:
        return _answers[question]
    if len(_answers) >= _MOST_ANSWERS:
        del _answers[next(iter(_answers))]
    found = _answers[question] = answer()
    return found


def solve(
    formula: Formula, rules: Iterable[str], clock: Clock, counting: bool = False
) -> Solution | None:
    """Any solution, or None if there is none. `counting` says that it is mostly about sums."""
    chosen = tuple(rules)
    text = as_bits(formula, chosen)
    return _remembered(f"{text}{counting}", lambda: _decide(formula, chosen, text, clock, counting))


def asker(
    formula: Formula, rules: Iterable[str], clock: Clock
) -> Callable[[Sequence[Fact]], tuple[bool | None, list[Fact]]]:
    """Answers many questions quickly: can these facts hold, and if not, which are to blame?"""
    search = _Search(formula, as_bits(formula, rules), True, clock)

    def ask(facts: Sequence[Fact]) -> tuple[bool | None, list[Fact]]:
        possible = search.check(_FIRST_EFFORT // 2, facts)
        return possible, search.blamed() if possible is False else []

    return ask


def _decide(
    formula: Formula, rules: Sequence[str], in_bits: str, clock: Clock, counting: bool = False
) -> Solution | None:
    """Tries both spellings in turn, harder each time, until one of them answers."""
    texts, effort = {True: in_bits}, _FIRST_EFFORT
    while True:
        for bits in (not counting, counting):
            if bits not in texts:
                texts[bits] = as_numbers(formula, rules)
            search = _Search(formula, texts[bits], bits, clock)
            if (possible := search.check(effort)) is not None:
                return search.solution() if possible else None
        effort *= 4


def repair(
    formula: Formula,
    rules: Sequence[str],
    shuffles: Sequence[Sequence[Fact]],
    hunches: Sequence[Fact],
    seed: int,
    clock: Clock,
) -> Solution | None:
    """A solution that keeps most of the first shuffle, or None if there is none at all.

    Left to itself z3 puts like pieces side by side, so only the facts that it blames are given up,
    and the later shuffles fill what gaps they can. `hunches` speed the search, and go last.
    """
    text = as_bits(formula, rules)

    def answer() -> Solution | None:
        random, search = Random(seed), _Search(formula, text, True, clock, seed)
        kept = _granted(search, [], [*hunches, *shuffles[0]], hunches, random)
        if not kept:
            if (possible := search.check(_FIRST_EFFORT)) is None:
                return _decide(formula, rules, text, clock)
            return search.solution() if possible else None
        solution = search.solution()
        for wishes in shuffles[1:]:
            if more := _granted(search, kept, [w for w in wishes if w not in kept], (), random):
                kept, solution = kept + more, search.solution()
        return solution

    return _remembered(f"{text}{shuffles}{seed}", answer)


def _granted(
    search: _Search, firm: list[Fact], wishes: list[Fact], dearest: Sequence[Fact], random: Random
) -> list[Fact]:
    """Some wishes that hold together with `firm`. If there are any, `search` has the solution."""
    while wishes:
        effort = _REPAIR_EFFORT if len(wishes) > len(dearest) else _FIRST_EFFORT
        if possible := search.check(effort, firm + wishes):
            break
        blamed = wishes if possible is None else [f for f in search.blamed() if f in wishes]
        if not blamed:
            return []
        blamed = [fact for fact in blamed if fact not in dearest] or blamed
        dropped = set(random.sample(blamed, 1 + len(blamed) // 8))
        wishes = [fact for fact in wishes if fact not in dropped]
    return wishes
