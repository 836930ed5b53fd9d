"""Breaks paragraphs into rows. Lengths here are thousandths of the type size."""

from bisect import bisect_right
from collections.abc import Sequence

from punchboard.drawing.text.paragraphs import Paragraph, with_long_words_cut
from punchboard.drawing.text.runs import Word

Row = tuple[Paragraph, int, int, float, Word | None]
"""One line: its paragraph, the slice of the words, its width, and any hyphen that ends it.

A plain tuple, as a deck makes tens of thousands.
"""

# Text measured at one width must fit that width, whatever rounding has done to it since.
_SLACK = 0.01


def wrap(
    paragraphs: Sequence[Paragraph], room: float, most: float, force: bool = False
) -> list[Row] | None:
    """Rows no wider than `room`, stopping once there are more than `most`.

    A word too long for a row gives None, or with `force` is cut where the row ends.
    """
    room += _SLACK
    rows: list[Row] = []
    for whole in paragraphs:
        paragraph = with_long_words_cut(whole, room) if force else whole
        words, edges = paragraph.words, paragraph.edges
        if not words:
            rows.append((paragraph, 0, 0, 0.0, None))
        start = 0
        while start < len(words) and len(rows) <= most:
            full, end = _ends(paragraph, start, edges[start] + room)
            hyphen = words[end - 1].hyphen if start < end < len(words) else None
            if end == start:
                if not force:
                    return None
                end = max(full, start + 1)
            last = end - 1
            while last > start and not words[last].width:
                last -= 1
            width = edges[last] - edges[start] + words[last].width + (hyphen.width if hyphen else 0)
            rows.append((paragraph, start, last + 1, width, hyphen))
            start = end
        if len(rows) > most:
            break
    return rows


def _ends(paragraph: Paragraph, start: int, limit: float) -> tuple[int, int]:
    """Where a row would end if it were filled to `limit`, and the last place that it may."""
    words, edges = paragraph.words, paragraph.edges
    count = len(words)
    full = max(bisect_right(edges, limit, start) - 1, start)
    while full < count and (not words[full].width or edges[full] + words[full].width <= limit):
        full += 1
    end = full
    while start < end < count:
        word = words[end - 1]
        has_room = not word.hyphen or edges[end] + word.hyphen.width <= limit
        if word.breaks and has_room and not words[end].clings:
            break
        end -= 1
    return full, end


def is_too_wide(rows: Sequence[Row], room: float) -> bool:
    """Whether a forced row overhangs, or ends within a number, which would read as two."""
    for paragraph, _, end, width, _ in rows:
        if width > room + _SLACK:
            return True
        pair = paragraph.words[max(end - 1, 0) : end + 1]
        if len(pair) == 2 and pair[0].text[-1:].isdigit() and pair[1].text[:1].isdigit():
            return True
    return False


def with_ending(row: Row, ending: Paragraph, room: float) -> Row:
    """The row, shortened as far as it must be to hold `ending` as well."""
    paragraph, start, end = row[:3]
    room -= ending.edges[-1]
    if room < 0:
        return Paragraph().measured(), 0, 0, 0.0, None
    line = Paragraph()
    line.backwards = paragraph.backwards
    for index in range(start, end):
        level = paragraph.levels[index] if paragraph.levels else None
        line.add([paragraph.words[index]], paragraph.special.get(index), level)
    line = with_long_words_cut(line, room)
    keep = bisect_right(line.edges, room) - 1
    del line.words[keep:], line.levels[keep:]
    line.special = {index: span for index, span in line.special.items() if index < keep}
    line.add(ending.words, None, int(line.backwards) if paragraph.levels else None)
    return line.measured(), 0, len(line.words), line.edges[-1], None
