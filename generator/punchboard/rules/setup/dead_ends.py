"""Searches a draft for a dead end, where no one who still needs a piece can buy one.

A shuffle can bring the pieces up in any order and players may pass, so a dead end is just a set of
purchases that leaves enough dear pieces to fill the offer.
"""

from collections import Counter
from itertools import zip_longest

from punchboard.core.findings import Finding
from punchboard.core.wording import counted, listed
from punchboard.model.setup import Draw, Sort, Step
from punchboard.rules.setup.solver.formula import Formula, Sum, how_many, times
from punchboard.rules.setup.solver.search import Clock, solve
from punchboard.rules.setup.tally import Tally


def dead_end(step: Step, draw: Draw, tally: Tally) -> Finding | None:
    """The dead end with the fewest purchases, if there is one. Raises `Undecided`."""
    by_price: dict[float, list[Sort]] = {}
    for sort in sorted(draw.sorts, key=step.price):
        by_price.setdefault(step.price(sort), []).extend([sort] * sort.copies)
    for sorts in by_price.values():
        del sorts[tally.left(draw.sources, sorts).most :]
    dearest = [price for price in reversed(by_price) for _ in by_price[price]]
    if all(
        hand.budget is None or sum(dearest[: hand.each.least]) <= hand.budget for hand in draw.hands
    ):
        return None
    stock = {price: len(sorts) for price, sorts in by_price.items()}
    purchases = _stalling_purchases(step, draw, stock, tally.supply(draw).least)
    return None if purchases is None else _told(step, draw, by_price, purchases)


def _stalling_purchases(
    step: Step, draw: Draw, stock: dict[float, int], fewest: int
) -> list[list[float]] | None:
    from punchboard.rules.setup.solver.steps import in_whole_units

    assert step.draft
    formula, clock = Formula(), Clock()
    units = in_whole_units([*stock, *(hand.budget or 0 for hand in draw.hands)])
    costs, budgets = units[: len(stock)], units[len(stock) :]
    offered = [formula.variable(number) for number in stock.values()]
    in_offer = [formula.some(number) for number in offered]
    bought = [[formula.variable(min(n, h.each.most)) for n in stock.values()] for h in draw.hands]
    waiting = [formula.variable() for _ in draw.hands]
    formula.require(*waiting)
    for hand, own, budget, waits in zip(draw.hands, bought, budgets, waiting, strict=True):
        spent: Sum = list(zip(costs, own, strict=True))
        formula.between(spent, 0, budget)
        formula.between(how_many(own), 0, hand.each.least - 1, waits)
        formula.between(how_many(own), *hand.each, -waits)
        for cost, on_offer in zip(costs, in_offer, strict=True):
            formula.at_least(spent, budget - cost + 1, formula.all_of((waits, on_offer)))
    for position, number in enumerate(stock.values()):
        formula.between(
            how_many([offered[position], *(own[position] for own in bought)]), 0, number
        )
    purchases = how_many(number for own in bought for number in own)
    full = formula.variable(1 if step.draft.face_up else 0)
    formula.between(how_many(offered), step.draft.face_up or 0, step.draft.face_up, full)
    formula.at_least(how_many(offered) + purchases, fewest, -full)
    formula.at_least(how_many(offered), 1)
    shortest = None
    while solution := solve(formula, (), clock, counting=True):
        shortest = solution
        formula.at_least(times(-1, purchases), 1 - solution.of(purchases))
    if shortest is None:
        return None
    return [
        [price for price, n in zip(stock, own, strict=True) for _ in range(shortest.of([(1, n)]))]
        for own in (*bought, offered)
    ]


def _told(
    step: Step, draw: Draw, by_price: dict[float, list[Sort]], purchases: list[list[float]]
) -> Finding:
    *bought, offered = purchases
    money = {hand.pile.seat: hand.budget or 0 for hand in draw.hands}
    held: Counter[int] = Counter()
    lines, choices = [], []
    for turn in zip_longest(*bought):
        for seat, price in zip(money, turn, strict=True):
            if price is not None:
                label = by_price[price].pop(0).label
                money[seat] -= price
                held[seat] += 1
                lines.append(
                    f"player {seat} buys {label} for {price:g}, and has {money[seat]:g} left"
                )
                choices.append({"seat": seat, "piece": label, "price": price})
    offer = [f"{by_price[price].pop(0).label} at {price:g}" for price in offered]
    stuck = [hand.pile.seat for hand in draw.hands if held[hand.pile.seat] < hand.each.least]
    richest = max(money[seat] for seat in stuck)
    who = (
        f"player {stuck[0]} still needs"
        if len(stuck) == 1
        else f"players {listed(stuck)} still need"
    )
    lines.append(f"{'now' if lines else 'from the start,'} the offer is {listed(offer)}")
    lines.append(f"{who} a {draw.noun[0]}, with at most {richest:g} to spend")
    message = (
        f"the draft {step.id} can stall for good: "
        f"no one who still needs a {draw.noun[0]} can afford one on offer"
    )
    ample = counted(max(hand.each.least for hand in draw.hands), *draw.noun)
    hint = f"raise the budget to cover the dearest {ample}, lower prices, or turn more face up"
    data = {"step": step.id, "choices": choices, "expected": min(offered), "actual": richest}
    return Finding("error", "dead-end", message, step.place, step.hint or hint, tuple(lines), data)
