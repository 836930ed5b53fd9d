"""Layouts: how a face is drawn from an item's fields."""

from dataclasses import dataclass

from punchboard.core.findings import Place


@dataclass(frozen=True)
class Layout:
    name: str
    place: Place
