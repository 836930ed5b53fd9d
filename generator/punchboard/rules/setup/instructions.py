"""The setup as sentences that a person can follow, before anything is dealt."""

from typing import NamedTuple

from punchboard.core.wording import capitalised, counted, listed
from punchboard.model.game import Game
from punchboard.model.selector import Selector
from punchboard.model.setup import PLAYERS, Amount, Draw, Hand, Step, with_article
from punchboard.rules.setup.phrases import (
    as_their_own,
    described,
    of_their_own,
    pieces_of,
    supply_of,
)


class Instruction(NamedTuple):
    step: str
    text: str


def instructions(game: Game) -> list[Instruction]:
    """One instruction for each step: the designer's own words, or else ours."""
    steps = game.setup.values()
    return [Instruction(step.id, step.text or _sentences(step, game)) for step in steps]


def _sentences(step: Step, game: Game) -> str:
    if not step.own:
        return _moves(step._replace(draws=as_their_own(step.draws)), game)
    first = next(other for other in game.setup.values() if other.own == step.own)
    picking = f"{step.who.capitalize()} picks a different {step.own.replace('_', ' ')}. "
    moves = _moves(step._replace(draws=tuple(map(of_their_own, step.draws))), game)
    return picking * (first is step) + moves


def _moves(step: Step, game: Game) -> str:
    hands = list(step.hands())
    if step.draft:
        return _draft(step)
    if step.mode != "counted" and not step.board and len(hands) > len(step.draws):
        return " ".join(_deal_out(step, draw) for draw in step.draws)
    alike: dict[str, list[tuple[Draw, Hand]]] = {}
    for draw, hand in hands:
        alike.setdefault(_sentence(step, draw, hand, "", game), []).append((draw, hand))
    if len(alike) > 1 and len(step.draws) == 1 and not step.board:
        (draw, first), *others = hands
        shares = [f"{pieces_of(draw, first.each)} to {_receivers(step, [first])}"]
        shares += [f"{hand.each.words()} to {_receivers(step, [hand])}" for _, hand in others]
        verb = "Deal" if _shuffled(step, draw) else "Give"
        return f"{verb} {listed(shares, most=100)}{_manner(step)}."
    said = (
        _sentence(step, *group[0], _receivers(step, [hand for _, hand in group]), game)
        for group in alike.values()
    )
    return " ".join(capitalised(sentence) for sentence in said)


def _receivers(step: Step, hands: list[Hand]) -> str:
    seats = [*dict.fromkeys(hand.pile.seat for hand in hands if hand.pile.seat)]
    names = [with_article(hand.pile.to) for hand in hands if not hand.pile.seat]
    if seats and len(seats) == len({pile.seat for pile in step.piles} - {0}):
        names.insert(0, step.who)
    elif seats:
        names.insert(0, f"{'player' if len(seats) == 1 else 'each of players'} {listed(seats)}")
    return listed(names)


def _shuffled(step: Step, draw: Draw) -> bool:
    return len(draw.sorts) > 1 and not step.chosen


def _manner(step: Step) -> str:
    if step.secret:
        return ", in secret"
    if step.hidden:
        return ", face down"
    shown = any(len(draw.sorts) > 1 and draw.noun[0] != "piece" for draw in step.draws)
    return ", face up" if shown and not step.board else ""


def _pieces(step: Step, draw: Draw, amount: Amount) -> str:
    if step.mode == "counted":
        return pieces_of(draw, amount)
    return supply_of(draw) if draw.untouched else f"the rest of {supply_of(draw)}"


def _putting(step: Step, draw: Draw, hand: Hand, who: str) -> str:
    """`shuffle the tiles and put one`, `each player puts 2 pawns`."""
    pieces = _pieces(step, draw, hand.each)
    if hand.pile.seat:
        at_random = ", drawn at random," if _shuffled(step, draw) and step.mode == "counted" else ""
        return f"{who} puts {pieces}{at_random}"
    if not _shuffled(step, draw):
        return f"put {pieces}"
    if step.mode != "counted":
        return f"shuffle {pieces} and put them"
    return (
        f"shuffle {supply_of(draw)} and put {'one' if hand.each == (1, 1) else hand.each.words()}"
    )


def _sentence(step: Step, draw: Draw, hand: Hand, who: str, game: Game) -> str:
    manner = _manner(step)
    if hand.matching:
        return _for_each(step, draw, hand, who, game)
    if step.board:
        return _placing(step, draw, hand, who, game)
    if step.look_at:
        drawn = pieces_of(draw, Amount(step.look_at, step.look_at))
        return f"deal {drawn} to {who}{manner}. They keep {hand.each.most} and return the rest."
    if hand.pile.to != PLAYERS and (hand.pile.seat or len(step.piles) == 1):
        return f"{_putting(step, draw, hand, who)} in {with_article(hand.pile.to)}{manner}."
    pieces = _pieces(step, draw, hand.each)
    if hand.pile.seat and (step.chosen or hand.each.least != hand.each.most):
        return f"{who} {'chooses' if step.chosen else 'takes'} {pieces}{manner}."
    if not _shuffled(step, draw) or step.mode != "counted":
        return f"give {who} {pieces}{manner}."
    if draw.untouched:
        number = f"{hand.each.words()} {draw.noun[hand.each.most != 1]}".removesuffix(" pieces")
        return f"shuffle {supply_of(draw)} and deal {number} to {who}{manner}."
    return f"deal {pieces} to {who}{manner}."


def _for_each(step: Step, draw: Draw, hand: Hand, who: str, game: Game) -> str:
    """`each player takes one of the tokens with the same name, for each card from …`."""
    matching = hand.matching
    assert matching
    number = max(matching.numbers.values(), default=1)
    pieces = pieces_of(draw, Amount(number, number))
    if matching.by:
        pieces = f"as many of {supply_of(draw)} as its {matching.by.replace('_', ' ')} calls for"
    if matching.field:
        pieces += f" with the same {matching.field.replace('_', ' ')}"
    theirs = hand.pile.seat and all(pile.seat == hand.pile.seat for pile in matching.piles)
    source = with_article(matching.name) + " step" * (matching.name in game.setup)
    each = f"for each {matching.noun} {'that they have from' if theirs else 'from'} {source}"
    if hand.pile.to == PLAYERS:
        return f"{who} takes {pieces}{_manner(step)}, {each}."
    spot = f"in {with_article(hand.pile.to)}"
    if step.board:
        board = f" of {with_article(game.boards[step.board].name)}"
        space = described(hand.where, "space", of=board)
        spot = f"on {'any' if step.share else 'a different'} {space}"
    return f"{f'{who} puts' if hand.pile.seat else 'put'} {pieces} {spot}{_manner(step)}, {each}."


def _placing(step: Step, draw: Draw, hand: Hand, who: str, game: Game) -> str:
    putting, spots, manner = _putting(step, draw, hand, who), hand.count, _manner(step)
    board = game.boards[step.board]
    of_board = f" of {with_article(board.name)}"
    if hand.by_space:
        shares = ((board.spaces[s].text("name") or s, n) for s, n in hand.by_space.items())
        amounts = listed((f"{n.words()} on {space}" for space, n in shares), most=200)
        subject = f"{who} puts" if hand.pile.seat else "put"
        return f"{subject} out {supply_of(draw)}{manner}: {amounts}."
    if step.roll and spots:
        again = "" if spots.most == 1 else f" Do this {spots.words()} times."
        taken = "" if step.share or spots.most == 1 else ", or one that came up before"
        return (
            f"{putting} on the space{of_board} that a roll of {step.roll} gives{manner}.{again} "
            f"Roll again for a space that is not allowed{taken}."
        )
    one = described(hand.where, "space", of=of_board)
    many = described(hand.where, "spaces", True, of_board)
    fitting = [space for space in board.spaces.values() if hand.where.accepts(space.fields)]
    only_fields = hand.where.fields and hand.where == Selector(hand.where.fields)
    if only_fields and len(fitting) == 1:
        named = fitting[0].text("name") or (hand.where.fields[0][0] == "id" and fitting[0].id)
        return f"{putting} on {named or f'the {one}'}{manner}."
    if step.mode == "evenly":
        return f"{putting} evenly on the {many}{manner}."
    if step.mode == "rest":
        spaces = f"{'any' if step.share else 'different'} {many}"
    elif spots is None:
        spaces = f"{'the' if hand.where.same_as else 'each'} {one}"
    elif spots.most == 1:
        spaces = f"{'any' if spots.least else 'at most'} one {one}"
    else:
        spaces = f"each of {spots.words()} {many}"
    picked = (
        " The spaces are picked at random." if spots and not step.chosen and not step.who else ""
    )
    repeat = " Several may share a space." if step.share and spots else ""
    return f"{putting} on {spaces}{manner}.{picked}{repeat}"


def _deal_out(step: Step, draw: Draw) -> str:
    evenly = "evenly" if step.mode == "evenly" else "as evenly as you can"
    who, pieces = _receivers(step, list(draw.hands)), _pieces(step, draw, Amount(0, 0))
    return f"Deal out {pieces} {evenly} to {who}{_manner(step)}."


def _draft(step: Step) -> str:
    assert step.draft
    draw, hands = step.draws[0], [hand for _, hand in step.hands()]
    offer = f"Lay out {supply_of(draw)}, face up."
    if step.draft.face_up:
        shown = counted(step.draft.face_up, *draw.noun)
        offer = f"Shuffle {supply_of(draw)} and turn {shown} face up, replacing each that is taken."
    amounts = listed(dict.fromkeys(hand.each.words() for hand in hands), "or")
    if hands[0].budget is None:
        return f"{offer} In turn, {step.who} takes one, until each has {amounts}."
    budgets = [f"{hand.budget:g}" for hand in hands]
    money = budgets[0] if len(set(budgets)) == 1 else f"{listed(budgets, most=100)} in seat order"
    return (
        f"{offer} In turn, {step.who} buys one for its {step.draft.price} or passes, "
        f"until each has {amounts}. Each may spend {money}."
    )
