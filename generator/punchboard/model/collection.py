"""What templates see of a component or a board: a collection to count, filter and sum."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.sandbox.budget import BUDGET
from punchboard.core.values import Distinct, Value, matches
from punchboard.core.wording import suggestion

Entry = tuple[Mapping[str, Value], int]


class Collection:
    """Field mappings, each with the number of copies. Looping gives each mapping once."""

    exposed: ClassVar[tuple[str, ...]] = ("total", "where", "without", "sum", "distinct")

    def __init__(self, name: str, entries: Iterable[Entry], whole: "Collection | None" = None):
        self._name = name
        self._entries = tuple(entries)
        self._whole: Collection = self if whole is None else whole

    def __iter__(self) -> Iterator[Mapping[str, Value]]:
        return ({"count": count, **fields} for fields, count in self._entries if count)

    def joined(self, other: "Collection") -> "Collection":
        limits.PIECES.hold(len(self._entries) + len(other._entries))
        name, entries = f"{self._name} + {other._name}"[:100], self._entries + other._entries
        wholes = {id(entry): entry for entry in self._whole._entries + other._whole._entries}
        return Collection(name, entries, Collection(name, wholes.values()))

    @cached_property
    def total(self) -> int:
        return sum(count for _, count in self._entries)

    def where(self, /, **wanted: object) -> "Collection":
        return self._filtered(wanted, True)

    def without(self, /, **unwanted: object) -> "Collection":
        return self._filtered(unwanted, False)

    def sum(self, field: str) -> float:
        self._require(field)
        result: float = 0
        for fields, count in self._entries:
            value = fields.get(field, "")
            if isinstance(value, int | float):
                result += value * count
            elif value != "":
                message = f"{self._name} cannot sum '{field}': '{value}' is not a number"
                raise Fault("bad-expression", message, hint="make it a number, or leave it blank")
        return result

    def distinct(self, field: str) -> list[Value]:
        self._require(field)
        values = (fields.get(field, "") for fields, count in self._entries if count)
        return Distinct(dict.fromkeys(value for value in values if value != ""))

    def _filtered(self, tests: Mapping[str, object], keep: bool) -> "Collection":
        for field in tests:
            self._require(field)
        kept = []
        for entry in self._entries:
            fields = entry[0]
            if all(matches(fields.get(name, ""), value) for name, value in tests.items()) is keep:
                kept.append(entry)
            BUDGET.glance()
        return Collection(self._name, kept, self._whole)

    def _require(self, field: str) -> None:
        entries = self._whole._entries
        if entries and not any(field in fields for fields, _ in entries):
            known = dict.fromkeys(name for fields, _ in entries for name in fields)
            message = f"{self._name} has no field '{field}'"
            raise Fault("unknown-name", message, hint=suggestion(field, known))
