"""Finds the pieces that a rulebook names."""

from punchboard.model.component import Component, Item
from punchboard.model.game import Game
from punchboard.model.rulebook import slug


def named_pieces(game: Game, name: str) -> list[tuple[Component, Item]]:
    """The first item called `Scout` or `deck/Scout`, or every item of the component `deck`."""
    owner, _, rest = name.partition("/")
    narrowed = bool(rest) and owner.strip() in game.components
    components = [game.components[owner.strip()]] if narrowed else list(game.components.values())
    wanted = (rest if narrowed else name).strip().casefold()
    for component in components:
        for item in component.items:
            if wanted in map(str.casefold, component.labels(item)):
                return [(component, item)]
    for component in components:
        if slug(name) in (slug(component.id), slug(component.name)):
            return [(component, item) for item in component.items]
    return []
