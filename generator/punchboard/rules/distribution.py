"""How a component's pieces spread over the values of its fields."""

from collections import Counter
from collections.abc import Sequence

from punchboard.core.values import as_text
from punchboard.model.component import Component


def distribution(component: Component, fields: Sequence[str]) -> dict[tuple[str, ...], int]:
    """Pieces for each combination of values, in the order that the items come."""
    counts: Counter[tuple[str, ...]] = Counter()
    for item in component.items:
        counts[tuple(as_text(item.fields[field]) for field in fields)] += item.copies
    return dict(counts)
