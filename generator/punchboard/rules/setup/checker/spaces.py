"""Holds the pieces that a step put on a board to the spaces that it allows, and their shares."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from punchboard.core.findings import Place
from punchboard.core.wording import counted, listed
from punchboard.model.selector import Pile
from punchboard.model.setup import Amount, Hand, Step
from punchboard.rules.setup.checker.table import Lying
from punchboard.rules.setup.checker.truth import Truth

IF_UNKNOWN = "write ? for a piece that you do not know, or {count: n} for several"


class Flaw(NamedTuple):
    """One with no `place` is about the whole step."""

    message: str
    hint: str
    place: Place | None
    data: dict[str, Any]


class Placing:
    """The pieces `held` by one hand, and the spaces `fitting` its `where`."""

    def __init__(
        self,
        step: Step,
        hand: Hand,
        noun: tuple[str, str],
        fitting: Mapping[str, Truth],
        held: Sequence[Lying],
    ) -> None:
        self.step, self.hand, self.noun, self.fitting = step, hand, noun, fitting
        self.owner = f" of {hand.pile.words()}" if hand.pile.seat else ""
        self.stacks = Counter(piece.space for piece in held)
        self.places = {piece.space: piece.place for piece in held}
        self.each = hand.each
        if step.mode == "evenly":
            self.each = Amount(common := max(self.stacks.values(), default=0), common)

    def barred(self) -> Iterator[Flaw]:
        step, fitting = self.step, self.fitting
        if barred := [space for space in self.stacks if space not in fitting]:
            message = f"no {self.noun[0]}{self.owner} may go on {listed(barred, 'or')}"
            allowed = self.hand.where.words() or "plain ones"
            if 0 < len(fitting) <= 12:
                allowed = listed(fitting)
            elif step.roll:
                allowed = f"a roll of {step.roll}"
            hint = f"the step allows only these spaces: {allowed}"
            yield Flaw(message, hint, self.places[barred[0]], {"spaces": barred})

    def bare(self) -> list[str]:
        """The spaces that should have a piece, and have none."""
        if self.step.picks_spaces(self.hand) or not self.each.least:
            return []
        return [space for space, fits in self.fitting.items() if fits and space not in self.stacks]

    def miscounted(self) -> Iterator[Flaw]:
        """Only for a step that the setup gives whole."""
        hand, noun, owner = self.hand, self.noun, self.owner
        if bare := self.bare():
            message = f"{listed(bare)} {'has' if len(bare) == 1 else 'have'} no {noun[0]}{owner}"
            data = {"spaces": bare, "expected": self.each.least, "actual": 0}
            yield Flaw(message, f"put {self.each.words()} on each; {IF_UNKNOWN}", None, data)
        repeats = self.step.share and self.step.picks_spaces(hand)
        least = most = 0
        for space, number in self.stacks.items():
            if hand.by_space and space not in hand.by_space:
                continue  # It is barred, so no number would be right.
            each = hand.on(space) if hand.by_space else self.each
            fewest = -(-number // max(each.most, 1)) if repeats else 1
            least += fewest
            most += number // max(each.least, 1) if repeats else 1
            if not each.least * fewest <= number <= each.most * fewest:
                has = f"{space} has {counted(number, *noun)}{owner}"
                expected = each.least if number < each.least else each.most
                data = {"spaces": [space], "expected": expected, "actual": number}
                hint = f"put {each.words()} there"
                yield Flaw(f"{has}, but should have {each.words()}", hint, self.places[space], data)
        if hand.count and not hand.matching:
            yield from self._picks(hand.count, Amount(least, max(least, most)), repeats)

    def _picks(self, count: Amount, picked: Amount, repeats: bool) -> Iterator[Flaw]:
        """With `repeats`, a space may have been picked several times, so `picked` is a range."""
        actual, noun = picked.least, self.noun
        if actual <= count.most and (not self.each.least or picked.most >= count.least):
            return
        message = f"the {noun[1]}{self.owner} are on {counted(actual, 'space')}"
        hint = f"place them on {count.words()}"
        if repeats and self.each == (1, 1):
            message = f"{self.hand.pile.words()} has {counted(actual, *noun)}"
            hint = f"place {count.words()}"
        expected = count.most if actual > count.most else count.least
        data = {"spaces": list(self.stacks), "expected": expected, "actual": actual}
        yield Flaw(f"{message}, not {count.words()}", hint, None, data)


def crowded(step: Step, owned: Mapping[Pile, Sequence[Lying]]) -> Iterator[Flaw]:
    """For a step whose hands may not share a space."""
    picking = [hand.pile for _, hand in step.hands() if step.picks_spaces(hand)]
    users = Counter(space for pile in picking for space in {p.space: 0 for p in owned[pile]})
    if shared := [space for space, number in users.items() if number > 1]:
        message = f"two players have used {listed(shared)}"
        yield Flaw(message, "each needs a space of their own", None, {"spaces": shared})
