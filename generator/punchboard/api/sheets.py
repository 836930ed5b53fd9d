"""The files of sheets: cards.pdf and pieces.pdf."""

from punchboard.api.job import Job
from punchboard.api.output import OutputFile, pdf_file
from punchboard.core import limits
from punchboard.core.wording import listed, spans
from punchboard.drawing.piece import Piece
from punchboard.drawing.same_back import check_same_backs
from punchboard.press.document import Document, Page
from punchboard.press.finish import finished
from punchboard.press.plan import Plan, plan_sheets
from punchboard.press.sheets import is_duplex, sheet_pages


def check_sheets(job: Job) -> None:
    """Report backs that differ where the game says that they must not."""
    check_same_backs(job.pieces, job.studio)


def sheet_files(job: Job) -> list[OutputFile]:
    """The files that have something to hold. A piece that cannot be printed is a finding."""
    held: dict[str, list[Piece]] = {"cards": [], "pieces": []}
    for pieces in job.pieces.values():
        if pieces:
            held["cards" if pieces[0].component.kind == "cards" else "pieces"] += pieces
    plans = {stem: plan_sheets(pieces, job.settings, job.findings) for stem, pieces in held.items()}
    return [_file(job, stem, plan) for stem, plan in plans.items() if plan.sheets or plan.tiled]


def _file(job: Job, stem: str, plan: Plan) -> OutputFile:
    settings, duplex = job.settings, is_duplex(plan.sheets)
    step = 2 if duplex else 1
    limits.PAGES.hold(len(plan.sheets) * step)
    pages = sheet_pages(plan.sheets, settings, job.studio)
    found_on: dict[str, list[int]] = {}
    for index, sheet in enumerate(plan.sheets):
        for name in dict.fromkeys(piece.component.name for piece in sheet.pieces):
            found_on.setdefault(name, []).extend(range(index * step + 1, (index + 1) * step + 1))
    for piece in plan.tiled:
        first = len(pages) + 1
        for page in _tiles(job, piece) * piece.copies:
            pages += (page, Page(page.width, page.height, ()))[:step]
        limits.PAGES.hold(len(pages), piece.component.place)
        found_on.setdefault(piece.component.name, []).extend(range(first, len(pages) + 1))
    title = f"{job.game.about.name}: {stem}"
    document = Document(title, pages, settings.flip if duplex else None)
    return pdf_file(
        f"{stem}.pdf",
        finished(document, settings, job.studio),
        job.progress,
        paper=settings.paper_name,
        what=listed(found_on, most=6),
        contents=tuple((name, spans(numbers)) for name, numbers in found_on.items()),
    )


def _tiles(job: Job, piece: Piece) -> list[Page]:
    from punchboard.press.poster import poster_pages

    return poster_pages(piece.front, piece.component.label(piece.item), job.settings, job.studio)
