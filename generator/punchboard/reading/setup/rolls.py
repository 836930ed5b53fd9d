"""Placing by a roll: the spaces that each result of the dice names."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.values import Value, matches, typed
from punchboard.model.board import Board
from punchboard.model.selector import Selector
from punchboard.reading.plain_dice import parse_dice, roll_name

_RESULTS = limits.Limit(2_000, "different results of a roll", "roll fewer dice")
_SPACE_ID = "space id"  # No template can spell this name, so it hides none of the game's.

Rolls = tuple[tuple[int, Selector], ...]


def _results(dice: str, place: Place) -> list[tuple[int, dict[str, Value]]]:
    """Each result's weight, with its total as `roll` and its dice in order as `digits`.

    Under `_SPACE_ID` is what a board made from `rolls` calls its space.
    """
    if not (parsed := parse_dice(dice)):
        raise Fault("bad-value", f"'{dice}' is not a roll", place, "write dice such as 2d6")
    number, sides = parsed
    _RESULTS.hold(math.comb(number + sides - 1, number), place)
    results: list[tuple[int, dict[str, Value]]] = []
    for faces in combinations_with_replacement(range(1, sides + 1), number):
        orders = math.factorial(number) // math.prod(map(math.factorial, Counter(faces).values()))
        digits, space = typed("".join(map(str, faces))), roll_name(faces, sides)
        results.append((orders, {"roll": sum(faces), "digits": digits, _SPACE_ID: space}))
    return results


def rolls_by_template(
    dice: str, place: Place, where: Callable[[dict[str, Value]], Selector]
) -> Rolls:
    """For a `where` that uses the roll itself."""
    weights: Counter[Selector] = Counter()
    for weight, names in _results(dice, place):
        weights[where(names)] += weight
    return tuple((weight, selector) for selector, weight in weights.items())


def rolls_by_name(dice: str, place: Place, board: Board) -> Rolls:
    """For spaces whose `roll` field, or else id, is the dice read in order or their total."""
    results = _results(dice, place)
    field = "roll" if any("roll" in space.fields for space in board.spaces.values()) else "id"
    values = [space.fields.get(field, "") for space in board.spaces.values()]

    def named(reading: str) -> int:
        return sum(w for w, names in results if any(matches(v, names[reading]) for v in values))

    reading = max(("roll", "digits", _SPACE_ID), key=named)
    if not named(reading):
        hint = 'say how a roll picks one, as in `where: {number: "{{ roll }}"}`'
        raise Fault("bad-value", f"no space of {board.id} is named by {dice}", place, hint)
    return rolls_by_template(dice, place, lambda names: Selector(((field, (names[reading],)),)))
