"""The last touches to any document for a home printer: less ink, true scale, the draft mark."""

import math

from punchboard.core.colours import Colour
from punchboard.core.geometry import Transform, moved, turned
from punchboard.drawing.scene import Group
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import TextStyle
from punchboard.press.document import Document, Page
from punchboard.press.settings import PrintSettings

_DRAFT = Colour(0.75, 0.1, 0.1)


def finished(document: Document, settings: PrintSettings, studio: Studio) -> Document:
    pages = document.pages
    if settings.low_ink:
        from punchboard.drawing.low_ink import InkSaver

        saver = InkSaver()
        pages = [page._replace(marks=saver.lightened(page.marks)) for page in pages]
    if settings.scale != (1.0, 1.0):
        pages = [_true_to_size(page, settings) for page in pages]
    if settings.draft:
        folded = settings.sides == "fold"
        pages = [
            _as_draft(page, studio, folded or bool(document.duplex and number % 2))
            for number, page in enumerate(pages)
        ]
    return document._replace(pages=pages)


def _true_to_size(page: Page, settings: PrintSettings) -> Page:
    """Undo the printer's scale about the page's centre, which is where its offset is measured."""
    across, down = settings.scale if page.width <= page.height else settings.scale[::-1]
    a, d = 1 / across, 1 / down
    undo = Transform(a=a, d=d, e=page.width * (1 - a) / 2, f=page.height * (1 - d) / 2)
    return page._replace(marks=(Group(page.marks, undo),))


def _as_draft(page: Page, studio: Studio, has_backs: bool) -> Page:
    """Marked across the page; or in the margin, where that would tell cards apart face down."""
    style = TextStyle(bold=True, colour=_DRAFT, align="center", valign="middle", size=7.0)
    if has_backs:
        mark = Group(studio.typesetter.label("DRAFT", style, (page.width / 2 + 10, 4.6)))
    else:
        style = style._replace(size=math.hypot(page.width, page.height) * 0.4)
        slope = -math.degrees(math.atan2(page.height, page.width))
        placing = turned(slope).then(moved(page.width / 2, page.height / 2))
        mark = Group(studio.typesetter.label("DRAFT", style, (0.0, 0.0)), placing, opacity=0.14)
    return page._replace(marks=(*page.marks, mark))
