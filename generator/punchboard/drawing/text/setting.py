"""Sets one row of words as marks: glyph runs, icons and links."""

from itertools import groupby
from typing import TYPE_CHECKING

from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.drawing.scene import Hotspot, Mark
from punchboard.drawing.text.lexicon import ICON_MARGIN, ICON_SIZE
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.runs import GlyphRun, Word
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.wrapping import Row

if TYPE_CHECKING:
    from punchboard.drawing.pictures.album import Album

# Past this much extra room a space, a ragged line reads better than a justified one.
_MOST_STRETCH = 900
_PLAIN = Span()


def set_row(
    row: Row, style: TextStyle, size: float, x: float, y: float, room: float, album: "Album"
) -> list[Mark]:
    """The marks of a row, aligned within `room` millimetres of the baseline from `x`, `y`."""
    paragraph, start, end, width, hyphen = row
    if start == end:
        return []
    unit = size * POINT / 1000
    words = tuple(paragraph.words[start:end])
    align = style.align
    stretch = 0.0
    if align != "left" or paragraph.backwards:
        spare = room - width * unit
        if align == "justify" and any(word.width for word in paragraph.words[end : end + 9]):
            spaces = sum(word.text.endswith(" ") for word in words[:-1])
            if spaces and spare / unit / spaces <= _MOST_STRETCH:
                stretch, spare = spare / unit / spaces, 0.0
        if align == "center":
            x += spare / 2
        elif align == "right" or paragraph.backwards:
            x += spare
    if hyphen:
        words += (hyphen,)
    run = GlyphRun(words, x, y, size, style.colour, style.halo, stretch)
    if paragraph.levels or stretch:
        return _set_in_stretches(row, run, album)
    marks: list[Mark] = [run]
    special, edges = paragraph.special, paragraph.edges
    for index in special if len(special) < 9 else filter(special.__contains__, range(start, end)):
        if start <= index < end:
            span = special[index]
            if span.link or not span.icon:
                return _set_in_stretches(row, run, album)
            at = x + (edges[index] - edges[start]) * unit
            marks.append(_icon(span, words[index - start], at, run, unit, album))
    return marks


def _set_in_stretches(row: Row, whole: GlyphRun, album: "Album") -> list[Mark]:
    """The general case: words reordered, spread out, or in several colours."""
    paragraph, start, end = row[:3]
    order = list(range(start, end))
    if paragraph.levels:
        from punchboard.drawing.text.direction import visual_order

        order = [start + index for index in visual_order(paragraph.levels[start:end])]
    order += range(end, start + len(whole.words))
    marks: list[Mark] = []
    x, unit = whole.x, whole.unit

    def span_at(index: int) -> Span:
        return paragraph.special.get(min(index, end - 1), _PLAIN)

    for (colour, link), group in groupby(order, lambda i: (span_at(i).colour, span_at(i).link)):
        indexes = list(group)
        words = tuple(whole.words[index - start] for index in indexes)
        run = whole._replace(words=words, x=x, colour=colour or whole.colour)
        if paragraph.levels:
            run = run._replace(
                logical="".join(whole.words[i - start].text for i in sorted(indexes))
            )
        marks.append(run)
        for index, (word, at) in zip(indexes, run.placed(), strict=True):
            if span_at(index).icon:
                marks.append(_icon(span_at(index), word, x + at * unit, run, unit, album))
        if link:
            marks.append(Hotspot(run.box, link))
        x += sum(word.advance + run.stretch * word.text.endswith(" ") for word in words) * unit
    return marks


def _icon(span: Span, word: Word, x: float, run: GlyphRun, unit: float, album: "Album") -> Mark:
    """An icon stands level with the middle of the capitals."""
    side = ICON_SIZE * unit
    top = run.y - (word.font.cap_height * 1000 * unit + side) / 2
    box = Box(x + ICON_MARGIN * unit, top, side, side)
    return album.icon_at(span.icon, box, span.colour or run.colour)
