"""Answers a question of chance about dice, or about a game's own decks, dice and tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from punchboard.api.conditions import Fields, field_named, read_conditions
from punchboard.core.dice import DICE, parse_roll
from punchboard.core.findings import Fault
from punchboard.core.values import Value, as_text, matches
from punchboard.core.wording import listed, suggestion
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.rules.odds import Chances, Number, draw_chances, faces_chances, roll_chances


class Outcome(NamedTuple):
    """`result` is what a table gives for it."""

    value: Number | str
    chance: Fraction
    result: str = ""


class Odds(NamedTuple):
    """`chance` answers `asked`, where something was. `outcomes` is the whole distribution."""

    subject: str
    outcomes: list[Outcome]
    asked: str = ""
    chance: Fraction | None = None

    def to_json(self) -> dict[str, Any]:
        outcomes = [
            {
                "value": float(value) if isinstance(value, Fraction) else value,
                **({"result": result} if result else {}),
                **_chance_json(chance),
            }
            for value, chance, result in self.outcomes
        ]
        return {**({} if self.chance is None else _chance_json(self.chance)), "outcomes": outcomes}


class Bounds(NamedTuple):
    at_least: int | None = None
    at_most: int | None = None
    exactly: int | None = None

    def judge(self, subject: str, chances: Chances) -> Odds:
        outcomes = [Outcome(value, chance) for value, chance in chances.items()]
        given = [(name, n) for name, n in zip(self._fields, self, strict=True) if n is not None]
        if not given:
            return Odds(subject, outcomes)
        asked = listed(f"{name.replace('_', ' ')} {number}" for name, number in given)
        chance = sum((p for value, p in chances.items() if self._hold(value)), Fraction())
        return Odds(subject, outcomes, asked, chance)

    def _hold(self, value: Number) -> bool:
        return (
            (self.at_least is None or value >= self.at_least)
            and (self.at_most is None or value <= self.at_most)
            and self.exactly in (None, value)
        )


def roll_odds(text: str, bounds: Bounds) -> Odds | None:
    """None if `text` is not a roll."""
    roll = parse_roll(text)
    return bounds.judge(f"The total of {text}", roll_chances(roll)) if roll else None


def table_odds(game: Game, name: str, bounds: Bounds) -> Odds:
    if name not in game.tables:
        raise Fault("usage", f"there is no table '{name}'", hint=suggestion(name, game.tables))
    table = game.tables[name]
    if not (table.dice and (roll := parse_roll(table.dice))):
        message = f"the table {name} is over {table.over}, not over dice, so it has no odds"
        raise Fault("usage", message, table.place, "give it dice, such as `over: 2d6`")
    chances = roll_chances(roll)
    rows = [
        Outcome(
            band.label,
            sum((p for value, p in chances.items() if band.holds(float(value))), Fraction()),
            as_text(band.result),
        )
        for band in table.bands
    ]
    if rest := 1 - sum(
        p for n, p in chances.items() if any(b.holds(float(n)) for b in table.bands)
    ):
        rows.append(Outcome("no row", Fraction(rest)))
    return bounds.judge(f"{table.name}, rolled with {table.dice}", chances)._replace(outcomes=rows)


def draw_odds(
    game: Game,
    name: str | None,
    draw: int | None,
    which: Sequence[str],
    add: str | None,
    bounds: Bounds,
) -> Odds:
    """How many drawn pieces (or rolled dice) match `which`, or what their field `add` sums to.

    `name` may be left out in a game of one component.
    """
    if name is None:
        if len(game.components) != 1:
            hint = f"add --from, with {listed(game.components, 'or') or 'a component'}"
            raise Fault("usage", "say what to draw from", hint=hint)
        (name,) = game.components
    if name not in game.components:
        hint = suggestion(name, game.components)
        raise Fault("usage", f"there is no component '{name}'", hint=hint)
    part = game.components[name]
    dice = part.kind == "dice"
    # Each piece's possible showings: one for a card, one for each face of a die.
    pieces = [
        (_faces(part, item.fields) if dice else [item.fields], item.copies) for item in part.items
    ]
    showings = [showing for faces, _ in pieces for showing in faces]
    wanted = read_conditions(which, showings, name)
    add = field_named(add, showings, name) if add else "face" if dice and not wanted else None
    if not (wanted or add):
        raise Fault("usage", "say what to look for", hint="add --which FIELD=VALUE or --sum FIELD")

    def worth(fields: Fields) -> Number:
        if not all(matches(fields.get(field, ""), values) for field, values in wanted.items()):
            return 0
        return _number(fields.get(add, ""), add) if add else 1

    if dice:
        DICE.hold(draw or part.total)
        rolled = [Counter(map(worth, faces)) for faces, copies in pieces for _ in range(copies)]
        if draw and draw != len(rolled):
            if not rolled or any(die != rolled[0] for die in rolled):
                message = f"the dice of {name} differ, so they can only be rolled all together"
                raise Fault("usage", message, hint="leave --draw out")
            rolled = rolled[:1] * draw
        chances, taken = faces_chances([*rolled]), f"{len(rolled)} rolled of {name}"
    else:
        if (draw := draw or 1) > part.total:
            message = f"{name} has only {part.total} to draw {draw} from"
            raise Fault("usage", message, hint="draw fewer")
        pile: Counter[Number] = Counter()
        for (fields,), copies in pieces:
            pile[worth(fields)] += copies
        chances, taken = draw_chances(pile, draw), f"{draw} drawn from {name} ({part.total} in all)"
    if not add and bounds == Bounds():
        bounds = Bounds(at_least=1)
    having = f" with {listed(which)}" if which else ""
    return bounds.judge(f"The {f'sum of {add}' if add else 'number'}{having} in {taken}", chances)


def _faces(part: Component, fields: Fields) -> list[Fields]:
    faces = fields.get("faces") or part.options.get("faces", 6)
    values = faces if isinstance(faces, tuple) else range(1, int(_number(faces, "faces")) + 1)
    return [
        {**fields, **(face if isinstance(face, Mapping) else {"face": face})} for face in values
    ]


def _number(value: Value, field: str) -> Number:
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return Fraction(repr(float(value)))
    if value == "":
        return 0
    message = f"the {field} '{as_text(value)}' is not a number, so it cannot be summed"
    raise Fault("usage", message, hint=f"count with --which {field}=VALUE instead")


def _chance_json(chance: Fraction) -> dict[str, Any]:
    return {"probability": str(chance), "decimal": float(chance)}
