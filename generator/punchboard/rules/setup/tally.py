"""Plays a setup through by counting alone: the least and the most that each supply can hold.

The bounds are always safe and usually exact. Where they leave a doubt, z3 settles it.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from punchboard.model.game import Game
from punchboard.model.selector import Pile, Selector
from punchboard.model.setup import Amount, Draw, Hand, Sort, Step
from punchboard.rules.setup.solver.formula import TRUE, Formula
from punchboard.rules.setup.solver.surface import Stack, Surface


class _Move(NamedTuple):
    draw: Draw
    sizes: dict[Pile, Amount]


def added(amounts: Iterable[Amount]) -> Amount:
    listed = list(amounts)
    return Amount(sum(a.least for a in listed), sum(a.most for a in listed))


class Tally:
    """What the draws so far have moved."""

    def __init__(self, game: Game) -> None:
        self._moves: list[_Move] = []
        self._bare = Surface(game.boards, Formula())
        self._surface = Surface(game.boards, formula := Formula())
        self._perhaps = formula.variable()
        self._covered: dict[str, int] = {}

    def left(self, piles: Collection[Pile], sorts: Iterable[Sort]) -> Amount:
        """How many pieces of these sorts lie in these piles."""
        wanted = set(sorts)
        least = most = sum(sort.copies for sort in wanted if Pile("", sort.component) in piles)
        for draw, sizes in self._moves:
            fitting = sum(sort.copies for sort in draw.sorts if sort in wanted)
            others = sum(sort.copies for sort in draw.sorts) - fitting
            sources = [pile in piles for pile in draw.sources]
            if not fitting:
                continue
            if any(sources):
                gone = added(sizes.values())
                least = max(0, least - min(gone.most, fitting))
                most -= max(0, gone.least - others) if all(sources) else 0
            come = added(size for pile, size in sizes.items() if pile in piles)
            least += max(0, come.least - others)
            most += min(come.most, fitting)
        return Amount(least, max(least, most))

    def supply(self, draw: Draw) -> Amount:
        left = self.left(draw.sources, draw.sorts)
        return Amount(0, left.most) if draw.which.references else left

    def takers(self, draw: Draw) -> list[str]:
        """The earlier steps that could have taken what this draw wants."""
        wanted = set(draw.sorts)
        return [
            *dict.fromkeys(
                earlier.hands[0].pile.step
                for earlier, _ in self._moves
                if not wanted.isdisjoint(earlier.sorts)
                and any(pile in draw.sources for pile in earlier.sources)
            )
        ]

    def room(self, board: str, where: Selector) -> Amount:
        """How many spaces match."""
        facts = self._surface.select(board, where).values()
        least = sum(fact == TRUE for fact in facts)
        if least < len(facts) and not any(p.next_to or p.same_as for p in where.parts()):
            bare = len(self._bare.select(board, where))
            least = max(least, bare - self._covered.get(board, 0))
        return Amount(least, len(facts))

    def size(self, step: Step, hand: Hand) -> Amount:
        """How many pieces a hand of a counted step gets."""
        if not step.board:
            return hand.each
        if hand.count:
            return Amount(hand.count.least * hand.each.least, hand.count.most * hand.each.most)
        return Amount(
            self.to_fill(step.board, hand, 0).least, self.to_fill(step.board, hand, 1).most
        )

    def to_fill(self, board: str, hand: Hand, end: int) -> Amount:
        """How many pieces fill every matching space with its least (`end` 0) or its most (1)."""
        amounts = sorted(hand.on(space)[end] for space in self._surface.select(board, hand.where))
        return Amount(sum(amounts[: self.room(board, hand.where).least]), sum(amounts))

    def add_draw(self, step: Step, draw: Draw) -> None:
        supply, hands, sizes = self.supply(draw), len(draw.hands), {}
        for position, hand in enumerate(draw.hands):
            share = Amount(*(end // hands + (position < end % hands) for end in supply))
            sizes[hand.pile] = self.size(step, hand) if step.mode == "counted" else share
        self._moves.append(_Move(draw, sizes))

    def end_step(self, step: Step) -> None:
        """Note that any of the step's pieces may now be wherever they were allowed."""
        stacks = []
        for draw, hand in step.hands():
            spaces = self._surface.select(step.board, hand.where) if step.board else {"": TRUE}
            options = [(sort.fields_in(hand.pile), self._perhaps) for sort in draw.sorts]
            stacks += [(hand.pile, space, Stack(options)) for space in spaces]
            covered = hand.count.most if hand.count else len(spaces)
            self._covered[step.board] = self._covered.get(step.board, 0) + covered
        for stack in stacks:
            self._surface.put(*stack)
