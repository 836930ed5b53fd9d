"""What is in the box, and how it is distributed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from punchboard.api.conditions import field_for
from punchboard.core.findings import Fault
from punchboard.core.values import as_text, to_json
from punchboard.core.wording import listed, suggestion
from punchboard.model.component import Component, Item
from punchboard.model.game import Game
from punchboard.rules.distribution import distribution


class Tally(NamedTuple):
    """One component's pieces, grouped by `fields`, or by item where there are none."""

    component: Component
    fields: tuple[str, ...]
    rows: list[tuple[tuple[str, ...], int]]


def tallies(game: Game, by: Sequence[str] = ()) -> list[Tally]:
    """With `by`, only the components that have all of those fields."""
    components = game.components.values()
    if not by:
        return [Tally(part, (), _by_item(part)) for part in components]
    known = dict.fromkeys(field for part in components for field in part.fields)
    fields = tuple(field_for(name, known) for names in by for name in names.split(","))
    having = [part for part in components if set(fields) <= set(part.fields)]
    if not having:
        unknown = [field for field in fields if field not in known]
        hint = suggestion(unknown[0], known) if unknown else "count by one of them at a time"
        raise Fault("usage", f"no component has the field {listed(unknown or fields)}", hint=hint)
    return [Tally(part, fields, list(distribution(part, fields).items())) for part in having]


def _by_item(part: Component) -> list[tuple[tuple[str, ...], int]]:
    """Items that share a name also get the fields in which they differ."""
    labels = [part.label(item) for item in part.items]
    namesakes: dict[str, list[Item]] = {}
    for label, item in zip(labels, part.items, strict=True):
        namesakes.setdefault(label, []).append(item)
    differing = {
        label: [f for f in part.telling_fields if len({as_text(i.fields[f]) for i in items}) > 1]
        for label, items in namesakes.items()
    }
    rows: list[tuple[tuple[str, ...], int]] = []
    for label, item in zip(labels, part.items, strict=True):
        texts = ((field, as_text(item.fields[field])) for field in differing[label][:3])
        apart = ", ".join(f"{field} {text[:30]}" for field, text in texts if text)
        rows.append(((f"{label} ({apart})" if apart else label,), item.copies))
    return rows


def counts_json(game: Game, by: Sequence[str] = ()) -> dict[str, Any]:
    components: dict[str, Any] = {
        name: {
            "total": part.total,
            "items": [
                {"count": item.copies, "fields": to_json(item.fields)} for item in part.items
            ],
        }
        for name, part in game.components.items()
    }
    for tally in tallies(game, by) if by else ():
        components[tally.component.id]["by"] = [
            {"count": count, "fields": dict(zip(tally.fields, values, strict=True))}
            for values, count in tally.rows
        ]
    return {"components": components}
