"""Equal dice such as `3d6`, whose rolls name the spaces of a board."""

import re
from collections.abc import Iterable


def parse_dice(text: str) -> tuple[int, int] | None:
    """How many dice, and how many sides each has."""
    match = re.fullmatch(r"([1-9]\d?)?[dD]([1-9]\d{0,2})", text.strip())
    return (int(match[1] or 1), int(match[2])) if match else None


def roll_name(faces: Iterable[int], sides: int) -> str:
    """`126`, or `1-12` where a face can have two digits."""
    return ("-" if sides > 9 else "").join(map(str, faces))
