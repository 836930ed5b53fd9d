"""Embeds a font as a subset whose text can be searched and copied."""

import zlib

from punchboard.core.memo import Memo
from punchboard.drawing.text.font import Font, Glyph
from punchboard.writers.pdf.file import PdfFile
from punchboard.writers.pdf.font_program import font_program

# The slash is escaped so that no string looks like the name of a resource.
_ESCAPES = {byte: f"\\{byte:03o}" for byte in b"()\\\r\n/"}
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


class EmbeddedFont:
    """Gives a code to each glyph and the text that it stands for, as they are first used.

    `shown` maps a glyph to its part of a `TJ` array, kerning included.
    """

    def __init__(self, file: PdfFile, font: Font) -> None:
        self._file = file
        self._font = font
        self._codes: dict[tuple[int, str], int] = {}
        self._reference = file.reserve()
        self.label = file.resource("F", self._reference)
        self.shown: Memo[Glyph, str] = Memo(self._show)

    def _show(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        shown = f"({code.to_bytes(2).decode('latin-1').translate(_ESCAPES)})"
        if glyph.y:
            shown = f"]TJ {glyph.y / 1000:.3f} Ts[{shown}]TJ 0 Ts["
        back = self._font.advance(glyph.id) + glyph.x - glyph.advance
        return f"{f' {-glyph.x}' if glyph.x else ''}{shown}{back or ''}"

    def embed(self) -> None:
        file, font = self._file, self._font
        glyphs = [glyph for glyph, _ in self._codes]
        program, ids = font_program(font, sorted(set(glyphs)))
        digest = zlib.crc32(program)
        tag = "".join(chr(ord("A") + digest // 26**place % 26) for place in range(6))
        name = f"/{tag}+{font.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": [-1000, -500, 2500, 1300],
            "ItalicAngle": 0,
            "Ascent": round(font.cap_height * 1000) + 100,
            "Descent": -210,
            "CapHeight": round(font.cap_height * 1000),
            "StemV": 80,
            "FontFile2": file.stream(program, {"Length1": len(program)}),
        }
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": file.add(descriptor),
            "W": [1, [str(font.advance(glyph)) for glyph in glyphs]],
            "CIDToGIDMap": file.stream(b"\0\0" + b"".join(ids[g].to_bytes(2) for g in glyphs)),
        }
        entries = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [file.add(descendant)],
            "ToUnicode": file.stream(self._to_unicode()),
        }
        file.fill(self._reference, entries)

    def _to_unicode(self) -> bytes:
        # A glyph that is only part of a letter reads as a word joiner, which takes no room.
        pairs = [
            f"<{code:04X}> <{(text[:100] or chr(0x2060)).encode('utf-16-be').hex()}>\n"
            for (_, text), code in self._codes.items()
        ]
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        body = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        return _CMAP.format(body).encode()
