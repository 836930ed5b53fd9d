"""A deal as YAML that a person can read and change, with pieces by name where that is enough."""

from typing import Any

import yaml

from punchboard.core.values import to_json, typed
from punchboard.core.version import SIGNATURE
from punchboard.model.deal import Deal
from punchboard.model.setup import Sort, Step
from punchboard.reading.setup.pieces import Catalogue


class _Lines(dict[Any, Any]):
    """A mapping that is written with one entry to a line."""


class _Dumper(yaml.SafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, _Lines):
            return self.represent_mapping("tag:yaml.org,2002:map", dict(data), flow_style=False)
        return super().represent_data(data)


def setup_yaml(deal: Deal, seat: int | None) -> str:
    catalogues = {step.id: Catalogue(step, deal.game) for step in deal.game.setup.values()}

    def by_name(step: Step, sort: Sort, fields: dict[str, Any]) -> Any:
        if (
            step.hide
            or "placed_by" in fields
            or catalogues[step.id].labelled(sort.label) != (sort,)
        ):
            return fields
        return to_json(typed(sort.label))

    content = deal.to_json(seat, by_name)
    for name, places in content["steps"].items():
        content["steps"][name] = _short(places, catalogues[name].only_one)
    text = yaml.dump(
        content,
        Dumper=_Dumper,
        width=1_000_000,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
    )
    return f"# {SIGNATURE}\n{text}"


def _short(places: Any, all_alike: bool) -> Any:
    """A number needs no quotes, one piece needs no list, and a heap of one sort is a count."""
    if isinstance(places, dict):
        return _Lines(
            {to_json(typed(key)): _short(held, all_alike) for key, held in places.items()}
        )
    if not isinstance(places, list) or not places or isinstance(places[0], dict):
        return places
    if all_alike and len(places) > 1:
        return {"count": len(places)}
    return places[0] if len(places) == 1 and not isinstance(places[0], bool) else places
