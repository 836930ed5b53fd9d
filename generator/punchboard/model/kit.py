"""The kit: one box that serves every player count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.core.findings import Place
from punchboard.model.component import Component, Item
from punchboard.model.game import Game, name_in_templates


def kit_of(games: Sequence[Game]) -> Game:
    """The last of `games`, with each item at the largest count that any of them needs."""
    last = games[-1]
    grown = {}
    for name, component in last.components.items():
        versions = [game.components[name] for game in games if name in game.components]
        if (largest := _largest(component, versions)) is not component:
            grown[name] = largest
    if not grown:
        return last
    collections = {name_in_templates(name): part.collection() for name, part in grown.items()}
    return replace(
        last, components={**last.components, **grown}, scope={**last.scope, **collections}
    )


def _largest(component: Component, versions: Sequence[Component]) -> Component:
    others = [version for version in versions if version.items is not component.items]
    if not others:
        return component
    items = dict(_by_origin(component))
    for version in others:
        for origin, item in _by_origin(version):
            held = items.setdefault(origin, item)
            if item.copies > held.copies:
                items[origin] = held._replace(copies=item.copies) if held.copies else item
    merged = tuple(items.values())
    return component if merged == component.items else replace(component, items=merged)


def _by_origin(component: Component) -> Iterator[tuple[tuple[Place, int], Item]]:
    """Items under a key that stays the same when their fields change with the player count."""
    seen: Counter[Place] = Counter()
    for item in component.items:
        seen[item.place] += 1
        yield (item.place, seen[item.place]), item
