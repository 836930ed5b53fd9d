"""Glyph runs: the mark that text becomes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.drawing.scene import Stroke

if TYPE_CHECKING:
    from punchboard.drawing.text.font import Font, Glyph


class Word:
    """Glyphs of one font that stay together on a line, or the room for an icon.

    Each is shaped once and shared by every run that uses it, so words compare by identity.
    Lengths are thousandths of the type size. `advance` includes a space that follows, and `width`
    is the room that the word takes at the end of a line.
    """

    __slots__ = (
        "advance", "breaks", "clings", "font", "glyphs", "hyphen", "missing", "spacing", "text",
        "width",
    )  # fmt: skip

    def __init__(self, font: "Font", text: str, glyphs: "tuple[Glyph, ...]", advance: int) -> None:
        self.font = font
        self.text = text
        self.glyphs = glyphs
        self.advance = self.width = advance
        self.spacing = 0
        """The extra room that each glyph's advance includes."""
        self.breaks = False
        """A line may end after this word…"""
        self.clings = False
        """…unless the next one clings to it, as a full stop does."""
        self.hyphen: Word | None = None
        """What is added if a line ends here."""
        self.missing = ""
        """The characters that no font has."""

    def __repr__(self) -> str:
        return f"Word({self.font.name}, {self.text!r}, {self.advance})"

    def placed(self) -> "Iterator[tuple[int, int, int]]":
        """Each glyph's id, and its distance across and up from the start of the word."""
        pen = 0
        for glyph in self.glyphs:
            yield glyph.id, pen + glyph.x, glyph.y
            pen += glyph.advance


class GlyphRun(NamedTuple):
    """Words in one colour, from left to right along a baseline that starts at `x`, `y`.

    `size` is in points. `stretch` is added after each space to justify the line, in thousandths
    of the size. `logical` is the text in reading order, where that is not left to right.
    """

    words: tuple[Word, ...]
    x: float
    y: float
    size: float
    colour: Colour
    halo: Stroke | None = None
    stretch: float = 0.0
    logical: str = ""

    @property
    def text(self) -> str:
        return (self.logical or "".join(word.text for word in self.words)).strip(" ")

    @property
    def unit(self) -> float:
        """The millimetres in a thousandth of the size."""
        return self.size * POINT / 1000

    @property
    def box(self) -> Box:
        """From the top of tall letters to the bottom of their tails."""
        end = max((at + word.width for word, at in self.placed() if word.width), default=0.0)
        rise = self.words[0].font.cap_height * 1000 + 60
        return Box(self.x, self.y - rise * self.unit, end * self.unit, (rise + 210) * self.unit)

    def pen(self, stroke: Stroke) -> Stroke:
        """A stroke as it goes round the glyphs' outlines: in their units, and with no spikes."""
        return Stroke(stroke.colour, stroke.width / self.unit, (), "round", "round")

    def placed(self) -> Iterator[tuple[Word, float]]:
        """Each word, and its distance from the start in thousandths of the size."""
        pen = 0.0
        for word in self.words:
            yield word, pen
            pen += word.advance + self.stretch * word.text.endswith(" ")
