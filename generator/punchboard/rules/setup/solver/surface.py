"""The table as the solver sees it: pieces that may be there, and selectors as facts about them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.values import Value, matches
from punchboard.model.board import Board, Space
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


class Surface:
    """With only TRUE and FALSE put on it, every answer is TRUE or FALSE too."""

    def __init__(self, boards: Mapping[str, Board], formula: Formula) -> None:
        self.boards = boards
        self.formula = formula
        self._on: dict[tuple[str, str], list[Stack]] = {}
        self._in: dict[Pile, list[tuple[Fields, Fact]]] = {}
        self._known: dict[tuple[str, str, int], tuple[Selector, Fact]] = {}

    def put(self, pile: Pile, space: str, stack: Stack) -> None:
        self._known.clear()
        under = self.boards[pile.to].spaces[space].fields if space else None
        self._in.setdefault(pile, []).extend(stack.options)
        if under:
            self._in[pile] += [(under, fact) for _, fact in stack.options]
            self._on.setdefault((pile.to, space), []).append(stack)

    def select(self, board: str, selector: Selector) -> dict[str, Fact]:
        """The spaces that could match, each with the fact that it does."""
        whole = self.boards[board]
        spaces = whole.spaces.values() if selector.reaches_sites else whole.cells
        facts = ((space.id, self._holds(whole, space, selector)) for space in spaces)
        return {space: fact for space, fact in facts if fact != FALSE}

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

    def _holds(self, board: Board, space: Space, selector: Selector) -> Fact:
        # The selector is kept with its answer, so that its id cannot pass to another.
        key = board.id, space.id, id(selector)
        if key not in self._known:
            self._known[key] = selector, self._work_out(board, space, selector)
        return self._known[key][1]

    def _work_out(self, board: Board, space: Space, selector: Selector) -> Fact:
        formula, stacks = self.formula, self._on.get((board.id, space.id), ())
        facts = []
        for name, wanted in selector.fields:
            facts.append(self._has(space, stacks, name, wanted))
            if facts[-1] == FALSE:
                return FALSE
        facts += [-self._holds(board, space, inner) for inner in selector.unless]
        if selector.any_of:
            facts.append(formula.any_of(self._holds(board, space, s) for s in selector.any_of))
        for inner in selector.next_to:
            around = (board.spaces[n] for n in (*board.neighbours[space.id], *space.touches))
            meant = (other for other in around if inner.reaches_sites or other.site == "space")
            facts.append(formula.any_of(self._holds(board, other, inner) for other in meant))
        for same in selector.same_as:
            values = self.values(board.id, space.id, same.field)
            facts.append(
                formula.any_of(formula.all_of((f, self._drawn(same, (v,)))) for v, f in values)
            )
        if selector.empty is not None:
            taken = formula.any_of(
                formula.any_of((fact for _, fact in stack.options), stack.single)
                for stack in stacks
            )
            facts.append(-taken if selector.empty else taken)
        return formula.all_of(facts)

    def _has(
        self, space: Space, stacks: Sequence[Stack], name: str, wanted: tuple[Value, ...]
    ) -> Fact:
        formula, own = self.formula, values_of(space.fields, name)
        if own and matches(own, wanted):
            return TRUE
        facts = []
        for stack in stacks:
            fitting = [f for fields, f in stack.options if matches(values_of(fields, name), wanted)]
            facts.append(formula.any_of(fitting, stack.single))
        if "" in wanted and not own:
            filled = (
                f for stack in stacks for fields, f in stack.options if values_of(fields, name)
            )
            facts.append(-formula.any_of(filled))
        return formula.any_of(facts)
