"""One font at one weight and slant: its glyphs, their outlines and its measures."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb

from punchboard.core.geometry import Point, cubic_handles
from punchboard.drawing.outlines import CLOSE, Outline, Segment

EM = 1000
"""Glyphs are measured in thousandths of the type size, with y running up."""

_FAKE_WEIGHT = 0.028
_FAKE_SLANT = 0.2
# Old-style figures jump about in costs and tables.
_FEATURES = {"lnum": True}
_SPACED_FEATURES = {**_FEATURES, "liga": False, "clig": False}


class Glyph(NamedTuple):
    """`text` is what the glyph stands for, and `x` and `y` nudge it from the pen's position."""

    id: int
    text: str
    advance: int
    x: int = 0
    y: int = 0


class Font:
    """A face set to the wanted style: by its axes if it has them, else by thickening or skewing.

    Fonts compare by identity.
    """

    def __init__(self, face: Any, bold: bool = False, italic: bool = False) -> None:
        self.face = face
        self._font = font = hb.Font(face)
        font.scale = (EM, EM)
        wanted = {"wght": 700 if bold else 400, "ital": int(italic), "slnt": -12 * italic}
        self.axes: dict[str, float] = {
            axis.tag: min(
                max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value
            )
            for axis in face.axis_infos
        }
        font.set_variations(self.axes)
        thicken = bold and font.get_style_value(hb.StyleTag.WEIGHT) < 600
        skew = italic and not is_slanted(font)
        if thicken:
            font.synthetic_bold = (_FAKE_WEIGHT, _FAKE_WEIGHT / 2, False)
        if skew:
            font.synthetic_slant = _FAKE_SLANT
        self.synthetic: bool = thicken or skew
        given = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.name = "".join(c for c in given[:60] if c.isascii() and (c.isalnum() or c == "-"))
        if self.synthetic or self.axes:
            self.name += "-Bold" * bold + "-Italic" * italic
        self._coloured = face.has_color_layers or face.has_color_paint or face.has_color_svg
        self._outlines: dict[int, Outline] = {}
        self._glyphs: dict[tuple[int, str, int, int, int], Glyph] = {}
        capital = font.get_nominal_glyph(ord("H"))
        height = self.ink(capital)[0] if capital else 0
        self.cap_height: float = height / EM if 400 < height < EM else 0.7

    def __repr__(self) -> str:
        return f"Font({self.name})"

    def has(self, character: str) -> bool:
        glyph = self._font.get_nominal_glyph(ord(character))
        if not glyph:
            return False
        # Colour fonts and cut-down demonstration fonts map characters to glyphs with no outline.
        suspect = self._coloured or character.isalnum()
        return not suspect or character.isspace() or bool(self._has_ink(glyph))

    def _has_ink(self, glyph: int) -> bool:
        return bool(self.outline(glyph)) if self._coloured else self.ink(glyph) != (0, 0)

    def advance(self, glyph: int) -> int:
        return int(self._font.get_glyph_h_advance(glyph))

    def ink(self, glyph: int) -> tuple[int, int]:
        """The heights of the glyph's top and bottom, above the baseline."""
        extents = self._font.get_glyph_extents(glyph)
        return (extents.y_bearing, extents.y_bearing + extents.height) if extents else (0, 0)

    def shape(self, text: str, backwards: bool = False, spacing: int = 0) -> tuple[Glyph, ...]:
        """The glyphs of `text` from left to right, kerned, joined and with marks in place."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if backwards else "ltr"
        # Left unset, the language would come from the machine's locale.
        buffer.language = "und"
        buffer.guess_segment_properties()
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self._font, buffer, _SPACED_FEATURES if spacing else _FEATURES)
        infos = buffer.glyph_infos
        if not infos:
            return ()
        clusters = [info.cluster for info in infos]
        plain = clusters == list(range(len(text)))
        letters: Sequence[str] = text if plain else _share_out(text, clusters)
        if backwards:
            # Readers turn a backwards line round letter by letter, those of a ligature included.
            letters = [letter[::-1] for letter in letters]
        glyphs = []
        known = self._glyphs
        for info, at, letter in zip(infos, buffer.glyph_positions, letters, strict=True):
            advance = at.x_advance
            key = (info.codepoint, letter, advance and advance + spacing, at.x_offset, at.y_offset)
            glyphs.append(known.get(key) or known.setdefault(key, Glyph(*key)))
        return tuple(glyphs)

    def draw(self, glyph: int, pen: Any) -> None:
        """Trace the glyph with a fontTools-style pen."""
        self._font.draw_glyph_with_pen(glyph, pen)

    def outline(self, glyph: int) -> Outline:
        if glyph not in self._outlines:
            pen = _OutlinePen()
            self.draw(glyph, pen)
            self._outlines[glyph] = tuple(pen.segments)
        return self._outlines[glyph]


def is_slanted(font: Any) -> bool:
    return bool(
        font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE)
    )


def _share_out(text: str, clusters: list[int]) -> list[str]:
    """The characters that each glyph stands for: one each, and the rest to a cluster's last."""
    starts = sorted(set(clusters))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
    shares = []
    for start, glyphs in groupby(clusters):
        letters, last = text[start : ends[start]], len(list(glyphs)) - 1
        shares += [*(letters[index : index + 1] for index in range(last)), letters[last:]]
    return shares


class _OutlinePen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, to: Point) -> None:
        self.segments.append(("M", to))

    def lineTo(self, to: Point) -> None:
        self.segments.append(("L", to))

    def curveTo(self, *points: Point) -> None:
        self.segments.append(("C", tuple(n for point in points for n in point)))

    def qCurveTo(self, handle: Point, to: Point) -> None:
        x, y = self.segments[-1][1][-2:]
        self.curveTo(*cubic_handles((x, y), handle, to), to)

    def closePath(self) -> None:
        self.segments.append(CLOSE)
