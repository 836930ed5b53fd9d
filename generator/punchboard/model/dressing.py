"""Tells the fields that only dress a face from those that a player reads."""

import re
from collections.abc import Iterable

_LOOKS = frozenset(
    [
        "art",
        "back",
        "background",
        "color",
        "colour",
        "count",
        "fill",
        "flavor",
        "flavour",
        "font",
        "front",
        "icon",
        "image",
        "ink",
        "layout",
        "picture",
        "tint",
    ]
)
_CODE = re.compile(r"(?is)#[0-9a-f]{6}|(rgba?|hsl|cmyk)\(.*\)|.*\.(png|jpe?g|svg|webp|gif|avif)")


def dresses(field: str, texts: Iterable[str]) -> bool:
    """Whether a field is named for a look, or holds colour codes or picture files."""
    return field.lower().rpartition("_")[2] in _LOOKS or any(map(_CODE.fullmatch, texts))
