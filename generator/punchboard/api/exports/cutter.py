"""A cutting machine's files: sheets with registration marks, and each sheet's lines."""

from functools import cache, partial
from typing import Literal

from punchboard.api.exports.order import Order
from punchboard.api.output import OutputFile, pdf_file
from punchboard.core.colours import BLACK, Colour
from punchboard.core.geometry import Box
from punchboard.core.wording import counted, measures
from punchboard.drawing.outlines import Outline, polyline, rectangle, transformed
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stamp, Stroke
from punchboard.drawing.text.style import TextStyle
from punchboard.model.profile import Profile
from punchboard.press.document import Document, Page
from punchboard.press.shop.article import Article
from punchboard.press.shop.bleed import extended
from punchboard.press.shop.die import folds_of
from punchboard.press.shop.nesting import Slot, fits, nest, room_on, side_of
from punchboard.writers.dxf import write_dxf
from punchboard.writers.svg import write_svg

# Pieces share a sheet only with those that are printed on the same stock.
_STOCKS = {"cards": "playing card", "pads": "paper", "money": "paper"}
_PENS = {"cut": Colour(1.0, 0.0, 0.0), "fold": Colour(0.0, 0.0, 1.0)}
_LABEL = TextStyle(size=7, colour=Colour(0.4, 0.4, 0.4), align="center", valign="middle")


def files(order: Order) -> list[OutputFile]:
    job, profile = order.job, order.profile
    articles = []
    for article in order.articles:
        if article.kind == "board":
            order.leave_out(article, "it is a board", "`punchboard build` tiles it over sheets")
        elif not fits(article, profile):
            why = f"it is larger than the {measures(room_on(profile))} inside the marks"
            order.leave_out(article, why, "use larger --paper, or `punchboard build`")
        else:
            articles.append(article)
    if not articles:
        return []

    @cache
    def art(face: Scene) -> Mark:
        area = face.box.grown(profile.bleed)
        return Stamp((extended(face, profile.bleed).bled(rectangle(area)),), area)

    stocks: dict[str, list[Article]] = {}
    for article in articles:
        stocks.setdefault(_STOCKS.get(article.kind, "board"), []).append(article)
    sheets = [sheet for stock in stocks.values() for sheet in nest(stock, profile)]
    duplex = any(article.two_sided for article in articles)
    width, height = profile.sheet
    pages, made = [], []
    for number, slots in enumerate(sheets, 1):
        stem = f"sheet-{number:0{max(2, len(str(len(sheets))))}}"
        at = width / 2, height - profile.mark_inset
        label = job.studio.typesetter.label(f"Cut with {stem}", _LABEL, at)
        marks = (*side_of(slots, profile, False, art), *_registration(profile), *label)
        pages.append(Page(width, height, marks))
        if duplex:
            pages.append(Page(width, height, side_of(slots, profile, True, art)))
        made += _line_files(f"lines/{stem}", slots, profile)
    flip: Literal["long", "short"] = "long" if height >= width else "short"
    document = Document(f"{job.game.about.name}: sheets", pages, flip if duplex else None)
    what = f"{counted(len(sheets), 'sheet')} of {measures(profile.sheet)}"
    what += f", two-sided, flipped on the {flip} edge" * duplex
    return [pdf_file("sheets.pdf", document, job.progress, what=what), *made]


def _registration(profile: Profile) -> tuple[Mark, ...]:
    """A square at the top left, and an angle at the top right and the bottom left."""
    frame, arm = Box(0, 0, *profile.sheet).grown(-profile.mark_inset), profile.mark_length
    left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    angles = polyline([(right - arm, top), (right, top), (right, top + arm)])
    angles += polyline([(left, bottom - arm), (left, bottom), (left + arm, bottom)])
    return Shape(rectangle(Box(left, top, 5, 5)), BLACK), Shape(angles, None, Stroke(BLACK, 0.5))


def _line_files(stem: str, slots: list[Slot], profile: Profile) -> list[OutputFile]:
    """Folds come first: a piece that is cut free can no longer be scored."""
    layers: dict[str, list[Outline]] = {}
    for name, lines_of in (("fold", folds_of), ("cut", lambda face: face.outline)):
        if lines := [transformed(o, s.placing) for s in slots if (o := lines_of(s.design.front))]:
            layers[name] = lines
    groups = tuple(
        Group(tuple(Shape(line, None, Stroke(_PENS[name], 0.1)) for line in lines), layer=name)
        for name, lines in layers.items()
    )
    return [
        OutputFile(f"{stem}.svg", partial(write_svg, Scene(*profile.sheet, groups))),
        OutputFile(f"{stem}.dxf", partial(write_dxf, layers, profile.sheet)),
    ]
