"""Placing by a roll: the spaces that each result of the dice names."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.values import Value, matches, typed
from punchboard.model.board import Board
from punchboard.model.selector import Selector

_RESULTS = limits.Limit(2_000, "different results of a roll", "roll fewer dice")

Rolls = tuple[tuple[int, Selector], ...]


def _results(dice: str, place: Place) -> list[tuple[int, dict[str, Value]]]:
    """Each result's weight, with its total as `roll` and its dice in order as `digits`."""
    match = re.fullmatch(r"([1-9]\d?)?[dD]([1-9]\d{0,2})", dice.strip())
    if not match:
        raise Fault("bad-value", f"'{dice}' is not a roll", place, "write dice such as 2d6")
    number, sides = int(match[1] or 1), int(match[2])
    _RESULTS.hold(math.comb(number + sides - 1, number), place)
    results: list[tuple[int, dict[str, Value]]] = []
    for faces in combinations_with_replacement(range(1, sides + 1), number):
        orders = math.factorial(number) // math.prod(map(math.factorial, Counter(faces).values()))
        results.append((orders, {"roll": sum(faces), "digits": typed("".join(map(str, faces)))}))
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

    reading = max(("roll", "digits"), key=named)
    if not named(reading):
        hint = 'say how a roll picks one, as in `where: {number: "{{ roll }}"}`'
        raise Fault("bad-value", f"no space of {board.id} is named by {dice}", place, hint)
    return rolls_by_template(dice, place, lambda names: Selector(((field, (names[reading],)),)))
