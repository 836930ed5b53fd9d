"""Deals as people do: shuffle and take from the top, with no thought for the rules."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from punchboard.model.board import Board
from punchboard.model.deal import Arrangement, Dealt
from punchboard.model.selector import Pile
from punchboard.model.setup import Amount, Draw, Hand, Sort, Step
from punchboard.rules.setup.solver.formula import TRUE, Formula
from punchboard.rules.setup.solver.matching import bring_up_matches
from punchboard.rules.setup.solver.surface import Stack, Surface


class Stock:
    """What is left in the box and in each pile."""

    def __init__(self, steps: Iterable[Step], random: Random) -> None:
        self._random = random
        self._piles: dict[Pile, list[Sort]] = {}
        for sort in dict.fromkeys(s for step in steps for draw in step.draws for s in draw.sorts):
            self._piles.setdefault(Pile("", sort.component), []).extend([sort] * sort.copies)

    def add(self, pile: Pile, sort: Sort) -> None:
        self._piles.setdefault(pile, []).append(sort)

    def lift(
        self, piles: Iterable[Pile], wanted: Callable[[Sort], bool]
    ) -> list[tuple[Pile, Sort]]:
        """Take out every wanted piece, shuffled. Hand back those that go unused."""
        lifted = []
        for pile in piles:
            held = self._piles.get(pile, [])
            verdicts = {sort: wanted(sort) for sort in dict.fromkeys(held)}
            lifted += [(pile, sort) for sort in held if verdicts[sort]]
            self._piles[pile] = [sort for sort in held if not verdicts[sort]]
        self._random.shuffle(lifted)
        return lifted

    def take(self, piles: Iterable[Pile], sort: Sort) -> None:
        """Take out one such piece, if there is any."""
        if held := next((self._piles[p] for p in piles if sort in self._piles.get(p, ())), None):
            held.remove(sort)

    def hand_back(self, pieces: Iterable[tuple[Pile, Sort]]) -> None:
        for pile, sort in pieces:
            self.add(pile, sort)


def shuffle(
    steps: tuple[Step, ...],
    boards: Mapping[str, Board],
    random: Random,
    kept: Arrangement | None = None,
) -> Arrangement:
    """One deal, which may break rules. A step that runs short deals what there is.

    A draw whose every hand has pieces in `kept` gets those again.
    """
    stock, surface = Stock(steps, random), Surface(boards, Formula())
    table: dict[str, tuple[Dealt, ...]] = {}
    for step in steps:
        dealt: list[Dealt] = []
        for draw in step.draws:
            piles = {hand.pile for hand in draw.hands}
            again = [piece for piece in (kept or {}).get(step.id, ()) if piece.pile in piles]
            if piles == {piece.pile for piece in again}:
                dealt += again
                for piece in again:
                    stock.take(draw.sources, piece.sort)
            else:
                _deal_draw(step, draw, stock, surface, random, dealt, table)
        for piece in dealt:
            stock.add(piece.pile, piece.sort)
            surface.put(piece.pile, piece.space, Stack([(piece.sort.fields_in(piece.pile), TRUE)]))
        table[step.id] = tuple(dealt)
    return table


def _deal_draw(
    step: Step,
    draw: Draw,
    stock: Stock,
    surface: Surface,
    random: Random,
    dealt: list[Dealt],
    earlier: Arrangement,
) -> None:
    pool = stock.lift(draw.sources, lambda sort: surface.allows(draw.which, sort.fields) == TRUE)
    supply, hands = len(pool), len(draw.hands)
    for position, hand in enumerate(draw.hands):
        share = supply // hands + (position < supply % hands)
        if hand.matching:
            before = (piece for pieces in earlier.values() for piece in pieces)
            exact = Amount(number := bring_up_matches(pool, hand.matching, before), number)
            hand = hand._replace(count=exact) if step.board else hand._replace(each=exact)
        if step.board:
            taken = set() if step.share else {piece.space for piece in dealt}
            slots = _spaces(step, hand, share, surface, taken, random)
        else:
            slots = [""] * (random.randint(*hand.each) if step.mode == "counted" else share)
        money = hand.budget
        for filled, space in enumerate(slots, 1):
            if money is not None:
                _bring_up_affordable(pool, step, money, len(slots) - filled)
            if pool:
                _, sort = pool.pop()
                dealt.append(Dealt(hand.pile, sort, space))
                money = None if money is None else money - step.price(sort)
    stock.hand_back(pool)


def _bring_up_affordable(
    pool: list[tuple[Pile, Sort]], step: Step, money: float, more: int
) -> None:
    """Put on top the first piece that leaves enough for `more` of the cheapest."""
    spare = money - sum(sorted(step.price(sort) for _, sort in pool)[:more])
    for position in reversed(range(len(pool))):
        if step.price(pool[position][1]) <= spare:
            pool.append(pool.pop(position))
            return


def _spaces(
    step: Step, hand: Hand, share: int, surface: Surface, taken: set[str], random: Random
) -> list[str]:
    """The space for each piece of a hand."""
    spaces = list(surface.select(step.board, hand.where))
    if step.mode == "evenly":
        return spaces * (share // len(spaces)) if spaces else []
    if step.picks_spaces(hand):
        weights = dict.fromkeys((space for space in spaces if space not in taken), 0.0)
        for weight, selector in hand.rolls:
            named = [space for space in surface.select(step.board, selector) if space in weights]
            for space in named:
                weights[space] += weight / len(named)
        number = random.randint(*hand.count) if hand.count else share
        spaces = _pick(weights, number, step, random)
    return [space for space in spaces for _ in range(random.randint(*hand.on(space)))]


def _pick(weights: dict[str, float], number: int, step: Step, random: Random) -> list[str]:
    if not step.roll and not step.share:
        return random.sample(list(weights), min(number, len(weights)))
    picked: list[str] = []
    while weights and len(picked) < number:
        picked += random.choices(list(weights), list(weights.values()) if step.roll else None)
        if not step.share:
            del weights[picked[-1]]
    return picked
