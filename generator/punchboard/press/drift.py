"""Applies a printer's calibration, which is measured on upright paper, to pages either way up."""

from punchboard.core.geometry import Point, Transform, moved, turned
from punchboard.drawing.scene import Group
from punchboard.press.document import Page
from punchboard.press.settings import PrintSettings


def back_shift(page: Point, settings: PrintSettings) -> Transform:
    """What moves a back page's marks behind their fronts. `as_fed` may then turn the page."""
    right, down = settings.offset
    return moved(down, -right) if settings.printer and page[0] > page[1] else moved(right, down)


def as_fed(page: Page, settings: PrintSettings) -> Page:
    """Drivers differ on which way they turn a wide page, which would reverse a calibration."""
    if not settings.printer or page.width <= page.height:
        return page
    return Page(
        page.height, page.width, (Group(page.marks, turned(90).then(moved(page.height, 0))),)
    )
