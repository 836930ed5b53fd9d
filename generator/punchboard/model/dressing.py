"""Tells the fields that only dress a face from those that a player reads."""

import re
from collections.abc import Iterable

from punchboard.core.filenames import PICTURE_ENDINGS

_LOOKS = {"art", "back", "background", "color", "colour", "count", "fill", "flavor", "flavour"}
_LOOKS |= {"font", "front", "icon", "image", "ink", "layout", "picture", "tint"}
_COLOUR_CODE = re.compile(r"(?is)#[0-9a-f]{6}|(rgba?|hsl|cmyk)\(.*\)")


def dresses(field: str, texts: Iterable[str]) -> bool:
    """Whether a field is named for a look, or holds colour codes or picture files."""
    return field.lower().rpartition("_")[2] in _LOOKS or any(
        _COLOUR_CODE.fullmatch(text) or text.lower().endswith(PICTURE_ENDINGS) for text in texts
    )
