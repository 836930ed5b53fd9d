"""Colours made dark or light enough to read."""

from functools import lru_cache

from punchboard.core.colours import BLACK, WHITE, Colour

# A colour this dark has a contrast of 4.5 with its own pale tint, and more with white.
DEEP = 0.13


def darkened(colour: Colour, luminance: float, step: float) -> Colour:
    """The colour mixed with black, `step` at a time, until it has at most this luminance."""
    while colour.luminance > luminance:
        colour = colour.mixed(BLACK, step)
    return colour


@lru_cache(maxsize=1024)
def lightened(colour: Colour, luminance: float, step: float) -> Colour:
    while colour.luminance < luminance:
        colour = colour.mixed(WHITE, step)
    return colour
