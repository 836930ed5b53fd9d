"""The steps of a setup."""

from dataclasses import dataclass

from punchboard.core.findings import Place


@dataclass(frozen=True)
class Step:
    id: str
    place: Place
