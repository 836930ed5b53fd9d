"""File names: which are pictures, and safe ones made from what a designer typed."""

import re
import unicodedata

PICTURE_ENDINGS = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".svg",
    ".gif",
    ".tif",
    ".tiff",
    ".bmp",
    ".avif",
)

_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.I)


def file_stem(text: str) -> str:
    """`text` as one path part with no extension. Letters of every script are kept."""
    words = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text)).strip("-")
    stem = words.encode()[:100].decode(errors="ignore") or "unnamed"
    return f"{stem}_" if _RESERVED.fullmatch(stem) else stem


class Stems:
    """Hands out stems that differ even where a disk ignores case."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def take(self, text: str) -> str:
        stem = base = file_stem(text)
        while stem.casefold() in self._uses:
            self._uses[base.casefold()] += 1
            stem = f"{base}-{self._uses[base.casefold()]}"
        self._uses[stem.casefold()] = 1
        return stem
