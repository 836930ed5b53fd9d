"""Sheets, and the bands of like pieces that lie on them."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.geometry import Box, Point
from punchboard.drawing.piece import Piece
from punchboard.press.lattice import Cell, Form, Lattice
from punchboard.press.settings import PrintSettings

MARGIN = 5.0
# Many printers reach this near to the paper's edge.
PRINTABLE = 3.0
# The strip that a sheet's label takes, and the least margin that holds it and cut marks too.
LABEL = 2.6
LABEL_MARGIN = MARGIN + LABEL + 2.8
# Between two bands: room for the bleed of each, and for cut marks.
BAND_GAP = 7.0
_FORMS: dict[str, Form] = {
    "circle": "circle",
    "hex": "hex",
    "hex-flat": "hex-flat",
    "triangle": "triangle",
}


class Frame(NamedTuple):
    """A page one way up, and the part of it that fronts may take: all, or one side of a fold."""

    page: Point
    region: Box

    @property
    def folded(self) -> bool:
        return self.page != (self.region.width, self.region.height)


class Lot(NamedTuple):
    """Pieces of one size and form, with an entry for each copy."""

    form: Form
    size: Point
    pieces: list[Piece]


class Band(NamedTuple):
    """Pieces in the first of `cells`, whose whole block spans `extent`.

    A band lies below the one before it, or else `beside` it.
    """

    lattice: Lattice
    cells: list[Cell]
    extent: Point
    pieces: list[Piece]
    beside: bool = False

    @property
    def used(self) -> Point:
        """How far across and down the pieces reach."""
        return self.lattice.extent(self.cells[: len(self.pieces)])


class Sheet(NamedTuple):
    frame: Frame
    bands: list[Band]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for band in self.bands for piece in band.pieces]


def frames(paper: Point, folded: bool = False) -> list[Frame]:
    """The ways to use this paper, the handiest first."""
    pages = [paper, (paper[1], paper[0])]
    if not folded:
        return [Frame(page, Box(0.0, 0.0, *page)) for page in pages]
    beside = [Frame((w, h), Box(0.0, 0.0, w / 2, h)) for w, h in pages]
    return beside + [Frame((w, h), Box(0.0, 0.0, w, h / 2)) for w, h in pages]


def lots_of(pieces: Sequence[Piece]) -> list[Lot]:
    """Pieces sorted by size and form. Those with backs lead, so that few sheets need a back."""
    lots: dict[tuple[Form, float, float], Lot] = {}
    for piece in sorted(pieces, key=lambda piece: piece.back is None):
        front = piece.front
        form = "net" if front.folds else _FORMS.get(piece.component.shape, "rect")
        key = form, front.width, front.height
        if key not in lots:
            lots[key] = Lot(form, (front.width, front.height), [])
        lots[key].pieces.extend([piece] * piece.copies)
    return [lot for lot in lots.values() if lot.pieces]


def spare_margin(size: Point, ways: Sequence[Frame]) -> float:
    """The widest margin that one piece of this size leaves. It is negative if it cannot fit."""
    return max(min(f.region.width - size[0], f.region.height - size[1]) / 2 for f in ways)


def band_gap(settings: PrintSettings) -> float:
    return max(BAND_GAP, 2 * (settings.bleed or 0.0) + 3.0, settings.gap)


class Shelf(NamedTuple):
    """Bands side by side, the width that each takes, and their size together."""

    bands: list[Band]
    widths: list[float]
    width: float
    height: float


def shelves_of(bands: list[Band], gap: float) -> list[Shelf]:
    rows: list[list[Band]] = []
    for band in bands:
        rows += [] if band.beside else [[]]
        rows[-1].append(band)
    shelves = []
    for row in rows:
        widths = [band.used[0] for band in row] if len(row) > 1 else [row[0].extent[0]]
        # A lone band takes as much as on a full sheet, so that sheets cut in a stack.
        height = max(band.used[1] for band in row) if len(bands) > 1 else row[0].extent[1]
        shelves.append(Shelf(row, widths, sum(widths) + gap * (len(row) - 1), height))
    return shelves


def margins_of(sheet: Sheet, settings: PrintSettings) -> Point:
    """The room beside and above the pieces."""
    region, gap = sheet.frame.region, band_gap(settings)
    shelves = shelves_of(sheet.bands, gap)
    height = sum(shelf.height + gap for shelf in shelves) - gap
    return (region.width - max(shelf.width for shelf in shelves)) / 2, (region.height - height) / 2
