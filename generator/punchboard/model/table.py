"""Look-up tables: a result for each band of numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from punchboard.core.findings import Fault, Place
from punchboard.core.values import Value


class Band(NamedTuple):
    """A table's row. `high` is None for an open end such as `23+`."""

    low: int
    high: int | None
    label: str
    result: Value
    place: Place

    def holds(self, number: float) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)


@dataclass(frozen=True)
class Table:
    """`over` is as typed; `low` and `high` bound what it must cover; `dice` is set for a roll."""

    id: str
    name: str
    over: str
    low: int
    high: int | None
    dice: str | None
    bands: tuple[Band, ...]
    place: Place
    text: str = ""
    headings: tuple[str, ...] = ()

    exposed: ClassVar = ("name", "low", "high")

    def __iter__(self) -> Iterator[dict[str, Value]]:
        return ({"label": band.label, "result": band.result} for band in self.bands)

    def __getitem__(self, number: float) -> Value:
        for band in self.bands:
            if isinstance(number, int | float) and band.holds(number):
                return band.result
        message = f"the table {self.id} has no row for {number}"
        raise Fault("table-gap", message, hint=f"add a row for {number} at {self.place}")
