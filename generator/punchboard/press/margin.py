"""A sheet's label and ruler, in whichever margin holds them within a printer's reach."""

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Point, moved, turned
from punchboard.drawing.outlines import ruled
from punchboard.drawing.scene import Group, Mark, Shape, Stamp, Stroke
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.press.packing import LABEL, MARGIN

_INK = Colour(0.3, 0.3, 0.3)
_STYLE = TextStyle(size=6.0, colour=_INK, valign="middle")
_RULER = 50
# The ruler with its caption, and a space before it.
_RULER_ROOM = _RULER + 14.0


class Margins:
    """Labels the pages of one file, which share one ruler."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        ticks = [((mm, 2.4), (mm, 0.2 if mm % 10 == 0 else 1.4)) for mm in range(0, _RULER + 1, 5)]
        lines = [((0, 2.4), (_RULER, 2.4)), *ticks]
        scale = Shape(ruled(lines), None, Stroke(_INK, 0.15))
        caption = typesetter.label(f"{_RULER} mm", _STYLE._replace(align="right"), (-1.5, 1.3))
        self._ruler = Stamp((scale, *caption), Box(-12.0, -1.0, _RULER + 13.0, LABEL + 2))
        self._shortened: dict[tuple[str, float], str] = {}

    def marks(self, page: Point, inked: Box, subject: str, position: str) -> tuple[Mark, ...]:
        """`subject`, cut short if need be, then `position` and the ruler; or nothing."""
        width, height = page
        need = MARGIN + LABEL - 1e-5
        if height - inked.bottom >= need:
            length, placing = width, moved(0, height - need)
        elif inked.y >= need:
            length, placing = width, moved(0, MARGIN)
        elif width - inked.right >= need:
            length, placing = height, turned(-90).then(moved(width - need, height))
        elif inked.x >= need:
            length, placing = height, turned(-90).then(moved(MARGIN, height))
        else:
            return ()
        start, end = 2 * MARGIN, length - 2 * MARGIN
        room = end - start - _RULER_ROOM - 1.15 * len(position)
        if room < 10:
            return ()
        text = f"{self._short(subject, room)} · {position}"
        label = self._typesetter.label(text, _STYLE, (start, LABEL / 2))
        return (Group((*label, Group((self._ruler,), moved(end - _RULER, 0))), placing),)

    def _short(self, subject: str, room: float) -> str:
        if (subject, room) not in self._shortened:
            text = " ".join(subject.split())[:200]
            while self._typesetter.width(text, _STYLE) > room:
                text = text[:-4].rstrip() + "…"
            self._shortened[subject, room] = text
        return self._shortened[subject, room]
