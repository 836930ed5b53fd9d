"""Steps that run out of pieces or spaces, or cannot be dealt evenly: always, or with bad luck."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from punchboard.core.findings import Finding
from punchboard.core.wording import counted, listed
from punchboard.model.game import Game
from punchboard.model.selector import Selector
from punchboard.model.setup import Amount, Draw, Hand, Step
from punchboard.rules.setup.luck import BadLuck, Lack
from punchboard.rules.setup.phrases import described, supply_of
from punchboard.rules.setup.solver.formula import Sum, constant, how_many
from punchboard.rules.setup.solver.knots import sees
from punchboard.rules.setup.solver.matching import sums_by_value
from punchboard.rules.setup.tally import Tally, added

if TYPE_CHECKING:
    from punchboard.rules.setup.solver.steps import Plan


def _chooses_how_many(hand: Hand) -> bool:
    # With `by_space`, `each` is only the range of the spaces' fixed amounts.
    amounts = (None if hand.by_space else hand.each, hand.count)
    return any(amount.least != amount.most for amount in amounts if amount)


class Shortages:
    """The shortages of one draw, given what `tally` says came before it. Raises `Undecided`."""

    def __init__(self, game: Game, step: Step, draw: Draw, tally: Tally) -> None:
        self.game, self.step, self.draw, self.tally = game, step, draw, tally
        self.luck = BadLuck(game, step, draw)
        self.supply = tally.supply(draw)
        self.source = supply_of(draw)

    def find(self) -> Iterator[Finding]:
        step = self.step
        if self.draw.hands[0].matching:
            yield from self._matches()
            return
        if step.board:
            yield from self._spaces()
        if step.mode == "counted":
            yield from self._pieces()
        elif step.mode == "evenly":
            yield from self._remainder()

    def _finding(self, code: str, message: str, hint: str, lack: Lack, *details: str) -> Finding:
        """What only bad luck brings about is a warning: another shuffle cures it."""
        data = {"step": self.step.id, "expected": lack.need, "actual": lack.have}
        found = Finding(
            "error", code, message, self.step.place, self.step.hint or hint, details, data
        )
        return found if lack.always else found._replace(severity="warning")

    def _pieces(self) -> Iterator[Finding]:
        step, draw, tally = self.step, self.draw, self.tally

        def least(hand: Hand) -> int:
            return (step.look_at or hand.each.least) * (hand.count.least if hand.count else 1)

        def question(plan: "Plan") -> tuple[Sum, Sum]:
            needed: Sum = []
            for hand in draw.hands:
                if self._fills_all(hand):
                    spaces = plan.surface.select(step.board, hand.where).items()
                    needed += [(hand.on(space).least, fits) for space, fits in spaces]
                else:
                    needed += constant(least(hand))
            return needed, plan.supply(draw)

        need = added(
            tally.to_fill(step.board, hand, 0)
            if self._fills_all(hand)
            else Amount(least(hand), least(hand))
            for hand in draw.hands
        )
        if lack := self.luck.lack(need, self.supply, question):
            yield self._runs_out(lack)
            return
        most = added(tally.size(step, hand) for hand in draw.hands).most
        if most > self.supply.most and any(map(_chooses_how_many, draw.hands)):
            message = f"{step.id} runs out of {self.source} if everyone takes the most allowed"
            lack = Lack(most, self.supply.most, False)
            detail = f"that takes {counted(most, *draw.noun)}, of {lack.have:,}"
            hint = f"add {counted(most - lack.have, *draw.noun)}, or allow fewer"
            yield self._finding("runs-out", message, hint, lack, detail)

    def _matches(self) -> Iterator[Finding]:
        """For `for_each`: the first value that has too few pieces, and too few spaces."""
        step, draw = self.step, self.draw
        matchings = [hand.matching for hand in draw.hands if hand.matching]
        first, most = matchings[0], added(self.tally.size(step, hand) for hand in draw.hands).most
        piles = Counter(pile for matching in matchings for pile in matching.piles)
        # A piece counts again for each hand that looks at it, and each step that passed it on.
        again = max(piles.values(), default=0) * len({pile.step for pile in piles})
        called: Counter[str] = Counter()
        for sort in dict.fromkeys(sort for matching in matchings for sort in matching.numbers):
            number = max(matching.numbers.get(sort, 0) for matching in matchings)
            called[first.value(sort)] += number * sort.copies * again

        def needed(plan: "Plan", value: str | None) -> Sum:
            sums = (pair for m in matchings for pair in sums_by_value(m, plan.given).items())
            return [term for own, terms in sums if value in (None, own) for term in terms]

        def question(value: str, part: Draw, plan: "Plan") -> tuple[Sum, Sum]:
            return needed(plan, value), plan.supply(part)

        def lacking(lack: Lack, things: str, hint: str) -> Finding:
            needs = "needs" if lack.always else "can run out: after an unlucky shuffle it needs"
            message = f"{step.id} {needs} {lack.need:,} {things}, but has {lack.have:,}"
            return self._finding("runs-out", message, hint, lack, f"{first.name} calls for them")

        for value, number in called.items():
            part = draw._replace(sorts=tuple(s for s in draw.sorts if first.value(s) == value))
            need, have = Amount(0, min(most, number)), self.tally.supply(part)
            if lack := self.luck.lack(need, have, partial(question, value, part)):
                kind = f" with {first.field} {value}" * bool(first.field)
                short = counted(lack.need - lack.have, *draw.noun)
                yield lacking(lack, f"of {self.source}{kind}", f"add {short}{kind}")
                return
        wheres = {hand.where for hand in draw.hands}
        if step.board and not step.share and len(wheres) == 1:
            room = self.tally.room(step.board, where := wheres.pop())
            if lack := self.luck.lack(
                Amount(0, most), room, lambda plan: (needed(plan, None), self._room(plan, where))
            ):
                hint = "widen `where`, or let pieces share a space with `share: true`"
                yield lacking(lack, f"{described(where, 'spaces', True)} on {step.board}", hint)

    def _fills_all(self, hand: Hand) -> bool:
        return bool(self.step.board) and hand.count is None

    def _room(self, plan: "Plan", where: Selector) -> Sum:
        return how_many(plan.surface.select(self.step.board, where).values())

    def _runs_out(self, lack: Lack) -> Finding:
        step, draw = self.step, self.draw
        need, short = f"{lack.need:,}", counted(lack.need - lack.have, *draw.noun)
        if self.source == draw.supply and not self.source.endswith("s"):
            need = counted(lack.need, *draw.noun)
        takers = self.tally.takers(draw)
        details = []
        each = {step.look_at or hand.each.least for hand in draw.hands}
        if (
            len(each) == 1
            and not draw.hands[0].by_space
            and (one := each.pop())
            and lack.need > one
        ):
            to = "spaces" if step.board else "players" if step.who else "places"
            to = "hands" if step.who and not all(hand.pile.seat for hand in draw.hands) else to
            details.append(f"that is {one} for each of {lack.need // one} {to}")
        if takers:
            details.append(f"{listed(takers)} {'took' if lack.always else 'may take'} some first")
        have = f"only {lack.have:,}" if lack.have else "none"
        if lack.always:
            verb = f"{'is' if lack.have == 1 else 'are'} left" if takers else ""
            there = (
                f"{have} {verb}" if takers else f"there {'is' if lack.have == 1 else 'are'} {have}"
            )
            message = f"{step.id} needs {need} of {self.source}, but {there}"
            hint = f"add {short}, or deal fewer"
        else:
            message = (
                f"{step.id} can run out: after an unlucky shuffle it needs {need} "
                f"of {self.source}, with {have} left"
            )
            order = f"move this step before {takers[0]}, or " if takers else ""
            hint = f"{order}add more {draw.noun[1]}"
        return self._finding("runs-out", message, hint, lack, *details)

    def _spaces(self) -> Iterator[Finding]:
        step = self.step
        for where in dict.fromkeys(hand.where for hand in self.draw.hands):
            hands = [hand for _, hand in step.hands() if hand.where == where]
            room = self.tally.room(step.board, where)
            fitting = f"{described(where, 'spaces', True)} on {step.board}"
            if step.roll:
                fitting = f"spaces of {step.board} that {step.roll} may give"
            if step.mode == "rest" and not step.share and len(hands) == len(self.draw.hands):
                need = self.supply
            else:
                counts = [hand.count.least if hand.count else 0 for hand in hands]
                some = step.mode != "counted" and self.supply.least
                number = max(min(sum(counts), 1) if step.share else sum(counts), bool(some))
                need = Amount(number, number)

            def question(plan: "Plan", w: Selector = where, n: Amount = need) -> tuple[Sum, Sum]:
                wanted = constant(n.most) if n.least == n.most else plan.supply(self.draw)
                return wanted, self._room(plan, w)

            if need.most <= room.most and self._left_to_choice(where):
                continue
            if lack := self.luck.lack(need, room, question):
                there = "there are" if lack.always else "an unlucky shuffle leaves"
                message = f"{step.id} needs {lack.need:,} {fitting}, but {there} {lack.have:,}"
                hint = "widen `where`, place fewer, or let pieces share a space with `share: true`"
                yield self._finding("runs-out", message, hint, lack)
            elif not room.most and all(hand.count is None for hand in hands):
                message = f"{step.id} places nothing: there are no {fitting}"
                finding = self._finding("empty-step", message, "correct `where`", Lack(1, 0, True))
                yield finding._replace(severity="warning")

    def _left_to_choice(self, where: Selector) -> bool:
        """Whether it is the players' own picks, and no shuffle, that decide which spaces match."""
        earlier = takewhile(lambda step: step is not self.step, self.game.setup.values())
        seen = [s for s in earlier if s.board == self.step.board and sees([where], (), s)]
        return bool(seen) and not where.references and all(step.chosen for step in seen)

    def _remainder(self) -> Iterator[Finding]:
        step, draw, supply = self.step, self.draw, self.supply
        shares = len(draw.hands)
        if step.board:
            room = self.tally.room(step.board, draw.hands[0].where)
            if room.least != room.most:
                return  # Only the search can tell, and it deals evenly wherever that is possible.
            shares *= room.most
        total: int | None = supply.most
        if shares and supply.least != supply.most:
            total = self.luck.total_left(supply.most, shares, even=False)
        if not shares or total is None or not total % shares:
            return
        always = (
            supply.least == supply.most
            or self.luck.total_left(supply.most, shares, even=True) is None
        )
        each, over = divmod(total, shares)
        when = "" if always else "after an unlucky shuffle, "
        message = (
            f"{step.id} cannot be dealt evenly: {when}{counted(total, *draw.noun)} of "
            f"{self.source} make {shares} shares of {each:,}, with {over} left over"
        )
        hint = f"add {shares - over} or remove {over}, or write `rest: true` to allow uneven shares"
        yield self._finding("runs-out", message, hint, Lack(total + shares - over, total, always))
