"""Setup steps as a formula: how many pieces of each likeness go to each hand and space."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import pairwise
from random import Random

from punchboard.model.board import Board
from punchboard.model.deal import Arrangement, Dealt
from punchboard.model.selector import Pile
from punchboard.model.setup import Draw, Hand, Sort, Step
from punchboard.rules.setup.solver.formula import (
    FALSE,
    TRUE,
    Fact,
    Formula,
    Solution,
    Sum,
    constant,
    how_many,
    times,
)
from punchboard.rules.setup.solver.knots import Knot
from punchboard.rules.setup.solver.matching import sums_by_value
from punchboard.rules.setup.solver.shuffle import Stock
from punchboard.rules.setup.solver.surface import Stack, Surface


def in_whole_units(amounts: Iterable[float]) -> list[int]:
    """Prices in the largest unit that leaves no fractions."""
    exact = [Fraction(amount).limit_denominator(1000) for amount in amounts]
    scale = math.lcm(*(amount.denominator for amount in exact))
    unit = math.gcd(*(int(amount * scale) for amount in exact)) or 1
    return [int(amount * scale) // unit for amount in exact]


class Plan:
    """The formula for a knot, built a step at a time. A likeness is named by its first sort."""

    def __init__(self, knot: Knot, boards: Mapping[str, Board]) -> None:
        self.formula = Formula()
        self.surface = Surface(boards, self.formula)
        self.like = knot.likeness()
        self.given: dict[Pile, dict[str, dict[Sort, int]]] = {}
        self._steps = knot.steps
        self._copies: Counter[Sort] = Counter()
        for sort, likeness in self.like.items():
            self._copies[likeness] += sort.copies
        self._left: dict[tuple[Pile, Sort], Sum] = {
            (Pile("", sort.component), sort): constant(n) for sort, n in self._copies.items()
        }
        self._taken: dict[Pile, dict[tuple[Pile, Sort], Sum]] = {}
        self._claims: dict[str, Sum] = {}

    def add_step(self, step: Step) -> None:
        for draw in step.draws:
            self.add_draw(step, draw)
        for claims in self._claims.values():
            self.formula.between(claims, 0, 1)
        self._claims = {}
        for draw, hand in step.hands():
            single = hand.each.most == 1 and not step.share and step.mode != "evenly"
            fields = {sort: sort.fields_in(hand.pile) for sort in self._likenesses(draw)}
            for space, numbers in self.given[hand.pile].items():
                options = []
                for sort, number in numbers.items():
                    self._left.setdefault((hand.pile, sort), []).append((1, number))
                    options.append((fields[sort], self.formula.some(number)))
                self.surface.put(hand.pile, space, Stack(options, single))

    def _likenesses(self, draw: Draw) -> list[Sort]:
        return list(dict.fromkeys(self.like[sort] for sort in draw.sorts))

    def supply(self, draw: Draw) -> Sum:
        """How many pieces a draw has to take from, just now."""
        total: Sum = []
        for sort in self._likenesses(draw):
            left = [term for pile in draw.sources for term in self._left.get((pile, sort), ())]
            if draw.which.references:
                allowed = self.surface.allows(draw.which, sort.fields)
                usable = [(1, self.formula.variable(self._copies[sort]))]
                self.formula.between(usable + times(-1, left), 0, 0, allowed)
                self.formula.between(usable, 0, 0, -allowed)
                left = usable
            total += left
        return total

    def add_draw(self, step: Step, draw: Draw) -> None:
        formula, sorts = self.formula, self._likenesses(draw)
        supply = self.supply(draw) if step.mode != "counted" or step.look_at else []
        sizes = [self._add_hand(step, hand, sorts) for hand in draw.hands]
        for hand in draw.hands:
            lacking = sums_by_value(hand.matching, self.given, hand.pile) if hand.matching else {}
            for terms in lacking.values():
                formula.between(terms, 0, 0)
        if step.look_at:
            formula.at_least(supply, step.look_at * len(draw.hands))
        if step.mode != "counted":
            formula.between(supply + [t for size in sizes for t in times(-1, size)], 0, 0)
            for more, fewer in (*pairwise(sizes), (sizes[0], sizes[-1])):
                formula.between(more + times(-1, fewer), 0, int(step.mode == "rest"))
        taken = self._taken[draw.hands[0].pile] = {}
        spare = sum(self._copies[sort] for sort in sorts) - self._fewest(step, draw)
        for sort in sorts:
            wanted = [(1, n[sort]) for hand in draw.hands for n in self.given[hand.pile].values()]
            formula.between(wanted, 0, 0, -self.surface.allows(draw.which, sort.fields))
            piles = [pile for pile in draw.sources if (pile, sort) in self._left]
            if len(piles) == 1:
                shares = [wanted]
            else:
                shares = [[(1, formula.variable(self._copies[sort]))] for _ in piles]
                formula.between([t for share in shares for t in share] + times(-1, wanted), 0, 0)
            for pile, share in zip(piles, shares, strict=True):
                taken[pile, sort] = share
                self._left[pile, sort] += times(-1, share)
                formula.at_least(self._left[pile, sort], 0)
            # This follows from the rest, but it would take z3 a long search to find out.
            formula.at_least(wanted, self._copies[sort] - spare)

    def _fewest(self, step: Step, draw: Draw) -> int:
        """How many pieces a draw takes, whatever came before."""
        if step.mode != "counted":
            untouched = draw.untouched and not any(pile.step for pile in draw.sources)
            return sum(s.copies for s in draw.sorts) * (untouched and not draw.which.references)

        def spaces(hand: Hand) -> int:
            if hand.count or not step.board:
                return hand.count.least if hand.count else 1
            return list(self.surface.select(step.board, hand.where).values()).count(TRUE)

        return sum(hand.each.least * spaces(hand) for hand in draw.hands)

    def _add_hand(self, step: Step, hand: Hand, sorts: list[Sort]) -> Sum:
        """Gives the number of pieces in it."""
        formula, everything = self.formula, sum(self._copies[sort] for sort in sorts)
        places = self.given[hand.pile] = {}

        def pieces_at(space: str, most: int) -> Sum:
            places[space] = {s: formula.variable(min(most, self._copies[s])) for s in sorts}
            return [(1, number) for number in places[space].values()]

        if not step.board:
            size = pieces_at("", hand.each.most if step.mode == "counted" else everything)
            if step.mode == "counted":
                formula.between(size, *hand.each)
            if hand.budget is not None:
                budget, *prices = in_whole_units([hand.budget, *map(step.price, sorts)])
                formula.between(list(zip(prices, places[""].values(), strict=True)), 0, budget)
            return size
        picks = step.picks_spaces(hand)
        repeats = (hand.count.most if hand.count else everything) if step.share and picks else 1
        even = [(1, formula.variable(everything))] if step.mode == "evenly" else []
        uses: Sum = []
        for space, fits in self.surface.select(step.board, hand.where).items():
            if step.mode == "evenly":
                here = pieces_at(space, everything)
                formula.between(here + times(-1, even), 0, 0, fits)
                formula.between(here, 0, 0, -fits)
                continue
            used = [(1, formula.variable(repeats) if picks else fits)]
            if picks:
                formula.between(used, 0, 0, -fits)
            if picks and not step.share:
                self._claims.setdefault(space, []).extend(used)
            uses += used
            if picks and len(sorts) == 1 and hand.each == (1, 1):
                places[space] = {sorts[0]: used[0][1]}
                continue
            least, most = hand.on(space)
            here = pieces_at(space, most * repeats)
            formula.at_least(here + times(-least, used), 0)
            formula.at_least(times(most, used) + times(-1, here), 0)
        if hand.count:
            formula.between(uses, *hand.count)
        return how_many(number for numbers in places.values() for number in numbers.values())

    def wishes(self, table: Arrangement) -> list[Fact]:
        """Facts that together say that the deal is like `table`."""
        pieces = (piece for dealt in table.values() for piece in dealt)
        facts = []
        for (pile, space, sort), n in Counter(
            (piece.pile, piece.space, self.like[piece.sort]) for piece in pieces
        ).items():
            number = self.given[pile].get(space, {}).get(sort, FALSE)
            if number != FALSE:
                facts.append(number if self.formula.most[number] == 1 else self.formula.variable())
                if facts[-1] != number:
                    self.formula.between([(1, number)], n, n, facts[-1])
        return facts

    def same_mix(self, table: Arrangement) -> list[Fact]:
        """For each step on a board, the fact that it uses as many of each likeness as `table`."""
        facts = []
        for step in (step for step in self._steps if step.board):
            facts.append(self.formula.variable())
            mix = Counter(self.like[piece.sort] for piece in table[step.id])
            used: dict[Sort, Sum] = {}
            for numbers in (n for pile in step.piles for n in self.given[pile].values()):
                for sort, number in numbers.items():
                    used.setdefault(sort, []).append((1, number))
            for sort, total in used.items() if len(used) > len(step.draws) else ():
                self.formula.between(total, mix[sort], mix[sort], facts[-1])
        return facts

    def arrangement(self, solution: Solution, random: Random) -> Arrangement:
        """A deal that follows `solution`, picking at random among pieces that are alike."""
        stock, table = Stock(self._steps, random), {}
        for step in self._steps:
            dealt = []
            for draw in step.draws:
                owed = {key: solution.of(n) for key, n in self._taken[draw.hands[0].pile].items()}
                drawn: dict[Sort, list[Sort]] = {}
                for pile, sort in stock.lift(draw.sources, lambda _: True):
                    if owed.get((pile, self.like[sort])):
                        owed[pile, self.like[sort]] -= 1
                        drawn.setdefault(self.like[sort], []).append(sort)
                    else:
                        stock.add(pile, sort)
                for hand in draw.hands:
                    pieces = [
                        Dealt(hand.pile, drawn[sort].pop(), space)
                        for space, numbers in self.given[hand.pile].items()
                        for sort, number in numbers.items()
                        for _ in range(solution.of([(1, number)]))
                    ]
                    random.shuffle(pieces)
                    dealt += pieces
            stock.hand_back((piece.pile, piece.sort) for piece in dealt)
            table[step.id] = tuple(dealt)
        return table
