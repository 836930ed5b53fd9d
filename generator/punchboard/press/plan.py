"""Decides how each piece of a file is printed: on a sheet, beside a fold, or tiled."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.findings import Findings
from punchboard.core.wording import measures
from punchboard.drawing.piece import Piece
from punchboard.press.packing import MARGIN, PRINTABLE, Lot, Sheet, frames, lots_of, spare_margin
from punchboard.press.settings import PrintSettings
from punchboard.press.sharing import pack


class Plan(NamedTuple):
    """`tiled` are the faces of mats that are larger than the paper, each as a front."""

    sheets: list[Sheet]
    tiled: list[Piece]


def plan_sheets(pieces: Sequence[Piece], settings: PrintSettings, findings: Findings) -> Plan:
    whole, halves = frames(settings.paper), frames(settings.paper, folded=True)
    if settings.sides == "fronts":
        pieces = [piece._replace(back=None) for piece in pieces]
    folded: list[Lot] = []
    if settings.sides == "fold":
        pieces, paired = [p for p in pieces if p.back is None], pieces
        for lot in lots_of([piece for piece in paired if piece.back is not None]):
            if spare_margin(lot.size, halves) >= PRINTABLE:
                folded.append(lot)
            else:
                pieces += _apart(lot, findings)
    flat: list[Lot] = []
    tiled: list[Piece] = []
    for lot in lots_of(pieces):
        margin = spare_margin(lot.size, whole)
        if margin < PRINTABLE and all(piece.component.kind == "mats" for piece in lot.pieces):
            tiled += _apart(lot, findings)
            continue
        if margin < MARGIN:
            _report_size(lot, margin, settings, findings)
        if margin >= 0:
            flat.append(lot)
    return Plan(pack(folded, halves, settings) + pack(flat, whole, settings), tiled)


def _apart(lot: Lot, findings: Findings) -> list[Piece]:
    """Each front and each back as a one-sided piece of its own."""
    faces = []
    for piece in {id(piece): piece for piece in lot.pieces}.values():
        faces.append(piece._replace(back=None))
        if piece.back is not None:
            faces.append(piece._replace(front=piece.back, back=None))
            findings.note(
                "backs-apart",
                f"{piece.component.id} is too large to share a sheet with its backs",
                piece.component.place,
                "each back is printed after its front: cut both out, and glue them together",
                component=piece.component.id,
            )
    return faces


def _report_size(lot: Lot, margin: float, settings: PrintSettings, findings: Findings) -> None:
    size, paper = measures(lot.size), settings.paper_name
    for component in {piece.component.id: piece.component for piece in lot.pieces}.values():
        fact = f"{component.id} is {size}{' laid flat' * (lot.form == 'net')}"
        hint = "make it smaller, or use larger paper, such as --paper a3"
        if margin < 0:
            if lot.form != "net":
                hint += "; with `kind: mats` it is tiled over several sheets"
            message = f"{fact}, which does not fit on {paper} paper"
            findings.error("too-large", message, component.place, hint, component=component.id)
        else:
            message = f"{fact}, so it comes within {margin:.1f} mm of the edge of {paper} paper"
            hint = f"a printer may leave that edge blank: {hint}"
            findings.warning("near-edge", message, component.place, hint, component=component.id)
