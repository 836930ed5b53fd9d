"""An order: a game's articles, drawn and ready for one profile."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from punchboard.api.job import Job
from punchboard.core.filenames import Stems
from punchboard.core.findings import Place
from punchboard.core.geometry import moved
from punchboard.drawing.scene import Group, Scene
from punchboard.model.profile import Profile
from punchboard.model.rulebook import slug
from punchboard.press.shop.article import Article, PieceDesign

PROOF = "proof.pdf"
REJECTED_PROOF = "rejected-proof.pdf"


class Order(NamedTuple):
    """`scratch` is a folder that lasts until the files are in place."""

    job: Job
    profile: Profile
    articles: list[Article]
    scratch: Path

    def stems(self) -> tuple[Stems, list[str]]:
        """Each article's file name, and what hands out further ones."""
        stems = Stems()
        for name in (PROOF, REJECTED_PROOF):
            stems.take(name.removesuffix(".pdf"))
        return stems, [stems.take(article.id) for article in self.articles]

    def leave_out(self, article: Article, why: str, hint: str) -> None:
        message = f"{article.id} is left out: {why}"
        self.job.findings.note("left-out", message, article.place, hint, component=article.id)


def articles_of(job: Job, profile: Profile) -> list[Article]:
    """The components, the boards, the player aids, and for a print shop the rulebook."""
    articles = []
    for name, pieces in job.pieces.items():
        component = job.game.components[name]
        if component.kind == "standees" and profile.makes == "tabletop":
            from punchboard.drawing.kinds.standees import draw_standing

            pieces = draw_standing(job.studio, component)
        index = {id(item): number for number, item in enumerate(component.items)}
        designs = tuple(
            PieceDesign(component.label(item), item.place, front, back, copies, index.get(id(item)))
            for _, item, front, back, copies in pieces
        )
        if designs:
            shape = "rect" if designs[0].front.folds else component.shape
            articles.append(
                Article(name, component.name, component.kind, shape, component.place, designs)
            )
    for board in job.game.boards.values():
        if board.printed:
            from punchboard.drawing.boards.board import draw_board

            design = PieceDesign(board.name, board.place, draw_board(job.studio, board))
            articles.append(Article(board.id, board.name, "board", "rect", board.place, (design,)))
    if job.game.rulebook and job.game.rulebook.aids and not job.only:
        articles += _aids(job, profile)
    if profile.makes == "shop" and job.game.rulebook and not job.only:
        articles += _rulebook(job, job.game.rulebook.place, profile.bleed)
    return articles


def _aids(job: Job, profile: Profile) -> Iterator[Article]:
    from punchboard.api.rulebook_aids import drawn_aids
    from punchboard.api.rulebook_sources import Sources

    for aid, (front, *more) in drawn_aids(Sources(job)):
        name = f"aid-{slug(aid.title)}"
        if aid.size is None and profile.makes != "shop":
            message = f"the aid '{aid.title}' is left out: it is a whole sheet"
            hint = "give it a card `size`, or print aids.pdf from `build`"
            job.findings.note("left-out", message, aid.place, hint, component=name)
        elif aid.copies:
            design = PieceDesign(aid.title, aid.place, front, next(iter(more), None), aid.copies)
            kind = "cards" if aid.size else "mats"
            yield Article(name, aid.title, kind, "rect", aid.place, (design,))


def _rulebook(job: Job, place: Place, bleed: float) -> list[Article]:
    from punchboard.api.rulebook import rulebook_pages

    job.progress("Setting the rulebook", 0, 1)
    designs = []
    for number, page in enumerate(rulebook_pages(job, bleed).pages, 1):
        art = Group(page.marks, moved(-bleed, -bleed))
        scene = Scene(page.width - 2 * bleed, page.height - 2 * bleed, (art,))
        designs.append(PieceDesign(f"page {number}", place, scene))
    book = Article("rulebook", "Rulebook", "rulebook", "rect", place, tuple(designs))
    return [book] if designs else []
