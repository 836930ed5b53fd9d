"""A problem for z3: yes-or-no facts and small whole numbers, tied by clauses and sums."""

from collections.abc import Iterable
from typing import NamedTuple

# A fact is a variable's number, negative for its opposite. Variable 1 is always true.
Fact = int
TRUE: Fact = 1
FALSE: Fact = -1

# A sum is a list of (factor, variable). A constant is a factor of TRUE.
Sum = list[tuple[int, int]]


def constant(number: int) -> Sum:
    return [(number, TRUE)]


def times(factor: int, terms: Sum) -> Sum:
    return [(factor * own, variable) for own, variable in terms]


def how_many(facts: Iterable[Fact]) -> Sum:
    return [(1, fact) for fact in facts]


class Inequality(NamedTuple):
    """The sum of `terms`, whose variables are all positive, is at least `least` if `when` holds."""

    terms: tuple[tuple[int, int], ...]
    least: int
    when: Fact = TRUE


class Part(NamedTuple):
    """`hints` follow from the clauses, and help only a solver that reasons about sums."""

    clauses: list[tuple[Fact, ...]]
    inequalities: list[Inequality]
    hints: list[Inequality]


class Formula:
    """What is required is filed under the current `rule`, so that rules can be left out."""

    def __init__(self) -> None:
        self.most = [0, 1]
        self.rule = ""
        self.parts: dict[str, Part] = {"": Part([], [], [])}
        self._gates: dict[tuple[Fact, ...], Fact] = {}

    def variable(self, most: int = 1) -> int:
        """A new number from 0 to `most`. With the default, it is also a fact."""
        if most < 1:
            return FALSE
        self.most.append(most)
        return len(self.most) - 1

    def all_of(self, facts: Iterable[Fact]) -> Fact:
        open_facts = set()
        for fact in facts:
            if fact == FALSE:
                return FALSE
            open_facts.add(fact)
        key = tuple(sorted(open_facts - {TRUE}))
        if len(key) < 2:
            return key[0] if key else TRUE
        if key not in self._gates:
            gate = self._gates[key] = self.variable()
            always = self.parts[""]
            always.clauses.extend((-gate, fact) for fact in key)
            always.clauses.append((gate, *(-fact for fact in key)))
            always.hints.append(_inequality([(1, gate), *how_many(-fact for fact in key)], 1))
            always.hints.extend(_inequality([(1, -gate), (1, fact)], 1) for fact in key)
        return self._gates[key]

    def any_of(self, facts: Iterable[Fact], exclusive: bool = False) -> Fact:
        """With `exclusive`, the caller knows that no two of `facts` hold together."""
        listed = list(facts)
        gate = -self.all_of(-fact for fact in listed)
        if exclusive and len(listed) > 1 and gate not in (TRUE, FALSE):
            self.parts[""].hints.append(_inequality([(1, gate), *times(-1, how_many(listed))], 0))
        return gate

    def some(self, variable: int) -> Fact:
        """The fact that a number is not 0."""
        if self.most[abs(variable)] == 1:
            return variable
        fact = self.variable()
        self.parts[""].inequalities.append(Inequality(((1, variable),), 1, fact))
        self.parts[""].inequalities.append(Inequality(((-1, variable),), 0, -fact))
        return fact

    def require(self, *facts: Fact) -> None:
        """At least one of `facts` holds."""
        if TRUE not in facts:
            self._part().clauses.append(tuple(fact for fact in facts if fact != FALSE))

    def at_least(self, terms: Sum, least: int, when: Fact = TRUE) -> None:
        inequality = _inequality(terms, least, when)
        lowest, highest = self.extremes(inequality.terms)
        if highest < inequality.least:
            self.require(-when)
        elif lowest < inequality.least and when != FALSE:
            self._part().inequalities.append(inequality)

    def between(self, terms: Sum, least: int, most: int | None, when: Fact = TRUE) -> None:
        self.at_least(terms, least, when)
        if most is not None:
            self.at_least(times(-1, terms), -most, when)

    def switch(self, rule: str) -> Fact:
        """A fact that turns a copy of `rule` on. The copy is filed under `if RULE`."""
        on, part = self.variable(), self.parts.get(rule, Part([], [], []))
        self.parts[f"if {rule}"] = Part(
            [(-on, *clause) for clause in part.clauses],
            [one._replace(when=self.all_of((on, one.when))) for one in part.inequalities],
            [],
        )
        return on

    def extremes(self, terms: Iterable[tuple[int, int]]) -> tuple[int, int]:
        """The least and the most that a sum of positive variables could be."""
        ends = [factor * self.most[variable] for factor, variable in terms]
        return sum(end for end in ends if end < 0), sum(end for end in ends if end > 0)

    def _part(self) -> Part:
        return self.parts.setdefault(self.rule, Part([], [], []))


def _inequality(terms: Sum, least: int, when: Fact = TRUE) -> Inequality:
    factors: dict[int, int] = {}
    for factor, variable in terms:
        if variable < 0:
            least -= factor
            factor, variable = -factor, -variable
        factors[variable] = factors.get(variable, 0) + factor
    least -= factors.pop(TRUE, 0)
    return Inequality(tuple((f, v) for v, f in factors.items() if f), least, when)


class Solution(NamedTuple):
    """The value of each variable."""

    values: tuple[int, ...]

    def of(self, terms: Sum) -> int:
        return sum(f * (self.values[v] if v > 0 else 1 - self.values[-v]) for f, v in terms)
