"""Player aids: a short text under a banner, on a card or a sheet."""

from punchboard.core.geometry import Box
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.rulebook.banners import banner
from punchboard.drawing.rulebook.fitting import fit_text
from punchboard.drawing.rulebook.flow import stacked
from punchboard.drawing.rulebook.miniatures import Shelf
from punchboard.drawing.rulebook.theme import Theme
from punchboard.drawing.scene import Group, Scene
from punchboard.model.rulebook import Aid

# A whole sheet lies in the middle of the table, so its type starts this much larger.
_SHEET_TYPE = 1.35


def draw_aid(theme: Theme, shelf: Shelf, aid: Aid, paper: tuple[float, float]) -> list[Scene]:
    """Its front, and its back if the text needs one."""
    page = Box(0, 0, *(aid.size or paper))
    points = max(9.0, min(13.0, page.width / 14))
    if aid.size:
        # The banner runs off a card's edges, into the bleed.
        top = Box(-4, -4, page.width + 8, 8.5 + points * 0.8)
        side = max(4.0, page.width * 0.05)
    else:
        top, side = Box(10, 10, page.width - 20, 22), 14.0
    room = Box(side, top.bottom + side * 0.55, page.width - 2 * side, 0)
    room = room._replace(height=page.height - side - room.y)
    theme = theme.resized(points if aid.size else points * _SHEET_TYPE)
    sides = fit_text(theme, shelf, aid.blocks, room, 1)
    if len(sides) > 1:
        sides = fit_text(theme, shelf, aid.blocks, room, 2)
    if len(sides) > 2:
        message = f"the aid '{aid.title}' needs {len(sides)} sides at 6 pt, but has only 2"
        hint = "shorten it, or give it a larger `size`"
        theme.studio.findings.error("text-overflow", message, aid.place, hint)
    title_size = points * (1.45 if aid.size else 1.9)
    head = banner(theme, top, aid.title, title_size, aid.place, 7.5 if aid.size else 4)
    head = head if aid.size else Group((head,), clip=rectangle(top, 3))
    return [
        Scene(page.width, page.height, (head, *stacked(slices, room.x, room.y)))
        for slices in sides[:2] or [[]]
    ]
