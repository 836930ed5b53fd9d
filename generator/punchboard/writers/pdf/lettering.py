"""Glyph runs as PDF text operators."""

import unicodedata
from operator import attrgetter

from punchboard.core.colours import Colour
from punchboard.core.geometry import moved
from punchboard.core.lengths import POINT
from punchboard.core.memo import Memo
from punchboard.drawing.outlines import transformed
from punchboard.drawing.scene import Stroke
from punchboard.drawing.text.font import Font
from punchboard.drawing.text.runs import GlyphRun, Word
from punchboard.writers.notation import number, numbers
from punchboard.writers.pdf.file import PdfFile
from punchboard.writers.pdf.fonts import EmbeddedFont
from punchboard.writers.pdf.paints import Paints, lingers, path

_advance, _text = attrgetter("advance"), attrgetter("text")


class Lettering:
    """Each word is encoded once, so that writing a line is joining strings."""

    def __init__(self, file: PdfFile, paints: Paints) -> None:
        self._paints = paints
        self._fonts: Memo[Font, EmbeddedFont] = Memo(lambda font: EmbeddedFont(file, font))
        self._words: Memo[Font, Memo[Word, str]] = Memo(self._words_amid)
        self._frames: Memo[tuple[Font, float, Colour], tuple[str, str]] = Memo(self._frame)
        self._outlines: Memo[Word, str] = Memo(_outline)

    def run(self, run: GlyphRun) -> str:
        words, x, y, size, colour, halo, stretch, _ = run
        font = words[0].font
        encoded = self._words[font]
        if stretch:
            gap = f" {number(-stretch, 1)}"
            shown = "".join([encoded[word] + gap * word.text.endswith(" ") for word in words])
        else:
            shown = "".join(map(encoded.__getitem__, words))
        opening, closing = self._frames[font, size, colour]
        text = f"{opening}{x:.3f} {y:.3f} Tm[{shown.replace(')(', '')}{closing}"
        return self._halo(run, halo) + text if halo else text

    def embed_fonts(self) -> None:
        for font in self._fonts.values():
            font.embed()

    def _frame(self, key: tuple[Font, float, Colour]) -> tuple[str, str]:
        """The operators before a run's position, and those after its words."""
        font, size, colour = key
        em = number(size * POINT, 5)
        opening = f"{self._paints.colour(colour, 'text')} BT{self._fonts[font].label} 1 Tf "
        opening += f"{em} 0 0 -{em} "
        return (f"q {opening}", "]TJ ET Q") if lingers(colour) else (opening, "]TJ ET")

    def _words_amid(self, usual: Font) -> Memo[Word, str]:
        """Words as they are written within a run that is in the `usual` font."""

        def encode(word: Word) -> str:
            if not word.glyphs:
                return f" {-word.advance}"
            font = self._fonts[word.font]
            shown = _shown(word, font)
            if word.font is usual:
                return shown
            return f"]TJ{font.label} 1 Tf[{shown}]TJ{self._fonts[usual].label} 1 Tf["

        return Memo(encode)

    def _halo(self, run: GlyphRun, halo: Stroke) -> str:
        """Stroked as outlines: stroked text would be found twice by a search."""
        unit = run.unit
        pen = self._paints.stroke(run.pen(halo))
        words = [
            f"q 1 0 0 1 {number(at, 1)} 0 cm {outline} S Q "
            for word, at in run.placed()
            if (outline := self._outlines[word])
        ]
        return f"q {numbers(unit, 0, 0, -unit, run.x, run.y, places=7)} cm {pen} {''.join(words)}Q "


def _shown(word: Word, font: EmbeddedFont) -> str:
    """The word's part of a `TJ` array."""
    glyphs, spacing = word.glyphs, word.spacing
    if spacing:
        glyphs = tuple(glyph._replace(advance=glyph.advance - spacing) for glyph in glyphs)
    shown = "".join(map(font.shown.__getitem__, glyphs)).replace(")(", "")
    if not spacing and not _is_rearranged(word):
        return shown
    # Readers guess words from the gaps between glyphs, so they are told what this one says.
    said = ("\ufeff" + word.text).encode("utf-16-be").hex()
    return f"]TJ {number(spacing / 1000)} Tc/Span<</ActualText<{said}>>>BDC[{shown}]TJ EMC 0 Tc["


def _is_rearranged(word: Word) -> bool:
    """Whether marks are stacked or letters reordered, in a script that runs left to right."""
    stacked = not (all(map(_advance, word.glyphs)) and all(map(_text, word.glyphs)))
    return stacked and not any(unicodedata.bidirectional(c) in ("R", "AL") for c in word.text)


def _outline(word: Word) -> str:
    outlines = (transformed(word.font.outline(id), moved(x, y)) for id, x, y in word.placed())
    return " ".join(path(outline, 1) for outline in outlines if outline)
