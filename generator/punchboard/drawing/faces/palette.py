"""Colours for telling categories apart, each with an icon so that colour is not the only signal."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from punchboard.core.colours import WHITE, Colour, parse_colour, readable_on
from punchboard.core.palette import palettes


class Swatch(NamedTuple):
    """`ink` is readable on `colour`, and black is readable on `tint`."""

    colour: Colour
    ink: Colour
    tint: Colour
    icon: str


def swatch(index: int) -> Swatch:
    """The swatch for category `index`, from 0. Once the colours repeat, they take other icons."""
    entries = list(palettes()["bold"].values())
    lap, step = divmod(index, len(entries))
    colour = parse_colour(entries[step]["colour"])
    icon = entries[(step + 3 * lap) % len(entries)]["icon"]
    return Swatch(colour, readable_on(colour), colour.mixed(WHITE, 0.82), icon)


def swatches_for(names: Sequence[str]) -> list[Swatch]:
    """A different swatch for each category, and one that suits its name where there is one."""
    entries = palettes()["bold"].values()
    suited = {word: n for n, entry in enumerate(entries) for word in entry["suits"].split()}
    taken: dict[int, str] = {}
    for name in names:
        if (
            index := suited.get(name.lower().removesuffix("s"), suited.get(name.lower()))
        ) is not None:
            taken.setdefault(index, name)
    chosen = {name: index for index, name in taken.items()}
    free = (index for index in count() if index not in taken)
    return [swatch(chosen[name] if name in chosen else next(free)) for name in names]
