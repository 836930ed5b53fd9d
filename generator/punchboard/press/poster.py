"""A scene of any size on home paper: one centred sheet, or overlapping tiles that join up."""

import math
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.geometry import Box, Point, moved
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Group, Scene, Stamp
from punchboard.drawing.studio import Studio
from punchboard.press.document import Page
from punchboard.press.margin import Margins
from punchboard.press.packing import MARGIN
from punchboard.press.poster_marks import STRIP, TICK, Tile, join_marks, strip_marks
from punchboard.press.settings import PrintSettings

# Each tile repeats this much of the tiles to its right and below, which are glued over it.
OVERLAP = 6.0
_EDGE = MARGIN + TICK


class Tiling(NamedTuple):
    """`room` is the part of the page that a tile may fill. The rest holds marks and the map."""

    page: Point
    room: Box
    columns: int
    rows: int

    @property
    def sheets(self) -> int:
        return self.columns * self.rows


def tiling(size: Point, paper: Point) -> Tiling:
    """The fewest sheets, and then the shortest joins, with the paper and its strip either way."""
    choices = []
    for width, height in (paper, paper[::-1]):
        whole = Box(0, 0, width, height).grown(-MARGIN)
        if size[0] <= whole.width + 1e-6 and size[1] <= whole.height + 1e-6:
            choices.append(Tiling((width, height), whole, 1, 1))
            continue
        inner = Box(0, 0, width, height).grown(-_EDGE)
        for room in (
            inner._replace(height=inner.height - STRIP),
            inner._replace(width=inner.width - STRIP),
        ):
            columns, rows = (
                max(1, math.ceil((length - OVERLAP) / max(1.0, most - OVERLAP) - 1e-9))
                for length, most in zip(size, room[2:], strict=True)
            )
            choices.append(Tiling((width, height), room, columns, rows))

    def cost(choice: Tiling) -> tuple[int, float, bool]:
        joins = (choice.columns - 1) * size[1] + (choice.rows - 1) * size[0]
        wide_on_tall = size[0] / choice.columns > size[1] / choice.rows
        return choice.sheets, joins, wide_on_tall != (choice.page[0] > choice.page[1])

    return min(choices, key=cost)


def poster_pages(scene: Scene, title: str, settings: PrintSettings, studio: Studio) -> list[Page]:
    """One-sided pages in reading order, not yet `finished`."""
    plan = tiling((scene.width, scene.height), settings.paper)
    limits.PAGES.hold(plan.sheets)
    art = Stamp((scene.bled(scene.outline),), scene.box)
    if plan.sheets == 1:
        x, y = (plan.page[0] - scene.width) / 2, (plan.page[1] - scene.height) / 2
        inked = Box(x, y, scene.width, scene.height)
        label = Margins(studio.typesetter).marks(plan.page, inked, title, "sheet 1 of 1")
        return [Page(*plan.page, (Group((art,), moved(x, y)), *label))]
    tiles = (_tile(scene, plan, c, r) for r in range(plan.rows) for c in range(plan.columns))
    return [
        Page(
            *plan.page,
            (
                Group((Group((art,), moved(*tile.origin)),), clip=rectangle(tile.window)),
                *join_marks(tile, studio.typesetter),
                strip_marks(tile, title, plan.page, plan.room, studio.typesetter),
            ),
        )
        for tile in tiles
    ]


def _tile(scene: Scene, plan: Tiling, column: int, row: int) -> Tile:
    """Tiles are of one size, so no sheet holds a mere sliver."""
    across = (scene.width - OVERLAP) / plan.columns
    down = (scene.height - OVERLAP) / plan.rows
    x, y = plan.room.centre
    width, height = across + OVERLAP, down + OVERLAP
    window = Box(x - width / 2, y - height / 2, width, height)
    kept = window._replace(
        width=across if column < plan.columns - 1 else width,
        height=down if row < plan.rows - 1 else height,
    )
    origin = (window.x - column * across, window.y - row * down)
    return Tile(column, row, plan.columns, plan.rows, window, kept, origin)
