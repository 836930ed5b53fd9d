"""The typesetter: text in a style to marks, fitted to a box, wrapped to a width or on one line."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from punchboard.core.findings import Findings, Place
from punchboard.core.geometry import Box, Point
from punchboard.core.lengths import POINT
from punchboard.core.memo import Memo
from punchboard.core.wording import listed
from punchboard.drawing.scene import Mark
from punchboard.drawing.text.families import Families
from punchboard.drawing.text.lexicon import Lexicon
from punchboard.drawing.text.markup import Span, parse_markup
from punchboard.drawing.text.paragraphs import Lexicons, Paragraph, paragraphs_of
from punchboard.drawing.text.setting import set_row
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.wrapping import Row, is_too_wide, with_ending, wrap
from punchboard.model.game import FontFamily

if TYPE_CHECKING:
    from punchboard.drawing.pictures.album import Album

Text = str | Sequence[Span]
"""A string with markup, or spans, which are literal."""

_STEP = 0.25
_SMALLEST = 0.25
# The letters of one line need this share of the size, however loose the leading.
_BODY = 1.1
_MOST_REMEMBERED = 4096
_LONG = 10_000


class Fitted(NamedTuple):
    """`size` is in points. If the text does not fit, the marks end in an ellipsis."""

    marks: tuple[Mark, ...]
    size: float
    width: float
    height: float
    fits: bool


class Line(NamedTuple):
    """Marks measured from the line's top left, as `baseline` is."""

    marks: tuple[Mark, ...]
    width: float
    height: float
    baseline: float


class Typesetter:
    """Sets one game's text. `place` and `subject` say whose text has a `missing-glyph`.

    Text with no place mostly repeats other text, as a sheet's label does. A character that it
    lacks is reported at `home`, and only if nothing else has reported it.
    """

    def __init__(
        self,
        fonts: Mapping[str, FontFamily],
        album: "Album",
        findings: Findings,
        home: Place | None = None,
    ) -> None:
        families = Families(fonts, findings)
        self._album = album
        self._findings = findings
        self._home = home
        self._reported: set[str] = set()
        self._lexicons: Lexicons = Memo(lambda key: Lexicon(families, *key))
        self._fitted: dict[tuple[str, TextStyle, Box], Fitted] = {}

    def spans(self, text: str) -> tuple[Span, ...]:
        return tuple(parse_markup(text, self._album.has_icon))

    def fit(
        self, text: Text, style: TextStyle, box: Box, place: Place | None = None, subject: str = ""
    ) -> Fitted:
        """The text wrapped in `box`, at the largest size down to `min_size` at which it fits."""
        if len(text) > _LONG:
            # If the start alone overflows, the rest need not be shaped.
            start = self.fit(text[: len(text) // 4], style, box, place, subject)
            if not start.fits:
                return start
        # Costs and type lines repeat all through a deck. Plain ASCII never has a glyph to report.
        if not (isinstance(text, str) and len(text) < 48 and text.isascii()):
            return self._fit(self._paragraphs(text, style, place, subject), style, box)
        key = (text, style, box)
        if (fitted := self._fitted.get(key)) is None:
            if len(self._fitted) >= _MOST_REMEMBERED:
                self._fitted.clear()
            fitted = self._fitted[key] = self._fit(self._paragraphs(text, style), style, box)
        return fitted

    def lines(
        self,
        text: Text,
        style: TextStyle,
        width: float,
        place: Place | None = None,
        subject: str = "",
    ) -> list[Line]:
        """The text wrapped to `width` at its full size, for whoever flows it down a page."""
        paragraphs = self._paragraphs(text, style, place, subject)
        em = max(style.size, _SMALLEST) * POINT
        room = width / em * 1000
        rows = wrap(paragraphs, room, math.inf) or wrap(paragraphs, room, math.inf, True) or []
        baseline = (style.leading + self._cap_height(style)) / 2 * em
        return [
            Line(
                tuple(set_row(row, style, style.size, 0.0, baseline, width, self._album)),
                row[3] * em / 1000,
                style.leading * em,
                baseline,
            )
            for row in rows
        ]

    def label(
        self, text: str, style: TextStyle, at: Point, place: Place | None = None, subject: str = ""
    ) -> tuple[Mark, ...]:
        """One line of literal text. `align` and `valign` say which point of it `at` is."""
        spans = [Span(" ".join(text.splitlines()))]
        rows = wrap(self._paragraphs(spans, style, place, subject), math.inf, math.inf) or []
        width, height = rows[0][3] * style.size * POINT / 1000, style.leading * style.size * POINT
        left = at[0] - width * {"center": 0.5, "right": 1.0}.get(style.align, 0.0)
        top = at[1] - height * {"middle": 0.5, "bottom": 1.0}.get(style.valign, 0.0)
        return self._set(rows, style, style.size, Box(left, top, width, height), True).marks

    def width(self, text: Text, style: TextStyle) -> float:
        """The width of the text's longest line, unwrapped, in millimetres."""
        spans = self.spans(text) if isinstance(text, str) else text
        rows = wrap(paragraphs_of(spans, style, self._lexicons), math.inf, math.inf) or []
        return max(row[3] for row in rows) * style.size * POINT / 1000

    def _paragraphs(
        self, text: Text, style: TextStyle, place: Place | None = None, subject: str = ""
    ) -> list[Paragraph]:
        spans = parse_markup(text, self._album.has_icon) if isinstance(text, str) else text
        paragraphs = paragraphs_of(spans, style, self._lexicons)
        if isinstance(text, str) and text.isascii():
            return paragraphs
        if missing := "".join([word.missing for each in paragraphs for word in each.words]):
            self._report_missing(list(dict.fromkeys(missing)), place, subject)
        return paragraphs

    def _report_missing(self, characters: list[str], place: Place | None, subject: str) -> None:
        if place is None and self._reported.issuperset(characters):
            return
        self._reported.update(characters)
        names = [
            f"'{c}' (U+{ord(c):04X})" if c.isprintable() else f"U+{ord(c):04X}" for c in characters
        ]
        self._findings.error(
            "missing-glyph",
            f"no font has {listed(names, 'or', 5)}"
            + (f", which {subject} uses" if subject else ""),
            place or self._home,
            "name a font that does under `fonts` in game.yaml, or change the text",
            characters=characters,
        )

    def _fit(self, paragraphs: list[Paragraph], style: TextStyle, box: Box) -> Fitted:
        largest = max(style.size, _SMALLEST)
        if len(paragraphs) == 1 and not paragraphs[0].words:
            return Fitted((), largest, 0.0, 0.0, True)
        if rows := _rows_within(paragraphs, style, largest, box):
            return self._set(rows, style, largest, box, True)
        smallest = min(max(style.min_size or largest, _SMALLEST), largest)
        best = _rows_within(paragraphs, style, smallest, box)
        if not best:
            return self._force(paragraphs, style, smallest, box)
        fitting, failing = 0, math.ceil((largest - smallest) / _STEP)
        while failing - fitting > 1:
            steps = (fitting + failing) // 2
            if rows := _rows_within(paragraphs, style, smallest + steps * _STEP, box):
                fitting, best = steps, rows
            else:
                failing = steps
        return self._set(best, style, smallest + fitting * _STEP, box, True)

    def _force(
        self, paragraphs: list[Paragraph], style: TextStyle, size: float, box: Box
    ) -> Fitted:
        """The last resorts, at the smallest size: cut long words, then cut the text short."""
        room, most = _capacity(style, size, box)
        rows = wrap(paragraphs, room, max(most, 1), force=True) or []
        if len(rows) <= most and not is_too_wide(rows, room):
            return self._set(rows, style, size, box, True)
        if most < 1:
            # Not even one line fits, so show what it says in smaller type, inside the box.
            size = max(box.height / POINT / min(style.leading, _BODY), _SMALLEST)
            room, most = _capacity(style, size, box)[0], 1
            rows = wrap(paragraphs, room, most, force=True) or []
            if len(rows) == 1 and not is_too_wide(rows, room):
                return self._set(rows, style, size, box, False)
        kept = next((n for n, row in enumerate(rows, 1) if is_too_wide([row], room)), most)
        rows = rows[: min(kept, most)]
        rows[-1] = with_ending(rows[-1], self._paragraphs("…", style)[0], room)
        return self._set(rows, style, size, box, False)

    def _set(self, rows: list[Row], style: TextStyle, size: float, box: Box, fits: bool) -> Fitted:
        left, top, room, depth = box
        em = size * POINT
        pitch = style.leading * em
        height = pitch * len(rows)
        middle = self._cap_height(style) / 2
        if style.valign == "middle" or height > depth:
            top += (depth - height) / 2
            if len(rows) == 1:
                middle = _middle_of_symbol(rows[0]) or middle
        elif style.valign == "bottom":
            top += depth - height
        y = top + pitch / 2 + middle * em
        marks: list[Mark] = []
        widest = 0.0
        for row in rows:
            marks += set_row(row, style, size, left, y, room, self._album)
            y += pitch
            if row[3] > widest:
                widest = row[3]
        return Fitted(tuple(marks), size, widest * em / 1000, min(height, depth), fits)

    def _cap_height(self, style: TextStyle) -> float:
        return self._lexicons[style.font, style.bold, style.italic, style.spacing].font.cap_height


def _capacity(style: TextStyle, size: float, box: Box) -> tuple[float, int]:
    """The width of the box in thousandths of the size, and how many lines it holds."""
    em = size * POINT
    leading = max(style.leading, 0.1)
    spare = box.height / em - min(leading, _BODY)
    return box.width / em * 1000, math.floor(spare / leading + 1e-6) + 1


def _rows_within(
    paragraphs: list[Paragraph], style: TextStyle, size: float, box: Box
) -> list[Row] | None:
    room, most = _capacity(style, size, box)
    rows = wrap(paragraphs, room, most)
    return rows if rows and len(rows) <= most else None


def _middle_of_symbol(row: Row) -> float | None:
    """A suit or a plus sign on its own is centred by its ink, not as a capital would be."""
    words = row[0].words
    if len(words) != 1 or len(words[0].glyphs) != 1:
        return None
    word = words[0]
    if unicodedata.category(word.text[0]) not in ("Sm", "So"):
        return None
    return sum(word.font.ink(word.glyphs[0].id)) / 2000
