"""The table as the solver sees it: pieces that may be there, and selectors as facts about them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.core.values import Value, matches
from punchboard.model.board import Board
from punchboard.model.selector import Pile, SameAs, Selector
from punchboard.rules.setup.solver.formula import FALSE, TRUE, Fact, Formula

Fields = Mapping[str, Value]


class Stack(NamedTuple):
    """What one hand may have put on one space. In a `single` stack, at most one option holds."""

    options: Sequence[tuple[Fields, Fact]]
    single: bool = False


def values_of(fields: Fields, name: str) -> tuple[Value, ...]:
    value = fields.get(name, "")
    return value if isinstance(value, tuple) else () if value == "" else (value,)


def around(board: Board, site: str) -> tuple[str, ...]:
    return (*board.neighbours[site], *board.spaces[site].touches)


class Surface:
    """With only TRUE and FALSE put on it, every answer is TRUE or FALSE too."""

    def __init__(self, boards: Mapping[str, Board], formula: Formula) -> None:
        self.boards = boards
        self.formula = formula
        self._on: dict[tuple[str, str], list[Stack]] = {}
        self._in: dict[Pile, list[tuple[Fields, Fact]]] = {}
        self._selected: dict[tuple[str, Selector], dict[str, Fact]] = {}

    def put(self, pile: Pile, space: str, stack: Stack) -> None:
        self._selected.clear()
        under = self.boards[pile.to].spaces[space].fields if space else None
        self._in.setdefault(pile, []).extend(stack.options)
        if under:
            self._in[pile] += [(under, fact) for _, fact in stack.options]
            self._on.setdefault((pile.to, space), []).append(stack)

    def select(self, board: str, selector: Selector) -> dict[str, Fact]:
        """The spaces that could match, each with the fact that it does."""
        if (board, selector) not in self._selected:
            whole = self.boards[board]
            spaces = whole.spaces.values() if selector.reaches_sites else whole.cells
            self._selected[board, selector] = self._facts(whole, selector, [s.id for s in spaces])
        return self._selected[board, selector]

    def values(self, board: str, space: str, name: str) -> list[tuple[Value, Fact]]:
        """Each value that the field could have on a space, by itself or by a piece."""
        found = [
            (value, TRUE) for value in values_of(self.boards[board].spaces[space].fields, name)
        ]
        for stack in self._on.get((board, space), ()):
            found += [(v, fact) for fields, fact in stack.options for v in values_of(fields, name)]
        return found

    def allows(self, selector: Selector, fields: Fields) -> Fact:
        """The fact that a piece matches."""
        if (known := selector.accepts(fields)) is not None:
            return TRUE if known else FALSE
        formula = self.formula
        facts = [-self.allows(inner, fields) for inner in selector.unless]
        facts += [self._drawn(same, values_of(fields, same.field)) for same in selector.same_as]
        if selector.any_of:
            facts.append(formula.any_of(self.allows(inner, fields) for inner in selector.any_of))
        return formula.all_of(facts)

    def _drawn(self, same: SameAs, values: tuple[Value, ...]) -> Fact:
        return self.formula.any_of(
            fact
            for pile in same.piles
            for fields, fact in self._in.get(pile, ())
            if matches(values_of(fields, same.other_field), values)
        )

    def _facts(self, board: Board, selector: Selector, sites: list[str]) -> dict[str, Fact]:
        """Each test narrows `sites`, so that later ones make no facts about the others."""
        formula = self.formula
        found: dict[str, tuple[Fact, ...]] = dict.fromkeys(sites, ())

        def narrow(test: Callable[[str], Fact]) -> None:
            nonlocal found
            found = {s: (*facts, f) for s, facts in found.items() if (f := test(s)) != FALSE}

        for name, wanted in selector.fields:
            if "" not in wanted:
                # Most sites are bare corners and edges, which need no closer look.
                found = {
                    site: facts
                    for site, facts in found.items()
                    if name in board.spaces[site].fields or (board.id, site) in self._on
                }
            narrow(self._having(board, name, wanted))
        for inner in selector.next_to:
            narrow(partial(self._beside, board, self.select(board.id, inner)))
        if selector.any_of:
            choices = [self._facts(board, inner, list(found)) for inner in selector.any_of]
            narrow(lambda site: formula.any_of(choice.get(site, FALSE) for choice in choices))
        if selector.unless:
            barred = [self._facts(board, inner, list(found)) for inner in selector.unless]
            narrow(lambda site: formula.all_of(-bar.get(site, FALSE) for bar in barred))
        for same in selector.same_as:
            narrow(partial(self._as_drawn, board, same))
        if selector.empty is not None:
            narrow(lambda site: self._taken(board, site) * (-1 if selector.empty else 1))
        return {site: formula.all_of(facts) for site, facts in found.items()}

    def _beside(self, board: Board, wanted: dict[str, Fact], site: str) -> Fact:
        return self.formula.any_of([wanted[near] for near in around(board, site) if near in wanted])

    def _as_drawn(self, board: Board, same: SameAs, site: str) -> Fact:
        values, formula = self.values(board.id, site, same.field), self.formula
        return formula.any_of(formula.all_of((f, self._drawn(same, (v,)))) for v, f in values)

    def _taken(self, board: Board, site: str) -> Fact:
        any_of, stacks = self.formula.any_of, self._on.get((board.id, site), ())
        return any_of(any_of((f for _, f in stack.options), stack.single) for stack in stacks)

    def _having(self, board: Board, name: str, wanted: tuple[Value, ...]) -> Callable[[str], Fact]:
        formula, seen = self.formula, dict[str, bool]()

        def fits(fields: Fields) -> bool:
            if (value := repr(fields[name])) not in seen:
                seen[value] = matches(values_of(fields, name), wanted)
            return seen[value]

        def has(site: str) -> Fact:
            if name in (own := board.spaces[site].fields) and fits(own):
                return TRUE
            facts = []
            for stack in self._on.get((board.id, site), ()):
                if fitting := [f for fields, f in stack.options if name in fields and fits(fields)]:
                    facts.append(formula.any_of(fitting, stack.single))
            if "" in wanted:
                facts.append(-formula.any_of(f for _, f in self.values(board.id, site, name)))
            return formula.any_of(facts) if facts else FALSE

        return has
