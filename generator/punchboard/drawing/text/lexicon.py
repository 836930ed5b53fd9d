"""Shapes each word once for each font and style, taking missing characters from other fonts."""

import unicodedata
from functools import partial
from itertools import groupby

from punchboard.core.memo import Memo
from punchboard.drawing.text import breaks
from punchboard.drawing.text.families import Families
from punchboard.drawing.text.font import EM, Font
from punchboard.drawing.text.runs import Word

ICON_SIZE = 1100
ICON_MARGIN = 40
_REPLACEMENT = "\ufffd"


class Lexicon:
    """The words of one font, weight, slant and letter spacing, by their text.

    `bare` gives the words of some text that has no spaces, `spaced` the same with a space after
    it, and `backwards` the same for right-to-left text.
    """

    def __init__(
        self, families: Families, name: str, bold: bool, italic: bool, spacing: float
    ) -> None:
        self.font = families.font(name, bold, italic)
        heavy = families.is_heavy(name)
        self._stand_ins = partial(families.stand_ins, bold=bold or heavy, italic=italic)
        self._spacing = round(spacing * EM)
        self._font_for = Memo(self._find_font)
        self._covered: set[str] = set()
        self.bare: Memo[str, tuple[Word, ...]] = Memo(self._words)
        self.spaced: Memo[str, tuple[Word, ...]] = Memo(self._spaced_words)
        self.backwards: Memo[str, tuple[Word, ...]] = Memo(lambda text: self._words(text, True))
        self.icon = Word(self.font, "", (), ICON_SIZE + 2 * ICON_MARGIN)

    def _words(self, token: str, backwards: bool = False) -> tuple[Word, ...]:
        if token.isalnum() and token.isascii() and self._covered.issuperset(token):
            return (self._shaped(self.font, token, backwards),)
        words: list[Word] = []
        for syllable in breaks.syllables(unicodedata.normalize("NFC", token)) if token else ():
            if words:
                words[-1].breaks = True
            letters = breaks.letters(syllable)
            first = len(words)
            for font, group in groupby(letters, self._font_for.__getitem__):
                text = "".join(group)
                words.append(self._shaped(font, text, backwards) if font else self._missing(text))
            words[first].clings = breaks.clings(syllable)
            words[-1].breaks = breaks.may_end_line(letters[-1])
            if syllable[-1] == breaks.SOFT_HYPHEN:
                words[-1].hyphen = self.bare["-"][0]
        return tuple(words)

    def _spaced_words(self, token: str) -> tuple[Word, ...]:
        if not token:
            space = self._shaped(self._font_for[" "] or self.font, " ")
            space.width, space.breaks = 0, True
            return (space,)
        *words, last = self._words(token)
        space = self.spaced[""][0]
        last.breaks, last.hyphen = last.font is space.font or last.font.has(" "), None
        if not last.breaks:
            return (*words, last, space)
        last.text += " "
        if last.font is space.font:
            last.glyphs += space.glyphs
        else:
            # Readers overlook a space that is alone in its font, so the stand-in supplies it.
            last.glyphs += (last.font.shape(" ")[0]._replace(advance=space.advance),)
        last.advance += space.advance
        return (*words, last)

    def _shaped(self, font: Font, text: str, backwards: bool = False) -> Word:
        if not text.isascii():
            text = text.replace(breaks.SOFT_HYPHEN, "").replace("\u200b", "")
        # Spacing would tear joined scripts apart.
        spacing = 0 if backwards else self._spacing
        glyphs = font.shape(text, backwards, spacing)
        if not text.isascii():
            glyphs = tuple(glyph for glyph in glyphs if glyph.id)
        word = Word(font, text, glyphs, sum([glyph.advance for glyph in glyphs]))
        if spacing and glyphs:
            word.width -= spacing
            word.spacing = spacing
        return word

    def _missing(self, text: str) -> Word:
        font = self._font_for[_REPLACEMENT] or self.font
        word = self._shaped(font, _REPLACEMENT * len(breaks.letters(text)))
        word.text = text
        word.missing = (
            "".join(
                character
                for character in text
                if not breaks.is_invisible(character) and self._font_for[character] is None
            )
            or text[0]
        )
        return word

    def _find_font(self, letter: str) -> Font | None:
        """The first font that has the letter and all its accents."""
        needed = [character for character in letter if not breaks.is_invisible(character)]
        # HarfBuzz makes spaces of every width from the ordinary one.
        needed = [" " if character.isspace() else character for character in needed]
        if all(map(self.font.has, needed)):
            self._covered.add(letter)
            return self.font
        fonts = self._stand_ins(needed[0])
        return next((font for font in fonts if all(map(font.has, needed))), None)
