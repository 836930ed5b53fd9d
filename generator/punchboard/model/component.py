"""Components: decks, tiles, counters and everything else in the box, with their items."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from punchboard.core.expressions import Template
from punchboard.core.findings import Place
from punchboard.core.values import Value, as_text
from punchboard.model.collection import Collection


class Item(NamedTuple):
    """One distinct piece, and how many copies the box holds.

    Every item of a component has every field of that component; a blank one is `""`.
    """

    fields: Mapping[str, Value]
    copies: int
    place: Place


@dataclass(frozen=True)
class Component:
    """A set of pieces of one kind and size.

    `size` is the bounding box of one trimmed piece: a pointy-topped hex is taller than it is wide.
    `options` holds the keys that only one kind has, such as a die's `faces`.
    """

    id: str
    name: str
    kind: str
    shape: str
    size: tuple[float, float]
    items: tuple[Item, ...]
    fields: tuple[str, ...]
    place: Place
    options: Mapping[str, Value]
    headings: Mapping[str, str]  # a field's column heading as it was typed
    name_field: str | None = None
    stated_total: int | None = None
    total_place: Place | None = None
    front: Template | None = None
    back: Template | None = None
    text: str = ""
    guessed: bool = False  # read from a bare spreadsheet, where a face's faults only warn

    @cached_property
    def total(self) -> int:
        return sum(item.copies for item in self.items)

    @property
    def printed(self) -> bool:
        return self.kind != "parts"

    def collection(self) -> Collection:
        return Collection(self.id, ((item.fields, item.copies) for item in self.items))

    def label(self, item: Item) -> str:
        """What a person would call this item."""
        if self.name_field and (name := as_text(item.fields[self.name_field])):
            return name
        texts = [text for value in item.fields.values() if (text := as_text(value))]
        return " ".join(texts[:3])[:60] or self.name
