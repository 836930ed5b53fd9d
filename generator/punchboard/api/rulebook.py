"""The rulebook's files: reading order, the booklet, the mini book, the aids and the companion."""

from typing import NamedTuple

from punchboard.api.job import Job
from punchboard.api.output import OutputFile, pdf_file
from punchboard.api.rulebook_sources import Sources
from punchboard.core.findings import Fault
from punchboard.drawing.rulebook.book import draw_book, draw_mini
from punchboard.drawing.scene import Scene
from punchboard.press.booklet import impose_booklet, impose_mini, mini_page_size, signature_size
from punchboard.press.document import Document, page_of
from punchboard.press.finish import finished

_A5 = (148.0, 210.0)


class BookletSettings(NamedTuple):
    """`signature` is the pages in one folded bundle; `creep` is millimetres for each sheet."""

    signature: int | None = None
    creep: float | None = None
    mini: bool = False


def rulebook_pages(job: Job, bleed: float = 0.0) -> Document:
    """The book in reading order. It has no pages for a bare spreadsheet."""
    pages = [] if _is_bare(job) else _pages(Sources(job))
    return Document(_title(job, "rulebook"), [page_of(page, bleed) for page in pages])


def check_rulebook(job: Job) -> None:
    """Lay out the book, the mini book and the aids, for the findings that this gives."""
    if not _is_bare(job):
        sources = Sources(job)
        if not (sources.book.mini or sources.book.aids or sources.book.own_back):
            # Dealing can take seconds, and a diagram only matters where the room is fixed.
            sources.shelf = sources.shelf._replace(diagram=lambda players: ())
        _pages(sources)
        _mini_files(sources, wanted=False)
        _aid_files(sources)


def rulebook_files(job: Job, booklet: BookletSettings | None = None) -> list[OutputFile]:
    """Everything is laid out here, so `job.findings` is complete on return."""
    from punchboard.api.companion import companion_file

    signature, creep, mini = _checked(booklet or BookletSettings())
    if _is_bare(job):
        return []
    job.progress("Setting the rulebook", 0, 1)
    sources = Sources(job)
    pages = _pages(sources)
    reading = Document(_title(job, "rulebook"), [page_of(page) for page in pages])
    imposed = impose_booklet(_title(job, "booklet"), pages, job.settings, signature, creep)
    _note_shrinking(sources, pages[0])
    sheets = signature_size(len(pages), signature) // 4
    folding = "Fold the stack in half, cover outside, and staple the fold."
    if 2 * sheets < len(imposed.pages):
        folding = (
            f"Fold each run of {sheets} sheets in half, stack the bundles, and sew or bind them."
        )
    on_screen = job.settings._replace(scale=(1.0, 1.0))
    return [
        pdf_file(
            "rulebook.pdf",
            finished(reading, on_screen, job.studio),
            job.progress,
            what="The rules, to read on a screen",
        ),
        _printed(job, "rulebook-booklet.pdf", imposed, "The rules, as a booklet", folding),
        *_mini_files(sources, mini),
        *_aid_files(sources),
        companion_file(sources),
    ]


def _checked(booklet: BookletSettings) -> BookletSettings:
    signature, creep, _ = booklet
    if signature is not None and (signature < 4 or signature % 4):
        hint = "a folded sheet has 4 pages, so use 4, 8, 12, 16 and so on"
        raise Fault("usage", f"--signature cannot be {signature}", hint=hint)
    if creep is not None and not 0 <= creep <= 1:
        hint = "give the paper's thickness, from 0 to 1 mm; office paper is 0.1"
        raise Fault("usage", f"--creep cannot be {creep:g} mm", hint=hint)
    return booklet


def _note_shrinking(sources: Sources, page: Scene) -> None:
    settings = sources.job.settings
    scale = min(max(settings.paper) / 2 / page.width, min(settings.paper) / page.height)
    if scale < 0.9:
        message = f"the booklet's pages shrink to {scale:.0%} to fit two on {settings.paper_name}"
        hint = "use larger paper or a smaller `size`, or print rulebook.pdf unfolded"
        sources.job.findings.note("booklet-shrunk", message, sources.book.place, hint)


def _is_bare(job: Job) -> bool:
    return any(component.guessed for component in job.game.components.values())


def _title(job: Job, what: str) -> str:
    return f"{job.game.about.name}: {what}"


def _printed(job: Job, name: str, document: Document, what: str, *details: str) -> OutputFile:
    document = finished(document, job.settings, job.studio)
    paper = job.settings.paper_name
    return pdf_file(name, document, job.progress, paper=paper, what=what, details=details)


def _pages(sources: Sources) -> list[Scene]:
    short, long = sorted(sources.job.settings.paper)
    half = (long / 2, short) if 100 <= long / 2 <= 180 and short >= 140 else _A5
    book = sources.book._replace(
        blocks=sources.text(lambda book: book.blocks), back=sources.text(lambda book: book.back)
    )
    return draw_book(sources.theme, sources.shelf, book, book.look.size or half)


def _mini_files(sources: Sources, wanted: bool) -> list[OutputFile]:
    job = sources.job
    if sources.book.mini is None and not wanted:
        return []
    size = mini_page_size(job.settings.paper)
    if min(size) < 50:
        message = f"{job.settings.paper_name} paper is too small for a mini book"
        job.findings.error("too-large", message, sources.book.place, "use A4, Letter or larger")
        return []
    blocks = sources.text(lambda book: book.mini or book.blocks)
    pages = draw_mini(sources.theme, sources.shelf, blocks, size, sources.book.place)
    sheet = impose_mini(_title(job, "mini book"), pages, job.settings)
    folding = (
        "Crease every dotted line, cut the solid one, fold lengthwise and push the ends together."
    )
    return [_printed(job, "rulebook-mini.pdf", sheet, "The rules, as a mini book", folding)]


def _aid_files(sources: Sources) -> list[OutputFile]:
    if not sources.book.aids:
        return []
    from punchboard.api.rulebook_aids import aid_sheets

    job, (pages, duplex) = sources.job, aid_sheets(sources)
    document = Document(_title(job, "player aids"), pages, job.settings.flip if duplex else None)
    return [_printed(job, "aids.pdf", document, "Player aids")] if pages else []
