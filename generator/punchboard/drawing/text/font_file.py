"""Opens a font file: TrueType, OpenType, a collection, WOFF or WOFF2."""

import struct
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from punchboard.core.findings import Fault
from punchboard.core.limits import Limit
from punchboard.drawing.text.font import Font, is_slanted

FONT_BYTES = Limit(200_000_000, "bytes in a font", "use a smaller font file")
_MOST_FACES = 256


def open_font(path: Path, name: str, bold: bool, italic: bool) -> Font:
    """The font in `path` in the wanted style. Raises a `Fault` with no place."""
    try:
        FONT_BYTES.hold(path.stat().st_size)
        data = path.read_bytes()
    except OSError as error:
        raise _unusable(name, f"it cannot be read ({error.strerror})") from None
    if data[:4] in (b"wOFF", b"wOF2"):
        data = _unpacked(data, name)
    blob = hb.Blob(data)
    face = hb.Face(blob)
    if face.count > 1:
        faces = (hb.Face(blob, index) for index in range(min(face.count, _MOST_FACES)))
        face = min(faces, key=lambda each: _distance(each, bold, italic))
    if not face.glyph_count or not face.unicodes:
        raise _unusable(name, "it is damaged, or is not a font")
    if _is_cut_short(data):
        raise _unusable(name, "the file is cut short")
    try:
        font = Font(face, bold, italic)
    except ValueError:
        raise _unusable(name, "it is damaged") from None
    if not any(map(font.outline, range(face.glyph_count))):
        raise _unusable(name, "it holds no outlines, which print needs")
    return font


def _distance(face: Any, bold: bool, italic: bool) -> tuple[bool, float]:
    font = hb.Font(face)
    weight = font.get_style_value(hb.StyleTag.WEIGHT)
    return is_slanted(font) != italic, abs(weight - (700 if bold else 400))


def _is_cut_short(data: bytes) -> bool:
    """HarfBuzz reads a half-downloaded font without complaint, and draws nothing."""
    start = int.from_bytes(data[12:16]) if data[:4] == b"ttcf" else 0
    tables = int.from_bytes(data[start + 4 : start + 6])
    directory = data[start + 12 : start + 12 + 16 * tables]
    return len(directory) < 16 * tables or any(
        offset + length > len(data) for offset, length in struct.iter_unpack(">8xII", directory)
    )


def _unpacked(data: bytes, name: str) -> bytes:
    from io import BytesIO

    from fontTools.ttLib import TTFont

    FONT_BYTES.hold(int.from_bytes(data[16:20]))
    plain = BytesIO()
    try:
        font = TTFont(BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = None
        font.save(plain)
    except Exception:  # fontTools lets its decompressors' many kinds of error through.
        raise _unusable(name, "it is damaged") from None
    return plain.getvalue()


def _unusable(name: str, cause: str) -> Fault:
    hint = "download it again, as a .ttf, .otf, .ttc, .woff or .woff2 file"
    return Fault("bad-font", f"the font '{name}' cannot be used: {cause}", hint=hint)
