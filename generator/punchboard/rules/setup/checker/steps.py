"""Holds what a setup says of one step to what the step allows: which pieces, how many, where."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from punchboard.core.findings import Findings, Place
from punchboard.core.wording import counted, listed
from punchboard.model.deal import Written, WrittenStep
from punchboard.model.selector import Pile
from punchboard.model.setup import Amount, Draw, Hand, Sort, Step
from punchboard.rules.setup.checker.matching import called_for, mismatches
from punchboard.rules.setup.checker.pairing import pair_off
from punchboard.rules.setup.checker.spaces import IF_UNKNOWN, Flaw, Placing, crowded
from punchboard.rules.setup.checker.stock import left_for
from punchboard.rules.setup.checker.table import Lying, Table


class StepJudge:
    """`table` holds the earlier steps. `takers` is how many pieces later ones take from a pile."""

    def __init__(self, step: Step, table: Table, findings: Findings, takers: Counter[Pile]) -> None:
        self.step, self.table, self.findings, self.takers = step, table, findings, takers
        self.place: Place | None = step.place
        self.draws = {hand.pile: draw for draw, hand in step.hands()}
        self.allowed: dict[Pile, dict[Sort, None]] = {}
        for draw in step.draws:
            fitting = (s for s in draw.sorts if table.piece_is(s.fields, draw.which) is not False)
            self.allowed.update(dict.fromkeys((h.pile for h in draw.hands), dict.fromkeys(fitting)))
        self.anything = {pile: tuple(sorts) for pile, sorts in self.allowed.items()}
        self.spaces = {
            hand.pile: table.select(step.board, hand.where) if step.board else {"": True}
            for _, hand in step.hands()
        }

    def left_out(self) -> list[Lying]:
        """Stand-ins for the pieces of a step that the setup does not give."""
        pieces: list[Lying] = []
        for draw in self.step.draws:
            for hand, size in zip(draw.hands, self._sizes(draw, pieces), strict=True):
                fills = not self.step.board or (hand.count is None and self.step.mode == "counted")
                each = size or hand.each
                if self.step.share and hand.count:
                    each = Amount(0, each.most * hand.count.most)
                for space, fits in self.spaces[hand.pile].items():
                    each = hand.on(space) if hand.by_space else each
                    sure = each.least if fills and fits else 0
                    pieces += self._stand_ins(hand.pile, space, Amount(sure, each.most))
        return pieces

    def _stand_ins(self, pile: Pile, space: str, amount: Amount) -> list[Lying]:
        piece = Lying((pile,), self.anything[pile], self.draws[pile].sources, space)
        return [piece] * amount.least + [piece._replace(certain=False)] * (
            amount.most - amount.least
        )

    def _sizes(self, draw: Draw, so_far: list[Lying]) -> list[Amount | None]:
        """For a step that takes all that is left, or follows earlier pieces, each hand's share."""
        hands = len(draw.hands)
        if not self.step.board and draw.hands[0].matching:
            return [hand.matching and called_for(hand.matching, self.table) for hand in draw.hands]
        if self.step.mode == "counted":
            return [None] * hands
        left = left_for(draw, self.table, so_far)
        return [Amount(left.least // hands, -(-left.most // hands))] * hands

    def judge(self, written: WrittenStep) -> list[Lying]:
        self.place = written.place or self.place
        owned: dict[Pile, list[Lying]] = {pile: [] for pile in self.draws}
        for pile, piece in self._owners(written.pieces):
            owned[pile].append(piece)
        ownerless = any(len(piece.piles) > 1 for held in owned.values() for piece in held)
        gaps: list[Lying] = []
        pieces: list[Lying] = []
        for draw in self.step.draws:
            sizes = self._sizes(draw, pieces)
            for hand, size in zip(draw.hands, sizes, strict=True):
                if self.step.board:
                    gaps += self._judge_spaces(hand, owned[hand.pile], written.whole)
                elif written.whole and not (hand.matching and ownerless):
                    owned[hand.pile] = self._judge_hand(hand, size or hand.each, owned[hand.pile])
            if self.step.mode != "counted" and written.whole:
                held = [sum(p.certain for p in owned[hand.pile]) for hand in draw.hands]
                self._judge_shares(held, left_for(draw, self.table, pieces))
            pieces += [piece for hand in draw.hands for piece in owned[hand.pile]]
        if written.whole:
            self._judge_matching(pieces, ownerless)
        if self.step.board and not self.step.share:
            self._report(crowded(self.step, owned))
        if not written.whole:
            pieces += [piece._replace(certain=False) for piece in self.left_out()]
        return pieces + gaps

    def _judge_spaces(self, hand: Hand, held: list[Lying], whole: bool) -> list[Lying]:
        """Gives stand-ins for missing pieces, so that no later fault rests on their absence."""
        pile = hand.pile
        placing = Placing(self.step, hand, self.draws[pile].noun, self.spaces[pile], held)
        self._report(placing.barred())
        if not whole:
            return []
        self._report(placing.miscounted())
        gaps = (self._stand_ins(pile, space, Amount(0, 1)) for space in placing.bare())
        return [piece for gap in gaps for piece in gap]

    def _judge_matching(self, pieces: list[Lying], ownerless: bool) -> None:
        hands = [hand for _, hand in self.step.hands()]
        if not (matching := hands[0].matching):
            return
        for piles, value, expected, actual in mismatches(hands, pieces, self.table, ownerless):
            if value is None and not (self.step.board or ownerless):
                continue  # The size of a hand has been judged.
            owner = piles[0].words() if len(piles) == 1 else piles[0].to
            kind = "" if value is None else f" with {matching.field} {value or 'blank'}"
            has = counted(actual, *self.draws[piles[0]].noun)
            message = f"{owner} has {has}{kind}, but {matching.name} calls for {expected}"
            hint = f"{'add' if actual < expected else 'remove'} {abs(expected - actual)}"
            self._wrong(message, hint, expected=expected, actual=actual)

    def _report(self, flaws: Iterable[Flaw]) -> None:
        for message, hint, place, data in flaws:
            self._wrong(message, hint, place, **data)

    def _wrong(self, message: str, hint: str, place: Place | None = None, **data: Any) -> None:
        if "spaces" in data:
            data["board"] = self.step.board
        text, at = f"{self.step.id}: {message}", place or self.place
        self.findings.error("wrong-pieces", text, at, hint, step=self.step.id, **data)

    def _owners(self, pieces: tuple[Written, ...]) -> Iterator[tuple[Pile, Lying]]:
        """Each piece with the hand that it counts towards, which a file need not say."""
        suits: dict[Written, list[Pile]] = {}
        for piece in dict.fromkeys(pieces):
            named = [p for p in self.draws if p.to == piece.to and piece.seat in (0, p.seat)]
            may_have = [p for p in named if self._sorts(piece, p)]
            suits[piece] = (
                [p for p in may_have if piece.space in self.spaces[p]] or may_have or named
            )
        wants = Counter(pieces)
        room = {hand.pile: self._room(hand, len(pieces)) for _, hand in self.step.hands()}
        shares = pair_off(wants, suits, room)
        for piece, copies in wants.items():
            piles = [pile for pile, number in shares[piece].items() for _ in range(number)]
            for pile in piles + suits[piece][:1] * (copies - len(piles)):
                if not (sorts := self._sorts(piece, pile)):
                    self._not_allowed(piece, pile)
                sources = self.draws[pile].sources
                could_be = tuple(suits[piece]), sorts or piece.sorts
                yield pile, Lying(*could_be, sources, piece.space, piece.place, bool(sorts))

    def _room(self, hand: Hand, pieces: int) -> int:
        if self.step.mode != "counted":
            return pieces if len(self.step.draws) > 1 else -(-pieces // len(self.draws))
        return hand.each.most * (hand.count.most if hand.count else len(self.spaces[hand.pile]))

    def _sorts(self, piece: Written, pile: Pile) -> tuple[Sort, ...]:
        if not piece.sorts:
            return self.anything[pile]
        return tuple(sort for sort in piece.sorts if sort in self.allowed[pile])

    def _not_allowed(self, piece: Written, pile: Pile) -> None:
        draw, label = self.draws[pile], piece.sorts[0].label if piece.sorts else "a piece"
        spot = f"on {piece.space}" if piece.space else f"for {pile.words()}"
        taken = f"{draw.supply} ({draw.which.words()})" if draw.which.words() else draw.supply
        marked: dict[str, Any] = {"spaces": [piece.space]} if piece.space else {}
        message = f"{label} {spot} is not allowed: this step takes from {taken}"
        hint = "swap it for one of those"
        if self.step.own and any(sort in draw.any_own for sort in piece.sorts):
            hint = f"each player keeps to one {self.step.own}, which no other player has"
        self._wrong(message, hint, piece.place, pieces=[label], **marked)

    def _judge_hand(self, hand: Hand, size: Amount, held: list[Lying]) -> list[Lying]:
        step, pile, number = self.step, hand.pile, len(held)
        place = held[0].place if held else None
        if 0 < size.least - number <= self.takers[pile]:
            # This is the pile as it lies after the later steps, not as it was dealt.
            taken = self._stand_ins(pile, "", Amount(size.least - number, size.most - number))
            return [piece._replace(stays=True) for piece in held] + taken
        if not size.least <= number <= size.most:
            has = counted(number, *self.draws[pile].noun)
            expected = size.least if number < size.least else size.most
            hint = (
                f"add {expected - number}; {IF_UNKNOWN}"
                if number < expected
                else f"remove {number - expected}"
            )
            message = f"{pile.words()} has {has}, but should have {size.words()}"
            self._wrong(message, hint, place, expected=expected, actual=number)
        spent = sum(min(map(step.price, piece.sorts), default=0) for piece in held)
        if hand.budget is not None and spent > hand.budget + 1e-9:
            message = f"{pile.words()} spends {spent:g}, but has only {hand.budget:g}"
            pieces = [piece.label for piece in held]
            data: dict[str, Any] = {"expected": hand.budget, "actual": spent, "pieces": pieces}
            self._wrong(message, "swap one for something cheaper", place, **data)
        return held

    def _judge_shares(self, held: list[int], left: Amount) -> None:
        total = sum(held)
        if not left.least <= total <= left.most and (len(held) > 1 or self.step.board):
            message = f"{left.words()} should be dealt in all, but the setup has {total}"
            expected = left.least if total < left.least else left.most
            self._wrong(
                message, "this step takes all that are left", expected=expected, actual=total
            )
        elif max(held) - min(held) > (self.step.mode == "rest"):
            self._wrong(f"the shares are uneven: {listed(held)}", "even them out")
