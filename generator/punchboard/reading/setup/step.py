"""One setup step that moves pieces, with its templates worked out for every seat."""

from dataclasses import replace
from typing import Any, Literal

from punchboard.core.findings import Fault, Place
from punchboard.core.wording import nearest
from punchboard.model.selector import Pile, Selector
from punchboard.model.setup import PLAYERS, Amount, Draw, Hand, Step
from punchboard.reading.context import Context, layered
from punchboard.reading.forms import NUMBER
from punchboard.reading.keys import Given
from punchboard.reading.rules import applies
from punchboard.reading.seats import read_seats, seats_in_words, sides
from punchboard.reading.selectors import Vocabulary, read_selector, space_vocabulary
from punchboard.reading.setup.keys import (
    STEP,
    names_in,
    read_amount,
    refuse_clashing_keys,
)
from punchboard.reading.setup.manner import with_draft, with_keep, with_secrets
from punchboard.reading.setup.matching import read_matching
from punchboard.reading.setup.rolls import rolls_by_name, rolls_by_template
from punchboard.reading.setup.supplies import Supplies

PER_SEAT = frozenset(("seat", "side"))
_EVERYONE = ("all", "all players", "each", "each player", "every player", "everybody", "everyone")
_ONE = Amount(1, 1)


class StepReader:
    """Turns the keys of a step that moves pieces into its draws."""

    def __init__(self, step: Step, given: Given, context: Context, supplies: Supplies) -> None:
        self.step, self.given, self.context, self.supplies = step, given, context, supplies
        self.take_key = "draft" if "draft" in given else "take"
        self.targets = tuple(dict.fromkeys(given.get("to", (PLAYERS,) if "draft" in given else ())))
        for key, found in ((self.take_key, given.get(self.take_key)), ("to", self.targets)):
            if not found:
                hint = f"add `{key}:`. {STEP.keys[key].meaning}"
                raise Fault("missing-key", f"this step needs `{key}`", step.place, hint)
        self.board = self._board()
        refuse_clashing_keys(given, bool(self.board))

    def _board(self) -> str:
        boards, place = self.context.boards, self.given.place("to")
        named = [target for target in self.targets if target in boards]
        if named and (len(self.targets) > 1 or "draft" in self.given):
            message = f"a step that places pieces on {named[0]} can do nothing else"
            raise Fault("bad-value", message, place, "make it two steps")
        for target in self.targets:
            if target.isdigit():
                hint = f"write `to: players, seats: {target}`"
                raise Fault("bad-value", f"`to: {target}` names no place", place, hint)
            if target not in (*boards, PLAYERS, *sides(self.context)):
                self._query_new_place(target, place)
        return named[0] if named else ""

    def _query_new_place(self, target: str, place: Place) -> None:
        """Any name makes a place, so a slip for a board or for `players` would pass unseen."""
        word, known = target.lower().replace("_", " "), [*self.context.boards, PLAYERS]
        cutoff = 0.6 if "where" in self.given else 0.8
        meant = PLAYERS if word in _EVERYONE else nearest(word, known, cutoff)
        if meant and "where" in self.given:
            message = f"there is no board '{target}'"
            raise Fault("unknown-name", message, place, f"did you mean '{meant}'?")
        if meant:
            message = f"`to: {target}` makes one new place on the table with that name"
            hint = f"did you mean '{meant}'? If not, choose a name less like it"
            self.context.findings.warning("unknown-value", message, place, hint)

    def read(self) -> Step:
        given, piles = self.given, self._piles()
        sharing = 0 if self.board or "count" not in given else len(piles)
        draws: list[Draw] = []
        for position, pile in enumerate(piles):
            draw = self._draw(pile, draws[-1] if draws else None)
            if "for_each" in given:
                hand = self._matching_hand(pile, draw)
            else:
                hand = self._hand(pile, position, sharing)
            if draws and draws[-1] is draw:
                draws.pop()
            draws.append(draw._replace(hands=(*draw.hands, hand)))
        mode: Literal["counted", "rest", "evenly"] = "counted"
        unsized = not self.board and {"each", "count", "draft", "for_each"}.isdisjoint(given)
        if given.get("evenly"):
            mode = "evenly"
        elif given.get("rest") or (unsized and not any(pile.seat for pile in piles)):
            mode = "rest"
        step = self.step._replace(
            draws=tuple(draws),
            board=self.board,
            mode=mode,
            who=seats_in_words(tuple(dict.fromkeys(p.seat for p in piles if p.seat)), self.context)
            if any(pile.seat for pile in piles)
            else "",
            chosen=given.get("choose", False),
            share=given.get("share", False),
            roll=given.get("roll", ""),
            own=draws[0].which.fields[-1][0] if draws and "own" in given else "",
        )
        step = with_draft(with_keep(step, given), given, self.supplies)
        return with_secrets(step, given, self.supplies)

    def _piles(self) -> list[Pile]:
        given, context = self.given, self.context
        everyone = tuple(range(1, context.scope["players"] + 1))
        seats = read_seats(given["seats"], context) if "seats" in given else everyone
        if "when" in given:
            seats = tuple(seat for seat in seats if applies(given.node, self._at(seat)))
        groups = {PLAYERS: everyone, **sides(context)}
        used = [names_in(given.get(key)) for key in ("which", "where", "each", "count")]
        used.append(given["when"].names if "when" in given else frozenset())
        in_turn = not any(target in groups for target in self.targets) and (
            "seats" in given
            or "draft" in given
            or "own" in given
            or any(names & PER_SEAT for names in used)
            or ("each" in given and not self.board and self.supplies.in_hands(given["take"]))
        )
        if "for_each" in given and (holders := self.supplies.seats_at(given["for_each"])):
            if 0 not in holders and not any(target in groups for target in self.targets):
                in_turn = True
            seats = tuple(seat for seat in seats if seat in holders or 0 in holders)
        piles: list[Pile] = []
        for target in self.targets:
            if target in groups and not self.board:
                piles += [Pile(self.step.id, PLAYERS, s) for s in seats if s in groups[target]]
            else:
                piles += [Pile(self.step.id, target, seat) for seat in (seats if in_turn else (0,))]
        return list(dict.fromkeys(piles))

    def _at(self, seat: int, **names: Any) -> Context:
        if seat:
            side = next((side for side, seats in sides(self.context).items() if seat in seats), "")
            names.update(seat=seat, side=side)
        return replace(self.context, scope=layered(names, self.context.scope))

    def _selector(self, key: str, seat: int, vocabulary: Vocabulary, **names: Any) -> Selector:
        return read_selector(
            self.given[key],
            self._at(seat, **names),
            vocabulary,
            lambda field, reference, place: self.supplies.same_as(field, reference, place, seat),
        )

    def _draw(self, pile: Pile, last: Draw | None) -> Draw:
        """The draw that serves `pile`: the last one again, if its supply is the same."""
        supplies, key = self.supplies, self.take_key
        sources = supplies.sources(self.given[key], pile.seat, self.given.place(key))
        which = Selector()
        if "which" in self.given:
            which = self._selector("which", pile.seat, supplies.vocabulary(sources))
        if last and "own" not in self.given and (last.sources, last.which) == (sources, which):
            return last
        sorts = supplies.sorts(sources, which)
        words = supplies.in_words(sources), supplies.noun(sources)
        draw = Draw(sources, which, (), sorts, *words, supplies.untouched(sources, sorts))
        return self._with_own(draw, pile) if "own" in self.given else draw

    def _with_own(self, draw: Draw, pile: Pile) -> Draw:
        """Which value is the seat's is settled once every step is read."""
        place = self.given.place("own")
        if not pile.seat:
            message = f"`own` is about players, but {pile.to} is not one"
            raise Fault("bad-value", message, place, "make it two steps")
        field = self.supplies.vocabulary(draw.sources).field(self.given["own"], place)
        which = draw.which._replace(fields=(*draw.which.fields, (field, ())))
        return draw._replace(which=which, any_own=draw.sorts)

    def _matching_hand(self, pile: Pile, draw: Draw) -> Hand:
        matching, most = read_matching(self.given, pile, draw, self.supplies, self._at)
        if not self.board:
            return Hand(pile, Amount(0, most), matching=matching)
        vocabulary = space_vocabulary(self.context.boards[self.board], self.context)
        where = self._selector("where", pile.seat, vocabulary) if "where" in self.given else None
        return Hand(pile, _ONE, where or Selector(), Amount(0, most), matching=matching)

    def _hand(self, pile: Pile, position: int, sharing: int) -> Hand:
        given, context = self.given, self._at(pile.seat)
        if self.board and self._spaces_give_amounts(context):
            return self._hand_by_space(pile)
        each = read_amount(given["each"], context) if "each" in given else _ONE
        count = read_amount(given["count"], context) if "count" in given else None
        if not self.board:
            if count and names_in(given["count"]) & PER_SEAT:
                each = count
            elif count:
                each = Amount(*(end // sharing + (position < end % sharing) for end in count))
            budget = NUMBER.read(given["budget"], context) if "budget" in given else None
            return Hand(pile, each, budget=budget)
        board = self.context.boards[self.board]
        vocabulary = space_vocabulary(board, context)

        def where(names: dict[str, Any]) -> Selector:
            found = "where" in given
            return self._selector("where", pile.seat, vocabulary, **names) if found else Selector()

        if "roll" not in given:
            return Hand(pile, each, where({}), count)
        if names_in(given.get("where")) & {"roll", "digits"}:
            rolls, base = rolls_by_template(given["roll"], given.place("roll"), where), []
        else:
            rolls, base = rolls_by_name(given["roll"], given.place("roll"), board), [where({})]
        rolled = Selector(any_of=tuple(selector for _, selector in rolls))
        # To miss neither selector is to match both.
        both = rolled._replace(
            unless=tuple(Selector(unless=(one,)) for one in base if one != Selector())
        )
        return Hand(pile, each, both, count or _ONE, rolls)

    def _spaces_give_amounts(self, context: Context) -> bool:
        unknown = [name for name in names_in(self.given.get("each")) if name not in context.scope]
        spaces = context.boards[self.board].spaces.values()
        return any(name in space.fields for name in unknown for space in spaces)

    def _hand_by_space(self, pile: Pile) -> Hand:
        """For an `each` that uses a field of the spaces. One without that field gets nothing."""
        given, board, where = self.given, self.context.boards[self.board], Selector()
        if "count" in given or "roll" in given:
            message = "an `each` that uses a space's field does not go with `count` or `roll`"
            raise Fault("bad-value", message, given.place("each"), "pick the spaces with `where`")
        if "where" in given:
            where = self._selector("where", pile.seat, space_vocabulary(board, self.context))
        fields = [n for n in names_in(given["each"]) - PER_SEAT if n not in self.context.scope]
        amounts = {}
        for space in board.spaces.values():
            if any(space.text(name) for name in fields):
                own = {name: space.fields.get(name) or 0 for name in fields}
                if (amount := read_amount(given["each"], self._at(pile.seat, **own))).most:
                    amounts[space.id] = amount
        where = where._replace(fields=(*where.fields, ("id", tuple(amounts))))
        ends = [end for amount in amounts.values() for end in amount] or [0]
        return Hand(pile, Amount(min(ends), max(ends)), where, by_space=amounts)
