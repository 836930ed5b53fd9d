"""A text file in any common encoding, with any line endings."""

import codecs
import re
import unicodedata

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset
from punchboard.core.limits import FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_EVERYDAY_NAMES = {"ansi": "cp1252", "windows": "cp1252", "dos": "cp850", "mac": "mac-roman"}
_SAVE_AS_UTF8 = "save the file as UTF-8"
_NOT_TEXT = {
    b"PK\x03\x04": "a zip file, such as a Word document",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "compressed",
}


def read_text(asset: Asset, findings: Findings, encoding: str | None = None) -> str:
    """The file's text, with `\\n` line endings. A guessed encoding is noted. Raises `Fault`."""
    place = Place(asset.name)
    data = read_bytes(asset)
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise Fault("bad-file", f"this file is {kind}", place, "save it as plain text")
    text = _as_named(data, encoding, place) if encoding else _as_found(data, place, findings)
    # Old programs end a file with Ctrl-Z, and pad it or its fields with zeros.
    text = text.rstrip("\x1a\0")
    if "\0" in text:
        if "\n" not in text or re.search("[\x01-\x08\x0e-\x19]", text):
            raise Fault("bad-file", "this is not a text file", place, _SAVE_AS_UTF8)
        text = text.replace("\0", "")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def read_bytes(asset: Asset, most: int | None = None) -> bytes:
    """The first `most` bytes of a file, or all of one within the limit. Raises `Fault`."""
    place = Place(asset.name)
    try:
        if not asset.path.is_file():
            raise Fault("bad-file", f"'{asset.name}' is not a file", place, "name a file")
        if most is None:
            FILE_BYTES.hold(asset.path.stat().st_size, place)
        with asset.path.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        hint = "close it in other programs, and check that you may read it"
        raise Fault("bad-file", message, place, hint) from None


def _as_named(data: bytes, encoding: str, place: Place) -> str:
    try:
        name = codecs.lookup(_EVERYDAY_NAMES.get(encoding.lower(), encoding)).name
        if "escape" in name or name in ("punycode", "idna", "utf-7", "undefined"):
            raise LookupError
        return data.decode(name)
    except UnicodeDecodeError as error:
        place = place._replace(line=data.count(b"\n", 0, error.start) + 1)
        hint = "correct `encoding:`, or remove it to have it guessed"
        raise Fault("bad-encoding", f"this text is not {encoding}", place, hint) from None
    except (LookupError, ValueError):
        hint = "use a name such as utf-8, utf-16, windows-1252, cp850 or mac-roman"
        raise Fault("bad-encoding", f"'{encoding}' is not an encoding", place, hint) from None


def _as_found(data: bytes, place: Place, findings: Findings) -> str:
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        return data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            message = "this file is damaged, or is not text"
            raise Fault("bad-file", message, place, _SAVE_AS_UTF8) from None
    from punchboard.reading.code_pages import guess_encoding

    text, name = guess_encoding(data.removeprefix(codecs.BOM_UTF8))
    start = text[:1_000_000]
    at = next((at for at, character in enumerate(start) if not character.isascii()), 0)
    sample = " ".join(start[max(at - 20, start.rfind("\n", 0, at) + 1) : at + 20].split())
    findings.note(
        "guessed-encoding",
        f"the file is not UTF-8, so it was read as {name}: '{sample}'",
        place,
        f"if that looks wrong, {_SAVE_AS_UTF8}, or name a table's encoding in its source: "
        "`encoding: windows-1252`",
        encoding=name,
    )
    return text


def _unmarked(data: bytes) -> str | None:
    """UTF-16 with no mark. Its spaces, commas and line ends put zeros on one side of each pair."""
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(data) % 2 or max(even, odd) <= 2 * min(even, odd):
        return None
    name = "utf-16-le" if odd > even else "utf-16-be"
    wide_lines = start.decode(name, "replace").count("\n")
    return name if 4 * max(even, odd) > len(start) or 2 * wide_lines > start.count(b"\n") else None
