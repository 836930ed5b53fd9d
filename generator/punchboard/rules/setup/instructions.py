"""The setup as sentences that a person can follow, before anything is dealt."""

from typing import NamedTuple

from punchboard.core.wording import counted, listed, titled
from punchboard.model.game import Game
from punchboard.model.setup import PLAYERS, Amount, Draw, Hand, Step


class Instruction(NamedTuple):
    step: str
    text: str


def instructions(game: Game) -> list[Instruction]:
    """One instruction for each step: the designer's own words, or else ours."""
    return [
        Instruction(step.id, step.text or _sentences(step, game)) for step in game.setup.values()
    ]


def _sentences(step: Step, game: Game) -> str:
    hands = list(step.hands())
    if step.draft:
        return _draft(step)
    if step.mode != "counted" and not step.board and len(hands) > len(step.draws):
        return " ".join(_deal_out(step, draw) for draw in step.draws)
    alike: dict[str, list[tuple[Draw, Hand]]] = {}
    for draw, hand in hands:
        alike.setdefault(_sentence(step, draw, hand, "\0", game), []).append((draw, hand))
    if len(alike) > 1 and len(step.draws) == 1 and not step.board:
        shares = (f"{hand.each.words()} to {_receivers(step, [hand])}" for _, hand in hands)
        source = _supply(step.draws[0])
        return f"From {source}, give {listed(shares, most=100)}{_manner(step)}."
    said = (
        _sentence(step, *group[0], _receivers(step, [hand for _, hand in group]), game)
        for group in alike.values()
    )
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in said)


def _receivers(step: Step, hands: list[Hand]) -> str:
    seats = [*dict.fromkeys(hand.pile.seat for hand in hands if hand.pile.seat)]
    names = [titled(hand.pile.to) for hand in hands if not hand.pile.seat]
    if seats and len(seats) == len({pile.seat for pile in step.piles} - {0}):
        names.insert(0, step.who)
    elif seats:
        names.insert(0, f"{'player' if len(seats) == 1 else 'each of players'} {listed(seats)}")
    return " and to ".join(names)


def _supply(draw: Draw) -> str:
    return f"{draw.supply} ({words})" if (words := draw.which.words()) else draw.supply


def _pieces(step: Step, draw: Draw, amount: Amount) -> str:
    """`5 cards from Deck`, or `2 × Scout` where it can be nothing else."""
    if step.mode != "counted":
        return f"all that is left of {_supply(draw)}"
    if len(draw.sorts) == 1:
        label = draw.sorts[0].label
        named = label if label.lower() in draw.supply.lower() else f"{label} ({draw.supply})"
        return f"{amount.words()} × {named}"
    random = "random " if not step.chosen and step.board else ""
    return f"{amount.words()} {random}{draw.noun[amount.most != 1]} from {_supply(draw)}"


def _manner(step: Step) -> str:
    if step.secret:
        return ", in secret"
    if step.hidden:
        return ", face down"
    shown = any(len(draw.sorts) > 1 and draw.noun[0] != "piece" for draw in step.draws)
    return ", face up" if shown and not step.board else ""


def _sentence(step: Step, draw: Draw, hand: Hand, who: str, game: Game) -> str:
    if step.board:
        return _placing(step, draw, hand, who, game)
    pieces, manner = _pieces(step, draw, hand.each), _manner(step)
    shuffled = len(draw.sorts) > 1 and not step.chosen
    if step.look_at:
        drawn = _pieces(step, draw, Amount(step.look_at, step.look_at))
        return f"deal {drawn} to {who}{manner}. They keep {hand.each.most} and return the rest."
    if hand.pile.seat and hand.pile.to != PLAYERS:
        return f"{who} puts {pieces} in {titled(hand.pile.to)}{manner}."
    if not hand.pile.seat and len(step.piles) == 1:
        return f"{'shuffle, and put' if shuffled else 'put'} {pieces} in {who}{manner}."
    if hand.pile.seat and (step.chosen or hand.each.least != hand.each.most):
        return f"{who} {'chooses' if step.chosen else 'takes'} {pieces}{manner}."
    return f"{'shuffle, and deal' if shuffled else 'give'} {pieces} to {who}{manner}."


def _placing(step: Step, draw: Draw, hand: Hand, who: str, game: Game) -> str:
    board = game.boards[step.board].name
    opening = f"{who} puts" if hand.pile.seat else "put"
    pieces, count = _pieces(step, draw, hand.each), hand.count
    if step.roll and count:
        again = "" if count.most == 1 else f" Do this {count.words()} times."
        taken = "" if step.share or count.most == 1 else ", or one that was rolled before"
        return (
            f"{opening} {pieces} on the space of {board} that a roll of {step.roll} gives"
            f"{_manner(step)}.{again} Roll again for a space that is not allowed{taken}."
        )
    which = f" ({words})" if (words := hand.where.words()) else ""
    if step.mode == "evenly":
        spaces = "the spaces, evenly,"
    elif step.mode == "rest":
        spaces = "any spaces" if step.share else "different spaces"
    elif count is None:
        spaces = "each space"
        if [name for name, wanted in hand.where.fields if len(wanted) == 1] == ["id"]:
            return f"{opening} {pieces} on {words} of {board}{_manner(step)}."
    elif count.most == 1:
        spaces = "any one space" if count.least else "at most one space"
    else:
        spaces = (
            f"each of {count.words()} {'spaces, which may repeat,' if step.share else 'spaces'}"
        )
    return f"{opening} {pieces} on {spaces} of {board}{which}{_manner(step)}."


def _deal_out(step: Step, draw: Draw) -> str:
    evenly = "evenly" if step.mode == "evenly" else "as evenly as it goes"
    who = _receivers(step, list(draw.hands))
    return f"Deal all that is left of {_supply(draw)} {evenly} to {who}{_manner(step)}."


def _draft(step: Step) -> str:
    assert step.draft
    draw, hands = step.draws[0], [hand for _, hand in step.hands()]
    offer = f"Lay out {_supply(draw)}, face up."
    if step.draft.face_up:
        shown = counted(step.draft.face_up, *draw.noun)
        offer = f"Shuffle {_supply(draw)} and turn {shown} face up, replacing each that is taken."
    amounts = listed(dict.fromkeys(hand.each.words() for hand in hands), "or")
    if hands[0].budget is None:
        return f"{offer} In turn, {step.who} takes one, until each has {amounts}."
    budgets = [f"{hand.budget:g}" for hand in hands]
    money = budgets[0] if len(set(budgets)) == 1 else f"{listed(budgets, most=100)} in seat order"
    return (
        f"{offer} In turn, {step.who} buys one for its {step.draft.price} or passes, "
        f"until each has {amounts}. Each may spend {money}."
    )
