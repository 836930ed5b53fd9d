"""What is on the table: a setup that was dealt, or one that a person wrote down."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from punchboard.core.findings import Place
from punchboard.core.values import to_json
from punchboard.model.component import Item
from punchboard.model.game import Game
from punchboard.model.selector import Pile
from punchboard.model.setup import PLAYERS, Sort, Step

# Gives a shorter way to write a piece than its fields.
Spelling = Callable[[Step, Sort, dict[str, Any]], Any]


class Dealt(NamedTuple):
    """One piece that a step put somewhere. `space` is blank away from a board."""

    pile: Pile
    sort: Sort
    space: str = ""


# What each step dealt, by its id.
Arrangement = Mapping[str, tuple[Dealt, ...]]


class Written(NamedTuple):
    """One piece in a setup file, which is one of `sorts`, or anything at all if there are none.

    `seat` is 0 where the file does not say whose it is.
    """

    to: str
    seat: int
    space: str
    sorts: tuple[Sort, ...]
    place: Place | None = None


class WrittenStep(NamedTuple):
    """`whole` is False if some of it could not be read."""

    pieces: tuple[Written, ...]
    place: Place | None = None
    whole: bool = True


def as_written(dealt: Arrangement) -> dict[str, WrittenStep]:
    """As a setup file that names every piece would say it."""
    return {
        step: WrittenStep(
            tuple(Written(p.pile.to, p.pile.seat, p.space, (p.sort,)) for p in pieces)
        )
        for step, pieces in dealt.items()
    }


class Deal(NamedTuple):
    """A legal setup. `steps` has what each step dealt, even if a later one took it on."""

    game: Game
    seed: int
    steps: Arrangement

    def to_json(self, seat: int | None = None, spell: Spelling | None = None) -> dict[str, Any]:
        """The setup file: everything, or just what `seat` may see (0 for an onlooker)."""
        game = self.game
        shape: dict[str, Any] = {"players": game.players, "seed": self.seed}
        if game.chosen_options:
            shape["options"] = to_json(game.chosen_options)
        if game.chosen_variants:
            shape["variants"] = list(game.chosen_variants)
        shape["steps"] = {
            step.id: self._step_json(step, seat, spell)
            for step in game.setup.values()
            if step.draws and not (step.secret and seat is not None and _kept_from(step, seat))
        }
        return shape

    def label(self, step: Step, sort: Sort, seat: int | None) -> str:
        """What `seat` would call a piece whose face it sees."""
        return self.game.components[sort.component].label(self._item(step, sort, seat))

    def _item(self, step: Step, sort: Sort, seat: int | None) -> Item:
        item = self.game.components[sort.component].items[sort.index]
        if seat is None or not step.hide:
            return item
        return item._replace(fields={**item.fields, **dict.fromkeys(step.hide, "")})

    def _step_json(self, step: Step, seat: int | None, spell: Spelling | None) -> Any:
        mixed = len({sort.component for draw in step.draws for sort in draw.sorts}) > 1
        places: dict[str, list[Any]] = {}
        if not step.board:
            places = {_key(pile, ""): [] for pile in step.piles}
        for piece in self.steps[step.id]:
            fields: dict[str, Any] = {}
            if may_see(step, piece.pile, seat):
                seen = self._item(step, piece.sort, seat).fields
                fields = to_json(
                    {k: v for k, v in seen.items() if seat is None or k not in step.hide}
                )
                if mixed or not fields:
                    fields.setdefault("component", piece.sort.component)
            if piece.pile.seat and piece.pile.to != PLAYERS:
                fields.setdefault("placed_by", piece.pile.seat)
            spelt = spell(step, piece.sort, fields) if spell and fields else fields
            places.setdefault(_key(piece.pile, piece.space), []).append(spelt)
        shown = {
            key: {"count": len(pieces)} if pieces and pieces[0] == {} else pieces
            for key, pieces in places.items()
        }
        only_one = not step.board and len(shown) == 1 and step.piles[0].to != PLAYERS
        return next(iter(shown.values())) if only_one else shown


def may_see(step: Step, pile: Pile, seat: int | None) -> bool:
    """Whether `seat` knows the faces in `pile`. Seat 0 is an onlooker; None sees everything."""
    return seat is None or not step.hidden or (seat != 0 and pile.seat == seat)


def _kept_from(step: Step, seat: int) -> bool:
    return bool(step.board) and not all(may_see(step, pile, seat) for pile in step.piles)


def _key(pile: Pile, space: str) -> str:
    return space or (str(pile.seat) if pile.to == PLAYERS else pile.to)
