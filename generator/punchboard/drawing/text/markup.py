"""Markup: `**bold**`, `*italic*` and `:icon:`. Whatever forms no such pair stays as typed."""

import re
from collections.abc import Callable
from typing import NamedTuple

from punchboard.core.colours import Colour


class Span(NamedTuple):
    """Literal text, or one icon. What is left unset comes from the style."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    icon: str = ""
    colour: Colour | None = None
    font: str = ""
    link: str = ""


_STARS = re.compile(r"(\*+)")
_ICON = re.compile(r":([\w-]+)(?=:)")
# From here up, scripts are written without spaces, so emphasis starts in the middle of a "word".
_UNSPACED = "\u2e80"


def parse_markup(text: str, has_icon: Callable[[str], bool]) -> list[Span]:
    """The spans of `text`. Line breaks stay in them as newlines."""
    stretches = _emphasised(text) if "*" in text else [(text, False, False)]
    spans = []
    for stretch, bold, italic in stretches:
        start = 0
        for match in _ICON.finditer(stretch) if ":" in stretch else ():
            at = match.start()
            if at >= start and has_icon(match[1]) and not _in_a_number(match):
                if at > start:
                    spans.append(Span(stretch[start:at], bold, italic))
                spans.append(Span("", bold, italic, match[1]))
                start = match.end() + 1
        if start < len(stretch):
            spans.append(Span(stretch[start:], bold, italic))
    return spans


def _in_a_number(match: re.Match[str]) -> bool:
    """`10:30:15` is a time, even in a game with an icon called 30."""
    return match[1].isdigit() and match.string[match.start() - 1 : match.start()].isdigit()


def _emphasised(text: str) -> list[tuple[str, bool, bool]]:
    """Stretches of text, each with whether it is bold and italic."""
    parts = _STARS.split(text)
    changes = _pair_stars(parts)
    stretches = []
    bold = italic = 0
    pending = ""
    for index, part in enumerate(parts):
        if index not in changes:
            pending += part
            continue
        bolder, slanted = changes[index]
        spare = "*" * (len(part) - 2 * abs(bolder) - abs(slanted))
        opens = bolder + slanted > 0
        if before := pending + spare if opens else pending:
            stretches.append((before, bold > 0, italic > 0))
        pending = "" if opens else spare
        bold += bolder
        italic += slanted
    if pending:
        stretches.append((pending, False, False))
    return stretches


def _pair_stars(parts: list[str]) -> dict[int, list[int]]:
    """For each run of stars that opens or closes something, its change to bold and italic."""
    changes: dict[int, list[int]] = {}
    waiting: list[list[int]] = []
    for index in range(1, len(parts), 2):
        stars = len(parts[index])
        before, after = parts[index - 1][-1:] or " ", parts[index + 1][:1] or " "
        if "\n" in parts[index - 1]:
            # Two footnotes on two lines are no pair; bold may run over a line break.
            waiting = [opener for opener in waiting[-8:] if opener[1] > 1]
        if stars > 3 or _is_arithmetic(before, stars, after):
            continue
        while stars and waiting and not before.isspace() and not (stars == 1 and _in_word(after)):
            opener = waiting[-1]
            # One star never pairs with two: either a stray is skipped, or this run opens anew.
            if stars + opener[1] == 3 and index not in changes and opener[0] not in changes:
                if len(waiting) == 1 or after.isalnum():
                    break
                waiting.pop()
                continue
            used = 2 if min(stars, opener[1]) > 1 else 1
            changes.setdefault(opener[0], [0, 0])[2 - used] += 1
            changes.setdefault(index, [0, 0])[2 - used] -= 1
            stars -= used
            opener[1] -= used
            if not opener[1]:
                waiting.pop()
        trailing = stars == 1 and _in_word(before)
        if index not in changes and not after.isspace() and not trailing and after not in "/,)":
            waiting.append([index, stars])
    return changes


def _is_arithmetic(before: str, stars: int, after: str) -> bool:
    """`3*4`, `(a+b)*c` and `2**3`."""
    if stars > 1:
        return (before + after).isdigit()
    return (before == ")" or _in_word(before)) and (after == "(" or _in_word(after))


def _in_word(neighbour: str) -> bool:
    """Whether a star on the outer side of this letter is a times sign or a footnote's mark."""
    return neighbour.isalnum() and neighbour < _UNSPACED
