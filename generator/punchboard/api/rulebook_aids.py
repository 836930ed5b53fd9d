"""The player aids: drawn, and put on sheets."""

from collections.abc import Iterator
from functools import partial

from punchboard.api.rulebook_sources import Sources
from punchboard.drawing.piece import Piece
from punchboard.drawing.rulebook.aids import draw_aid
from punchboard.drawing.scene import Scene
from punchboard.model.component import Component, Item
from punchboard.model.rulebook import Aid, Block, Rulebook
from punchboard.press.document import Page, page_of
from punchboard.press.plan import plan_sheets
from punchboard.press.sheets import is_duplex, sheet_pages


def drawn_aids(sources: Sources) -> Iterator[tuple[Aid, list[Scene]]]:
    """Each player aid with its front, and its back if it has one."""

    def text_of(index: int, book: Rulebook) -> tuple[Block, ...]:
        return book.aids[index].blocks if book.aids[index:] else ()

    for index, aid in enumerate(sources.book.aids):
        filled = aid._replace(blocks=sources.text(partial(text_of, index)))
        yield aid, draw_aid(sources.theme, sources.shelf, filled, sources.job.settings.paper)


def aid_sheets(sources: Sources) -> tuple[list[Page], bool]:
    """The pages of every aid, and whether they print on both sides."""
    job, settings = sources.job, sources.job.settings
    cards: list[Piece] = []
    whole: list[list[Scene]] = []
    for aid, sides in drawn_aids(sources):
        if aid.size is None:
            whole += [sides] * aid.copies
        elif aid.copies:
            item = Item({}, aid.copies, aid.place)
            kind = Component(
                aid.title, aid.title, "cards", "rect", aid.size, (item,), (), aid.place, {}, {}
            )
            # Without duplex, text that ran on to the back becomes a second card.
            apart = len(sides) == 1 or settings.sides == "fronts"
            faces = [(side, None) for side in sides] if apart else [(sides[0], sides[1])]
            cards += [Piece(kind, item, front, back, aid.copies) for front, back in faces]
    sheets = plan_sheets(cards, settings, job.findings).sheets
    pages = sheet_pages(sheets, settings, job.studio) if sheets else []
    duplex = is_duplex(sheets) or (
        not sheets and settings.sides == "duplex" and any(len(sides) > 1 for sides in whole)
    )
    for sides in whole:
        blank = [Scene(*settings.paper, ())] if duplex and len(sides) == 1 else []
        pages += map(page_of, sides + blank)
    return pages, duplex
