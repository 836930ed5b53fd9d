"""A deal in words, as far as one seat or an onlooker may know it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.wording import capitalised, counted, titled
from punchboard.model.deal import Deal, Dealt, may_see
from punchboard.model.selector import Pile
from punchboard.model.setup import PLAYERS, Step
from punchboard.rules.setup.instructions import instructions


class Told(NamedTuple):
    """A step's instruction, and a line for each part of how it came out."""

    name: str
    text: str
    lines: tuple[str, ...]


def tell(deal: Deal, seat: int | None) -> list[Told]:
    """Seat 0 is an onlooker, and None sees everything."""
    told = []
    for name, text in instructions(deal.game):
        step, pieces = deal.game.setup[name], deal.steps.get(name, ())
        lines = (_on_board if step.board else _in_hands)(deal, step, pieces, seat)
        told.append(Told(step.name, text, tuple(lines)))
    return told


def _tallied(words: Sequence[str]) -> str:
    return ", ".join(w if n == 1 else f"{n} × {w}" for w, n in Counter(words).items()) or "nothing"


def _owner(pile: Pile) -> str:
    if pile.to == PLAYERS:
        return f"Player {pile.seat}"
    return f"{titled(pile.to)}, from player {pile.seat}" if pile.seat else titled(pile.to)


def _in_hands(deal: Deal, step: Step, pieces: Sequence[Dealt], seat: int | None) -> list[str]:
    lines = []
    for draw, hand in step.hands():
        sorts = [piece.sort for piece in pieces if piece.pile == hand.pile]
        if step.mode == "rest" and not step.hidden and not step.hide:
            sorts.sort(key=lambda sort: (sort.component, sort.index))
        held = [deal.label(step, sort, seat) for sort in sorts]
        if may_see(step, hand.pile, seat):
            lines.append(f"{_owner(hand.pile)}: {_tallied(held)}")
        elif step.secret and hand.each.least != hand.each.most:
            lines.append(f"{_owner(hand.pile)}: secret")
        else:
            things = counted(len(held), *draw.noun)
            if draw.noun[0] == "piece":
                things = f"{len(held):,} from {draw.supply}"
            lines.append(f"{_owner(hand.pile)}: {things}, face down")
    shares = {line.partition(": ")[2] for line in lines}
    if len(lines) > 2 and len(shares) == 1 and all(pile.to == PLAYERS for pile in step.piles):
        return [f"{step.who.capitalize()}: {shares.pop()}"]
    return lines


def _on_board(deal: Deal, step: Step, pieces: Sequence[Dealt], seat: int | None) -> list[str]:
    """Spaces are listed under their piece, since pieces come out of the box sort by sort."""
    lines, board = [], deal.game.boards[step.board]

    def printed(space: str) -> str:
        """The name that the board shows for a space, if it is that space's alone."""
        name = board.spaces[space].text("name")
        return name if name and board.find(name) == space else space

    for draw, hand in step.hands():
        things = draw.supply.removeprefix("the ")
        owner = f"Player {hand.pile.seat}, " if hand.pile.seat else ""
        own = [piece for piece in pieces if piece.pile == hand.pile]
        if may_see(step, hand.pile, seat):
            spaces: dict[str, list[str]] = {deal.label(step, s, seat): [] for s in draw.sorts}
            for piece in own:
                spaces[deal.label(step, piece.sort, seat)].append(printed(piece.space))
            said = [f"{owner}{label}: {_spaces(found)}" for label, found in spaces.items() if found]
        elif step.secret:
            said = [f"{owner}{things}: placed in secret"]
        else:
            said = [f"{owner}{things}, face down: {_spaces([printed(p.space) for p in own])}"]
        lines += [capitalised(line) for line in said]
    return lines


def _spaces(spaces: Sequence[str]) -> str:
    return ", ".join(s if n == 1 else f"{s} ({n})" for s, n in Counter(spaces).items()) or "none"
