"""Ranges of whole numbers as people type them: `4`, `6-10`, `23+`."""

import re

from punchboard.core.findings import Fault

_NUMBER = r"([-+]?[0-9]{1,9})"
_RANGE = rf"(?i){_NUMBER}(?:\s*(?:[-–—]|\.\.|to)\s*{_NUMBER}|\s*(\+|or more))?"


def parse_range(text: str) -> tuple[int, int | None]:
    """The lowest and highest number; the highest is None for `23+`. Raises a `Fault`."""
    if not (match := re.fullmatch(_RANGE, text.strip())):
        hint = "write a number such as 4, a range such as 6-10, or an open end such as 23+"
        raise Fault("bad-value", f"'{text}' is not a number or a range", hint=hint)
    low = int(match[1])
    high = None if match[3] else int(match[2] or low)
    if high is not None and high < low:
        raise Fault("bad-value", f"the range '{text}' runs backwards", hint=f"write {high}-{low}")
    return low, high


def parse_ranges(text: str) -> list[tuple[int, int | None]]:
    """Each range in `2, 4-6`."""
    return [parse_range(part) for part in re.split(r",|\bor\b(?! more)", text)]


def spelt_range(text: str) -> range | None:
    """The numbers of `1-13`, or None for any other text."""
    match = re.fullmatch(_RANGE, text.strip())
    if not match or not match[2] or int(match[2]) < int(match[1]):
        return None
    return range(int(match[1]), int(match[2]) + 1)
