"""The one page that a shop quotes from: sizes, quantities, sides and folds."""

from collections.abc import Sequence

from punchboard.core.colours import BLACK
from punchboard.core.geometry import scaled
from punchboard.core.wording import counted, listed, measures
from punchboard.drawing.scene import Group
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.model.profile import Profile
from punchboard.press.document import Page
from punchboard.press.leaflet import Leaflet
from punchboard.press.shop.article import Article
from punchboard.press.shop.die import panels

_HEAD = ("Component and file", "Finished size", "Quantity", "Sides", "Cut and folds")
_SHARES = (0.26, 0.21, 0.14, 0.13, 0.26)
_SHAPES = {"rect": "Trimmed", "square": "Trimmed", "rounded": "Round corners"}

Row = Sequence[str]


def article_row(article: Article, file: str, pages: int, profile: Profile, punched: bool) -> Row:
    size = listed(dict.fromkeys(measures(design.front[:2]) for design in article.designs), most=3)
    quantity = f"{article.total:,}"
    if len(article.designs) > 1:
        quantity += f"\n{counted(len(article.designs), 'design')}"
    sides = "1 (4/0)"
    if article.two_sided:
        sides = "2 (4/4)\n" + ("one back" if article.shared_back else "backs differ")
    finish = _SHAPES.get(article.shape) or f"Die-cut {article.shape.removesuffix('-flat')}"
    if article.kind == "rulebook":
        quantity, sides, finish = f"1\n{counted(pages, 'page')}", "2 (4/4)", "Saddle-stitched"
    elif article.kind == "board":
        finish = _board_finish(article, profile)
    elif folds := len(article.designs[0].front.folds):
        size, finish = f"{size}, flat", f"Die-cut, with {counted(folds, 'scored fold')}"
    elif punched:
        finish = f"{finish.replace('Trimmed', 'Die-cut')}, on the punchboards"
    return f"{article.name}\n{file}, {counted(pages, 'page')}", size, quantity, sides, finish


def _board_finish(board: Article, profile: Profile) -> str:
    across, down = panels(board.size, profile.panel)
    finish = f"Mounted, {profile.wrap:g} mm wrap" if profile.wrap else "Unmounted"
    if across * down == 1:
        return f"{finish}; no folds"
    closed = measures((board.size[0] / across, board.size[1] / down))
    return f"{finish}; {across} × {down} panels, folding to {closed}"


def specification(
    title: str, rows: Sequence[Row], parts: Sequence[Row], terms: Sequence[Row], setter: Typesetter
) -> Page:
    """A long list is set on larger paper and scaled down, so that it stays on one A4 page."""
    scale = 1.0
    while True:
        leaflet = Leaflet((210 / scale, 297 / scale), setter, BLACK)
        leaflet.title(title, "Specification for one copy of the game")
        for heading, table, shares, head in (
            ("To print", rows, _SHARES, _HEAD),
            ("To supply, not printed", parts, (0.26, 0.74), ()),
            ("The files", terms, (0.26, 0.74), ()),
        ):
            if table:
                leaflet.heading(heading)
                leaflet.table([[[Span(cell)] for cell in row] for row in table], shares, head)
        pages = leaflet.pages(title)
        if len(pages) == 1:
            return Page(210.0, 297.0, (Group(pages[0].marks, scaled(scale)),))
        scale *= 0.92 if len(pages) < 4 else 0.6
