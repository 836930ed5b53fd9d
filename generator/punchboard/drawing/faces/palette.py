"""Colours for telling categories apart, each with an icon so that colour is not the only signal."""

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
