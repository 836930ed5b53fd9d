"""Exact chances for rolls and draws, by counting the ways that each result can come."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from punchboard.core.dice import Handful, Roll
from punchboard.core.limits import Limit

Number = int | Fraction
Chances = dict[Number, Fraction]

STEPS = Limit(1_500_000, "steps in working out one chance", "draw or roll fewer")


def roll_chances(roll: Roll) -> Chances:
    ways: Mapping[Number, int] = {roll.bonus: 1}
    for handful in roll.handfuls:
        ways = _added(ways, {handful.sign * n: w for n, w in _handful_ways(handful).items()})
    return _chances(ways)


def faces_chances(dice: list[Mapping[Number, int]]) -> Chances:
    """The sum of one roll of each die. A die gives the number of faces that show each value."""
    ways: Mapping[Number, int] = {0: 1}
    steps = 0
    for die in dice:
        STEPS.hold(steps := steps + len(ways) * len(die))
        ways = _added(ways, die)
    return _chances(ways)


def draw_chances(pile: Mapping[Number, int], drawn: int) -> Chances:
    """The sum of `drawn` pieces, none put back. `pile` gives the copies that have each value."""
    hands: Mapping[tuple[int, Number], int] = {(0, 0): 1}
    left = sum(pile.values())
    steps = 0
    for value, copies in pile.items():
        left -= copies
        grown: Counter[tuple[int, Number]] = Counter()
        for (held, total), ways in hands.items():
            takes = range(max(0, drawn - held - left), min(copies, drawn - held) + 1)
            # Large piles make long numbers, which cost more than a step each.
            STEPS.hold(steps := steps + len(takes) * (1 + drawn // 20) ** 2)
            for taken in takes:
                grown[held + taken, total + taken * value] += ways * comb(copies, taken)
        hands = grown
    return _chances({total: ways for (_, total), ways in hands.items()})


def _handful_ways(handful: Handful) -> Mapping[Number, int]:
    faces = range(1, handful.sides + 1)
    if handful.kept == handful.number:
        ways: Mapping[Number, int] = {0: 1}
        for _ in range(handful.number):
            ways = _added(ways, dict.fromkeys(faces, 1))
        return ways
    # Go through the faces from the kept end, choosing how many dice show each.
    states: Mapping[tuple[int, int], int] = {(0, 0): 1}
    steps = 0
    for face in faces if handful.lowest else reversed(faces):
        grown: Counter[tuple[int, int]] = Counter()
        for (placed, total), count in states.items():
            free, room = handful.number - placed, max(0, handful.kept - placed)
            STEPS.hold(steps := steps + free + 1)
            for showing in range(free + 1):
                state = placed + showing, total + face * min(showing, room)
                grown[state] += count * comb(free, showing)
        states = grown
    return {total: count for (placed, total), count in states.items() if placed == handful.number}


def _added(one: Mapping[Number, int], other: Mapping[Number, int]) -> Mapping[Number, int]:
    sums: Counter[Number] = Counter()
    for a, ways_a in one.items():
        for b, ways_b in other.items():
            sums[a + b] += ways_a * ways_b
    return sums


def _chances(ways: Mapping[Number, int]) -> Chances:
    whole = sum(ways.values())
    return {result: Fraction(count, whole) for result, count in sorted(ways.items()) if count}
