"""Dice as players write them: `2d6`, `d20+3`, `4d6kh3`, `d%`."""

import re
from typing import NamedTuple

from punchboard.core.findings import Fault
from punchboard.core.limits import Limit

DICE = Limit(100, "dice in one roll", "roll fewer dice")
PIPS = Limit(2_000, "sides on all the dice of one roll", "roll fewer or smaller dice")

_TERM = re.compile(r"([-+])(?:([0-9]{0,9})d([0-9]{1,9}|%)(?:k([hl])([0-9]{1,9}))?|([0-9]{1,9}))")


class Handful(NamedTuple):
    """Equal dice, of which the highest (or `lowest`) `kept` count, with a `sign` of 1 or -1."""

    number: int
    sides: int
    kept: int
    lowest: bool
    sign: int


class Roll(NamedTuple):
    handfuls: tuple[Handful, ...]
    bonus: int

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest and the highest result."""
        ends = [sorted((h.sign * h.kept, h.sign * h.kept * h.sides)) for h in self.handfuls]
        return self.bonus + sum(end[0] for end in ends), self.bonus + sum(end[1] for end in ends)


def parse_roll(text: str) -> Roll | None:
    """The roll, or None if `text` is not one. Raises `Fault` for one that cannot be made."""
    squeezed = "".join(text.lower().split())
    squeezed = squeezed if squeezed.startswith(("+", "-")) else f"+{squeezed}"
    terms = list(_TERM.finditer(squeezed))
    if "d" not in squeezed or sum(len(term[0]) for term in terms) != len(squeezed):
        return None
    handfuls, bonus = [], 0
    for term in terms:
        sign, number, sides, end, kept, constant = term.groups()
        if constant:
            bonus += int(sign + constant)
            continue
        count = int(number or 1)
        faces = 100 if sides == "%" else int(sides)
        handful = Handful(count, faces, int(kept or count), end == "l", int(sign + "1"))
        if not (faces and 0 < handful.kept <= count):
            hint = "roll at least one die with at least one side, and keep no more than you roll"
            raise Fault("bad-value", f"'{text}' cannot be rolled", hint=hint)
        handfuls.append(handful)
    DICE.hold(sum(handful.number for handful in handfuls))
    PIPS.hold(sum(handful.number * handful.sides for handful in handfuls))
    return Roll(tuple(handfuls), bonus)
