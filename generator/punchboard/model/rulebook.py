"""The rulebook's text."""

from dataclasses import dataclass

from punchboard.core.findings import Place


@dataclass(frozen=True)
class Rulebook:
    place: Place
