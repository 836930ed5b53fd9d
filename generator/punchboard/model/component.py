"""Components: decks, tiles, counters and everything else in the box, with their items."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from punchboard.core.expressions import Template
from punchboard.core.findings import Place
from punchboard.core.values import Value, as_text, untranslated
from punchboard.model.collection import Collection
from punchboard.model.dressing import dresses

_AMOUNTS = ("value", "amount", "worth")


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

    @cached_property
    def telling_fields(self) -> tuple[str, ...]:
        """The fields that matter to a player: not the name, nor those that only dress the face."""
        columns = {
            field: [as_text(item.fields[field]) for item in self.items] for field in self.fields
        }
        filled = {field: texts for field, texts in columns.items() if any(texts)}
        plain = [f for f, texts in filled.items() if f == self.name_field or not dresses(f, texts)]
        # A red road is not a blue road: a look matters where nothing else tells two items apart.
        for field in sorted(filled, key=lambda field: dresses("", filled[field])):
            if field in plain or (plain and dresses("", filled[field])):
                continue
            others = [filled[other] for other in plain]
            sorts = len(set(zip(*others, strict=True)))
            if len(set(zip(*others, filled[field], strict=True))) > sorts:
                plain.append(field)
        return tuple(field for field in self.fields if field in plain and field != self.name_field)

    def label(self, item: Item) -> str:
        """What a person would call this item."""
        if self.name_field and (name := as_text(item.fields[self.name_field])):
            return name
        if self.kind == "money" and (amount := self._amount(item)):
            return amount
        texts = [text for field in self.telling_fields if (text := as_text(item.fields[field]))]
        return " ".join(texts[:3])[:60] or self.name

    def labels(self, item: Item) -> set[str]:
        """What the item is called in print, and in the language that the game is written in."""
        original = {field: untranslated(value) for field, value in item.fields.items()}
        return {self.label(item), self.label(item._replace(fields=original))}

    def _amount(self, item: Item) -> str:
        """`$5`, or `5 credits`."""
        amount = next(filter(None, (as_text(item.fields.get(field)) for field in _AMOUNTS)), "")
        currency = as_text(self.options.get("currency"))
        return amount and (f"{amount} {currency}" if len(currency) > 2 else currency + amount)
