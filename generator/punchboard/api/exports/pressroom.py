"""Makes faces ready for one press, and writes them as PDF/X."""

from collections.abc import Sequence

from punchboard.api.exports.order import Order
from punchboard.api.output import OutputFile, pdf_file
from punchboard.core.bundled import bundled
from punchboard.core.findings import Fault, Place
from punchboard.core.limits import PAGES
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Mark, Scene, Stamp
from punchboard.press.document import Document, Page, page_of
from punchboard.press.shop.article import Article
from punchboard.press.shop.bleed import extended
from punchboard.press.shop.die import die_lines
from punchboard.writers.pdfx.flattening import Flattener
from punchboard.writers.pdfx.separation import Separation
from punchboard.writers.pdfx.standard import PdfX


class Pressroom:
    """Each distinct face is extended, flattened and stored once, however many copies print."""

    def __init__(self, order: Order) -> None:
        self._job = order.job
        self._profile = profile = order.profile
        icc = profile.icc or bundled("layouts", "icc", "FOGRA39L_coated.icc")
        self.separation = Separation(icc, profile.ink_limit)
        if profile.pdfx == "x1a" and self.separation.version > 2:
            message = f"{icc.name} is a version {self.separation.version} ICC profile, and PDF/X-1a"
            hint = "ask the shop for its version 2 profile, or use --pdfx x4"
            raise Fault("bad-icc", f"{message} holds only version 2", Place(icc.name), hint)
        self.flattener = Flattener(self.separation, profile.dpi)
        self._arts: dict[Scene, Stamp] = {}

    def art(self, face: Scene, board: bool = False) -> Stamp:
        if face not in self._arts:
            bleed = max(self._profile.bleed, self._profile.wrap * board)
            area = face.box.grown(bleed)
            marks: tuple[Mark, ...] = (extended(face, bleed, board).bled(rectangle(area)),)
            if self._profile.pdfx == "x1a":
                marks = self.flattener.flattened(marks, area)
            self._arts[face] = Stamp(marks, area)
        return self._arts[face]

    def page(self, face: Scene, die: bool = False, board: bool = False) -> Page:
        art = self.art(face, board)
        lines = die_lines(face, self._profile) if die else ()
        return page_of(Scene(face.width, face.height, (art, *lines)), -art.bounds.x)

    def pages(self, article: Article, die: bool = False) -> list[Page]:
        """Every copy of every piece, with its sides in the profile's order."""
        pages: list[Page] = []
        backed = article.two_sided or (self._profile.needs_back and article.kind != "board")
        PAGES.hold(article.total * (1 + backed), article.place)
        for design in article.designs:
            sides = [design.front, design.back_or_blank] if backed else [design.front]
            if self._profile.order == "back-first":
                sides.reverse()
            pages += [self.page(s, die, article.kind == "board") for s in sides] * design.copies
        return pages

    def file(self, name: str, subject: str, pages: Sequence[Page], what: str) -> OutputFile:
        title = f"{self._job.game.about.name}: {subject}"
        flavour = PdfX(self._profile.pdfx, self.separation, title)
        return pdf_file(name, Document(title, pages), self._job.progress, flavour, what=what)
