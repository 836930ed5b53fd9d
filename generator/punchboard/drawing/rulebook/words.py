"""The phrases that pages print, and wording for what differs from one player count to another."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from punchboard.core.expressions import Template
from punchboard.core.findings import Fault, Findings
from punchboard.core.wording import spans
from punchboard.model.game import About

T = TypeVar("T")
NUMBER = re.compile(r"([0-9]+(?:[.,][0-9]+)*)")
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'(?=\w)")
_UNIT = re.compile(r"(?<=[0-9]) (?=[A-Z]{2,3}\b)")


def ranges(counts: Iterable[int]) -> str:
    return spans(counts).replace("-", "–").replace(" and ", ", ")


def typeset(text: str) -> str:
    """With curled apostrophes, as the Markdown has, and no break between `3` and `HP`."""
    return _UNIT.sub("\N{NO-BREAK SPACE}", _APOSTROPHE.sub("’", text))


def grouped(by_count: Mapping[int, T]) -> dict[T, list[int]]:
    """Each different value, with the player counts that have it."""
    groups: dict[T, list[int]] = {}
    for count, value in by_count.items():
        groups.setdefault(value, []).append(count)
    return groups


def differ_only_in_numbers(texts: Iterable[str]) -> bool:
    """`1 card` and `2 cards` count as the same words."""
    return len({re.sub(r"s\b", "", NUMBER.sub("#", text)) for text in texts}) == 1


class Words:
    """Call it with a phrase's name and any values that the phrase takes."""

    def __init__(self, phrases: Mapping[str, Template], about: About, findings: Findings) -> None:
        self._phrases, self._findings = phrases, findings
        self._scope = {**about._asdict(), "player_range": ranges(about.player_counts)}

    def __call__(self, phrase: str, **values: object) -> str:
        try:
            return typeset(self._phrases[phrase].text({**self._scope, **values}).strip())
        except Fault as fault:
            self._findings.add(fault.finding)
            return ""

    def value_by_count(self, values: Mapping[int, str]) -> str:
        """`4 (2 players) or 3 (3–5 players)`."""
        groups = grouped(values)
        if len(groups) == 1:
            return next(iter(groups))
        if all(value == str(count) for count, value in values.items()):
            return ranges(values)
        if len(groups) > 4:
            return f"{'/'.join(values.values())} ({self('for_players', counts=ranges(values))})"
        *most, last = (
            f"{value} ({self('for_players', counts=ranges(counts))})"
            for value, counts in groups.items()
        )
        return f"{', '.join(most)} {self('or')} {last}"

    def text_by_count(self, texts: Mapping[int, str], counts: Iterable[int]) -> str:
        """One passage that is true at each of `counts`. `texts` may lack some of them."""
        groups, everywhere = grouped(texts), set(texts) >= set(counts)
        if len(groups) == 1 and everywhere:
            return next(iter(groups))
        if everywhere and differ_only_in_numbers(groups):
            split = {count: NUMBER.split(text) for count, text in texts.items()}
            pieces = split[max(split)]
            varying = [
                n for n in range(1, len(pieces), 2) if len({p[n] for p in split.values()}) > 1
            ]
            if len(varying) == 1:
                at = varying[0]
                value = self.value_by_count({count: parts[at] for count, parts in split.items()})
                return "".join([*pieces[:at], value, *pieces[at + 1 :]])
        return "\n".join(
            f"*{self('with_players', counts=ranges(at))}* {text}" for text, at in groups.items()
        )
