"""The home printer's settings, and the files of sheets: cards.pdf and pieces.pdf."""

from collections.abc import Sequence
from typing import Any

from punchboard.api.job import Job
from punchboard.api.output import OutputFile, pdf_file
from punchboard.api.printers import calibration_for
from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.geometry import Point
from punchboard.core.lengths import parse_length, parse_size
from punchboard.core.wording import listed, spans, suggestion
from punchboard.drawing.piece import Piece
from punchboard.drawing.same_back import check_same_backs
from punchboard.press.document import Document, Page
from punchboard.press.finish import finished
from punchboard.press.plan import Plan, plan_sheets
from punchboard.press.settings import PrintSettings
from punchboard.press.sheets import is_duplex, sheet_pages
from punchboard.reading.forms import mapping, scalar_text
from punchboard.reading.presets import read_bundled

Length = str | float
Pair = str | Sequence[Length]

_SMALLEST_PAPER = 50


def print_settings(
    paper: str | Point | None = None,
    sides: str | None = None,
    flip: str | None = None,
    offset: Pair | None = None,
    gap: Length | None = None,
    bleed: Length | None = None,
    low_ink: bool = False,
    draft: bool = False,
    printer: str | None = None,
) -> PrintSettings:
    """Settings from what a user typed, with the printer's stored calibration. Raises `Fault`."""
    size, name = _paper(paper or "a4")
    settings = PrintSettings(
        size,
        name,
        _choice("--sides", sides, "duplex", "fold", "fronts"),
        _choice("--flip", flip, "long", "short"),
        gap=0.0 if gap is None else length_for("--gap", gap, 0, 50),
        bleed=None if bleed is None else length_for("--bleed", bleed, 0, 25),
        low_ink=low_ink,
        draft=draft,
    )
    if stored := calibration_for(printer):
        settings = settings._replace(
            offset=stored.offsets.get(settings.flip, (0.0, 0.0)),
            scale=stored.scale,
            printer=stored.name,
        )
    if offset is not None:
        settings = settings._replace(offset=pair_for("--offset", offset, -20, 20), printer="")
    return settings


def length_for(flag: str, typed: Length, least: float, most: float) -> float:
    try:
        length = parse_length(typed) if isinstance(typed, str) else float(typed)
    except Fault as fault:
        raise Fault("usage", f"{flag}: {fault}", hint=fault.finding.hint) from None
    if not least <= length <= most:
        hint = f"give a length from {least:g} to {most:g} mm"
        raise Fault("usage", f"{flag} cannot be {length:g} mm", hint=hint)
    return length


def pair_for(flag: str, typed: Pair, least: float, most: float) -> Point:
    parts = typed.split(",") if isinstance(typed, str) else typed
    if len(parts) != 2:
        hint = "write across,down in millimetres, with a point for decimals: 1.5,2"
        raise Fault("usage", f"{flag} takes two lengths, not '{typed}'", hint=hint)
    return length_for(flag, parts[0], least, most), length_for(flag, parts[1], least, most)


def _choice(flag: str, typed: str | None, *words: str) -> Any:
    word = (typed or words[0]).strip().lower()
    if word not in words:
        raise Fault("usage", f"{flag} cannot be '{typed}'", hint=suggestion(word, words))
    return word


def _paper(typed: str | Point) -> tuple[Point, str]:
    papers = mapping(read_bundled("layouts", "papers.yaml")).entries
    text = typed.strip() if isinstance(typed, str) else f"{typed[0]:g}x{typed[1]:g}"
    name = next((name for name in papers if name.lower() == text.lower()), None)
    try:
        short, long = sorted(parse_size(scalar_text(papers[name]) if name else text))
    except Fault:
        hint = f"use {listed(map(str.lower, papers), 'or')}; or a size, such as 200x280 or 8x10in"
        raise Fault("usage", f"there is no paper called '{text}'", hint=hint) from None
    if short < _SMALLEST_PAPER or long > limits.LENGTH.most:
        hint = f"sides run from {_SMALLEST_PAPER} to {limits.LENGTH.most} mm; inches are 8.5x11in"
        raise Fault("usage", f"paper cannot be {short:g} × {long:g} mm", hint=hint)
    return (short, long), name or f"{short:g} × {long:g} mm"


def check_sheets(job: Job) -> None:
    """Report backs that differ where the game says that they must not."""
    check_same_backs(job.pieces, job.studio)


def sheet_files(job: Job) -> list[OutputFile]:
    """The files that have something to hold. A piece that cannot be printed is a finding."""
    check_sheets(job)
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
