"""The table of contents."""

from punchboard.core.geometry import Box
from punchboard.drawing.outlines import polyline, rectangle
from punchboard.drawing.rulebook.flow import Slice, height_of, stacked
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Hotspot, Mark, Shape, Stroke
from punchboard.model.rulebook import Heading


def contents_slices(theme: Theme, headings: list[Heading], width: float) -> list[Slice]:
    listed = [heading for heading in headings if heading.level <= 2]
    if len(listed) > 18 and sum(heading.level == 1 for heading in listed) > 3:
        listed = [heading for heading in listed if heading.level == 1]
    if len(listed) < 3:
        return []
    em, across = theme.em, 2 if width > 90 else 1
    cell = (width - em * 2 * across) / across
    entries = [_entry(theme, heading, cell) for heading in listed]
    style = theme.title._replace(size=theme.size * 1.28)
    title = theme.lines(theme.words("contents"), style, width, listed[0].place)
    slices = []
    # Each panel is short enough for any page; a very long list takes several.
    for start in range(0, len(entries), 20 * across):
        some = entries[start : start + 20 * across]
        each = -(-len(some) // across)
        halves = [some[n : n + each] for n in range(0, len(some), each)]
        top = em * 0.9 + (0 if start else height_of(title) + em * 0.4)
        height = top + max(map(height_of, halves)) + em * 0.9
        marks: list[Mark] = [Shape(rectangle(Box(0, 0, width, height), em * 0.5), theme.tint)]
        marks += [] if start else stacked(title, em, em * 0.9)
        for index, half in enumerate(halves):
            marks += stacked(half, em + index * (cell + em * 2), top)
        slices.append(Slice(tuple(marks), height, em))
    return slices


def _entry(theme: Theme, heading: Heading, width: float) -> Slice:
    em, typesetter = theme.em, theme.studio.typesetter
    style, indent = theme.small._replace(bold=heading.level == 1), em * (heading.level - 1)
    runs = tuple(run._replace(link="") for run in heading.runs)
    room = width - indent - em * 2
    lines = theme.lines(runs, style, room, heading.place)
    height = height_of(lines)
    number = str(theme.pages.get(heading.anchor, ""))
    folio = theme.lines(
        number, style._replace(align="right", colour=theme.accent), width, heading.place
    )
    marks = [*stacked(lines, indent, 0), *stacked(folio, 0, height - height_of(folio))]
    if (start := typesetter.width(theme.spans(runs), style) + em / 2) < room:
        dots = Stroke(GREY, 0.22, (0.01, 1.0), "round")
        ends = [(width - em * 1.4, height - em * 0.3), (indent + start, height - em * 0.3)]
        marks.append(Shape(polyline(ends), stroke=dots))
    marks.append(Hotspot(Box(0, 0, width, height), f"#{heading.anchor}"))
    return Slice(tuple(marks), height, em * 0.22)
