"""A print shop's files: a PDF/X for each article, the punchboards, and the specification."""

from functools import partial

from punchboard.api.exports.order import Order
from punchboard.api.exports.pressroom import Pressroom
from punchboard.api.output import OutputFile
from punchboard.core.findings import Findings
from punchboard.core.wording import counted, listed, measures
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.press.document import Page, page_of
from punchboard.press.shop.article import Article
from punchboard.press.shop.die import die_lines, folded
from punchboard.press.shop.nesting import fits, nest, side_of
from punchboard.press.shop.specification import Row, article_row, specification
from punchboard.writers.pdfx.standard import STANDARDS

_PUNCHED = ("tiles", "counters")


def files(order: Order) -> list[OutputFile]:
    profile, room = order.profile, Pressroom(order)
    stems, names = order.stems()
    punched = [a for a in order.articles if a.kind in _PUNCHED and fits(a, profile)]
    made, rows = [], []
    for article, stem in zip(order.articles, names, strict=True):
        pages = _pages(article, order, room)
        what = f"{article.name}: {article.total:,} of {measures(article.size)}"
        if article.kind in ("board", "rulebook"):
            what = f"{article.name}, {measures(article.size)}"
        made.append(room.file(f"{stem}.pdf", article.name, pages, what))
        on_punchboards = any(article is other for other in punched)
        rows.append(article_row(article, made[-1].name, len(pages), profile, on_punchboards))
    if punched:
        file, row = _punchboards(f"{stems.take('punchboards')}.pdf", punched, order, room)
        made.append(file)
        rows.append(row)
    page = _specification(rows, order, room, bool(punched))
    name = f"{stems.take('specification')}.pdf"
    return [*made, room.file(name, "specification", [page], "Sizes, quantities, sides and folds")]


def _pages(article: Article, order: Order, room: Pressroom) -> list[Page]:
    first = article.designs[0].front
    if article.kind == "board":
        return [room.page(folded(first, order.profile.panel), die=True, board=True)]
    if article.kind == "rulebook":
        pages = [room.page(design.front) for design in article.designs]
        blanks = [room.page(first._replace(marks=()))] * (-len(pages) % 4)
        return [*pages[:-1], *blanks, pages[-1]] if len(pages) > 1 else [*pages, *blanks]
    return room.pages(article, die=article.kind in _PUNCHED or first.cut is not None)


def _punchboards(
    name: str, articles: list[Article], order: Order, room: Pressroom
) -> tuple[OutputFile, Row]:
    profile = order.profile
    sheets = nest(articles, profile)
    sides = [False, True] if any(article.two_sided for article in articles) else [False]
    if profile.order == "back-first":
        sides.reverse()
    lines = partial(die_lines, profile=profile)
    edge = lines(Scene(*profile.sheet, ()))
    pages = [
        page_of(
            Scene(*profile.sheet, side_of(slots, profile, back, room.art, lines) + edge),
            profile.bleed,
        )
        for slots in sheets
        for back in sides
    ]
    pieces = counted(sum(article.total for article in articles), "piece")
    row = (
        f"Punchboards\n{name}, {counted(len(pages), 'page')}",
        measures(profile.sheet),
        f"{len(sheets):,}",
        "2 (4/4)" if len(sides) == 2 else "1 (4/0)",
        f"Die-cut: {pieces}, {profile.gap:g} mm apart",
    )
    what = f"{counted(len(sheets), 'punchboard')} with {listed(a.id for a in articles)}"
    return room.file(name, "punchboards", pages, what), row


def _specification(rows: list[Row], order: Order, room: Pressroom, punched: bool) -> Page:
    profile, game = order.profile, order.job.game
    parts = [
        (
            part.name,
            listed((f"{i.copies} × {part.label(i)}" for i in part.items if i.copies), most=30),
        )
        for part in game.components.values()
        if not part.printed and part.total
    ]
    limit = f", at most {profile.ink_limit}% ink" if profile.ink_limit else ""
    sides = "front then back" if profile.order == "front-first" else "back then front"
    terms = [
        ("Standard", f"{STANDARDS[profile.pdfx]}, with fonts embedded"),
        ("Colour", f"CMYK for {room.separation.name}{limit}. Black text is on the black plate."),
        ("Bleed", f"{profile.bleed:g} mm. The trim box is the finished size."),
        ("Pages", f"Every copy has its own pages, {sides}. Backs turn left to right."),
        (
            "Die and fold lines",
            f"The overprinting spot colours {profile.die_line} and {profile.fold_line}. "
            "Do not print them.",
        ),
    ]
    if punched:
        terms.append(
            ("Punched pieces", "Print the punchboards. The pieces' own files repeat them.")
        )
    if room.flattener.used:
        terms.append(("Transparency", f"Flattened to pictures of {profile.dpi} dpi"))
    title = " ".join(filter(None, (game.about.name, game.about.version)))
    # A name that this page's font cannot show is no fault of the game.
    typesetter = Studio(game, Findings()).typesetter
    page = specification(title, rows, parts, terms, typesetter)
    return page_of(Scene(page.width, page.height, page.marks))
