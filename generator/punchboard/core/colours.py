"""Colours as people type them: CSS names, hex, rgb(), hsl() and cmyk()."""

import re
from functools import lru_cache
from typing import NamedTuple

from punchboard.core.findings import Fault
from punchboard.core.wording import nearest

_CMYK = re.compile(r"cmyk\(" + ",".join([r"\s*(\d{1,3}(?:\.\d+)?)\s*%?\s*"] * 4) + r"\)")


class Colour(NamedTuple):
    """Channels run from 0 to 1. `cmyk` keeps typed inks; `spot` names a plate of its own."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    cmyk: tuple[float, float, float, float] | None = None
    spot: str | None = None

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(channel * 255):02x}" for channel in self[:3])

    @property
    def luminance(self) -> float:
        """Relative luminance as WCAG defines it."""
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else float(((c + 0.055) / 1.055) ** 2.4) for c in self[:3]
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """This colour moved `share` of the way towards `other`."""
        red, green, blue = (a + (b - a) * share for a, b in zip(self[:3], other[:3], strict=True))
        return Colour(red, green, blue, self.alpha)


BLACK = Colour(0.0, 0.0, 0.0)
WHITE = Colour(1.0, 1.0, 1.0)


def readable_on(background: Colour) -> Colour:
    """Black or white, whichever has more contrast with `background`."""
    return BLACK if background.luminance > 0.179 else WHITE


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> Colour:
    """The colour that `text` names. Raises a `Fault` with no place."""
    from PIL import ImageColor

    name = text.strip().lower()
    if (match := _CMYK.fullmatch(name)) and all(float(ink) <= 100 for ink in match.groups()):
        c, m, y, k = (float(ink) / 100 for ink in match.groups())
        return Colour((1 - c) * (1 - k), (1 - m) * (1 - k), (1 - y) * (1 - k), 1.0, (c, m, y, k))
    try:
        red, green, blue, alpha, *_ = (min(c / 255, 1.0) for c in (*ImageColor.getrgb(name), 255))
    except ValueError:
        from punchboard.core.palette import palette_colours

        if name in palette_colours():
            return parse_colour(palette_colours()[name])
        near = nearest(name, [*ImageColor.colormap, *palette_colours()])
        hint = f"did you mean '{near}'?" if near else 'use a name such as red, or "#cc2222"'
        raise Fault("bad-colour", f"'{text}' is not a colour", hint=hint) from None
    return Colour(red, green, blue, alpha)
