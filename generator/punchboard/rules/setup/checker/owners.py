"""Works out from a setup which colour each seat took, in the steps that have `own`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, permutations

from punchboard.core.findings import Finding, Findings
from punchboard.core.values import Value
from punchboard.model.deal import WrittenStep
from punchboard.model.game import Game
from punchboard.model.owners import Claim, filled_in, own_choices, values_among, with_owners
from punchboard.model.rule import BoardTest, Holds
from punchboard.model.selector import Selector
from punchboard.rules.setup.checker.judge import judge
from punchboard.rules.setup.checker.pairing import pair_off

_MOST_SEATINGS = 120


def as_seated(game: Game, setup: Mapping[str, WrittenStep]) -> Game:
    """The game with each seat holding the colour that makes the most sense of the setup."""
    if not any(step.own for step in game.setup.values()):
        return game
    best, fewest = game, None
    for owners in islice(_seatings(game, setup), _MOST_SEATINGS):
        seated = replace(game, setup=with_owners(game.setup, owners))
        judge(seated, setup, findings := Findings())
        faults = sum(_may_be_the_seating(finding, game) for finding in findings)
        if fewest is None or faults < fewest:
            best, fewest = seated, faults
        if not faults:
            break
    return best


def _may_be_the_seating(finding: Finding, game: Game) -> bool:
    fields = {step.own for step in game.setup.values() if step.own}
    if finding.code == "rule-failed":
        test = game.rules[finding.data["rule"]].test
        if isinstance(test, Holds):
            return True
        parts = list(test) if isinstance(test, BoardTest) else []
        inner = (one for part in parts if isinstance(part, Selector) for one in part.parts())
        named = {name for one in inner for name, _ in one.fields}
        named.update(part for part in parts if isinstance(part, str))
        return not named.isdisjoint({*fields, "placed_by"})
    if finding.code != "wrong-pieces":
        return False
    step = game.setup[finding.data["step"]]
    return any(hand.pile.seat for _, hand in step.hands())


def _seatings(game: Game, setup: Mapping[str, WrittenStep]) -> Iterator[dict[Claim, Value]]:
    """The likeliest first. There are several only if the file leaves a seat's colour open."""
    choices = own_choices(game.setup.values())
    stated, unclaimed, zones = _evidence(game, setup)
    fixed: dict[Claim, Value] = {}
    for (claim, value), _ in stated.most_common():
        taken = any(field == claim[0] and own == value for (field, _), own in fixed.items())
        if claim not in fixed and not taken and value in choices.get(claim, ()):
            fixed[claim] = value
    spoken_for = {(field, value) for (field, _), value in fixed.items()}
    loose = [colour for colour, _ in unclaimed.most_common() if colour not in spoken_for]
    free = [claim for claim in choices if claim not in fixed]
    able = {c: [s for s in free if s[0] == c[0] and c[1] in choices[s]] for c in loose}
    suits = {c: [s for s in able[c] if zones[c, s] == unclaimed[c]] or able[c] for c in loose}
    paired = pair_off(dict.fromkeys(loose, 1), suits, dict.fromkeys(free, 1))
    guessed = {claim: c[1] for c, seats in paired.items() for claim, n in seats.items() if n}
    yield (likeliest := filled_in(choices, {**fixed, **guessed}))
    for field in dict.fromkeys(field for field, _ in free):
        seats = [claim for claim in free if claim[0] == field and claim in likeliest]
        for values in islice(permutations(likeliest[s] for s in seats), 1, _MOST_SEATINGS):
            if all(value in choices[seat] for seat, value in zip(seats, values, strict=True)):
                yield {**likeliest, **dict(zip(seats, values, strict=True))}


_Colour = tuple[str, Value]


def _evidence(
    game: Game, setup: Mapping[str, WrittenStep]
) -> tuple[Counter[tuple[Claim, Value]], Counter[_Colour], Counter[tuple[_Colour, Claim]]]:
    """Pieces by seat and colour; those with no seat; how many of those lie where a seat's may."""
    stated: Counter[tuple[Claim, Value]] = Counter()
    unclaimed: Counter[_Colour] = Counter()
    zones: Counter[tuple[_Colour, Claim]] = Counter()
    for step in (step for step in game.setup.values() if step.own and step.id in setup):
        for piece in setup[step.id].pieces:
            if len(values := values_among(piece.sorts, step.own)) != 1:
                continue
            if piece.seat:
                stated[(step.own, piece.seat), values[0]] += 1
                continue
            unclaimed[colour := (step.own, values[0])] += 1
            under = game.boards[step.board].spaces[piece.space].fields if piece.space else {}
            seats = [hand.pile.seat for _, hand in step.hands()]
            fitting = [h.pile.seat for _, h in step.hands() if h.where.accepts(under) is not False]
            zones.update((colour, (step.own, seat)) for seat in fitting or seats)
    return stated, unclaimed, zones
