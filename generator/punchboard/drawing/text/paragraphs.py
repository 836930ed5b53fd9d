"""Turns spans into paragraphs of shaped words, ready to wrap at any size."""

from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter

from punchboard.core.memo import Memo
from punchboard.drawing.text import breaks
from punchboard.drawing.text.font import Glyph
from punchboard.drawing.text.lexicon import Lexicon
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.runs import Word
from punchboard.drawing.text.style import TextStyle

Lexicons = Memo[tuple[str, bool, bool, float], Lexicon]
"""By font name, bold, italic and letter spacing."""

_advance = attrgetter("advance")


class Paragraph:
    """Words in reading order, up to a line break.

    `special` holds, by index, the span of each word that is an icon or has a colour or link of
    its own. `levels` is empty unless some text runs right to left: see `direction`. `edges` are
    the distances to the start of each word and to the end of the last.
    """

    __slots__ = ("backwards", "edges", "levels", "special", "words")

    def __init__(self) -> None:
        self.words: list[Word] = []
        self.special: dict[int, Span] = {}
        self.levels: list[int] = []
        self.backwards = False
        self.edges: list[int] = []

    def add(self, words: Sequence[Word], span: Span | None, level: int | None = None) -> None:
        if span and (span.icon or span.colour or span.link):
            start = len(self.words)
            self.special.update(dict.fromkeys(range(start, start + len(words)), span))
        if level is not None:
            self.levels += [level] * len(words)
        self.words += words

    def measured(self) -> "Paragraph":
        self.edges = [0, *accumulate(map(_advance, self.words))]
        return self


def lexicon_of(span: Span, style: TextStyle, lexicons: Lexicons) -> Lexicon:
    # Emphasis within italic text is upright.
    italic = span.italic != style.italic
    return lexicons[span.font or style.font, span.bold or style.bold, italic, style.spacing]


def paragraphs_of(spans: Sequence[Span], style: TextStyle, lexicons: Lexicons) -> list[Paragraph]:
    whole = "".join([span.text for span in spans])
    lines = [spans] if whole.isprintable() else _split_at_line_breaks(spans)
    if not whole.isascii() and max(whole) >= "\u0590":
        from punchboard.drawing.text import direction

        if direction.has_backwards_text(whole):
            return [direction.mixed_paragraph(line, style, lexicons) for line in lines]
    return [_paragraph(line, style, lexicons) for line in lines]


def _paragraph(spans: Sequence[Span], style: TextStyle, lexicons: Lexicons) -> Paragraph:
    paragraph = Paragraph()
    words = paragraph.words
    plain = lexicons[style.font, style.bold, style.italic, style.spacing]
    for span in spans:
        text, bold, italic, icon, colour, font, link = span
        lexicon = lexicon_of(span, style, lexicons) if bold or italic or font else plain
        start = len(words)
        if icon:
            paragraph.special[start] = span
            words.append(lexicon.icon)
            continue
        tokens = text.split(" ")
        last, spaced = tokens.pop(), lexicon.spaced
        for token in tokens:
            words += spaced[token]
        words += lexicon.bare[last]
        if colour or link:
            paragraph.special.update(dict.fromkeys(range(start, len(words)), span))
    return paragraph.measured()


def _split_at_line_breaks(spans: Sequence[Span]) -> list[Sequence[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        first, *rest = breaks.tidied(span.text).split("\n")
        lines[-1].append(span._replace(text=first))
        lines += [[span._replace(text=text)] for text in rest]
    while len(lines) > 1 and not any(span.icon or span.text.strip() for span in lines[-1]):
        lines.pop()
    return list(lines)


def with_long_words_cut(paragraph: Paragraph, room: float) -> Paragraph:
    """The paragraph with each word wider than `room` as single letters, to wrap anywhere."""
    cut = Paragraph()
    cut.backwards = paragraph.backwards
    for index, word in enumerate(paragraph.words):
        level = paragraph.levels[index] if paragraph.levels else None
        parts = [word]
        if word.width > room and word.glyphs:
            parts = _letters(word)
            if level and level % 2:
                parts.reverse()
            parts[-1].breaks = word.breaks
        cut.add(parts, paragraph.special.get(index), level)
    return cut.measured()


def _letters(word: Word) -> list[Word]:
    """The word's letters from left to right, each with its marks and any space that follows."""
    groups: list[tuple[Glyph, ...]] = []
    for glyph in word.glyphs:
        if not groups or (glyph.advance and glyph.text not in ("", " ")):
            groups.append((glyph,))
        else:
            groups[-1] += (glyph,)

    def letter(glyphs: tuple[Glyph, ...]) -> Word:
        text = "".join(glyph.text for glyph in glyphs)
        made = Word(word.font, text, glyphs, sum(glyph.advance for glyph in glyphs))
        made.width = sum(glyph.advance for glyph in glyphs if glyph.text != " ")
        made.spacing = word.spacing
        return made

    # The end letters are not shared, as one of them inherits the word's right to end a line.
    middle = map(Memo(letter).__getitem__, groups[1:-1])
    return [letter(groups[0]), *middle, *map(letter, groups[1:][-1:])]
