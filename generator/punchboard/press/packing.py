"""Shares pieces out over sheets: whole sheets of one size first, then what is left in bands."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.geometry import Box, Point
from punchboard.drawing.piece import Piece
from punchboard.press.lattice import OWN_SPACING, Cell, Form, Lattice, lattices
from punchboard.press.settings import PrintSettings

MARGIN = 5.0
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
    """Pieces in the first of `cells`, whose whole block spans `extent`."""

    lattice: Lattice
    cells: list[Cell]
    extent: Point
    pieces: list[Piece]

    @property
    def height(self) -> float:
        """How far down the pieces reach."""
        return self.lattice.extent(self.cells[: len(self.pieces)])[1]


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


def pack(lots: Sequence[Lot], ways: Sequence[Frame], settings: PrintSettings) -> list[Sheet]:
    """Sheets for these lots, each of which fits one of `ways`."""
    sheets: list[tuple[int, Sheet]] = []
    leftovers: list[tuple[int, Lot, Sheet]] = []
    for order, lot in enumerate(lots):
        frame, block = _best_block(lot, ways, settings)
        for start in range(0, len(lot.pieces), len(block.cells)):
            pieces = lot.pieces[start : start + len(block.cells)]
            sheet = Sheet(frame, [block._replace(pieces=pieces)])
            if len(pieces) == len(block.cells):
                sheets.append((order, sheet))
            else:
                leftovers.append((order, lot._replace(pieces=pieces), sheet))
    # A sheet full of one size may still have a strip free, but a deck's sheets stay alike.
    opened = [sheet for _, sheet in sheets if len(sheet.bands[0].pieces) <= 2]
    for order, lot, sheet in sorted(leftovers, key=lambda left: -left[2].bands[0].height):
        if not _share(lot, opened, settings):
            opened.append(sheet)
            sheets.append((order, sheet))
    return [sheet for _, sheet in sorted(sheets, key=lambda entry: entry[0])]


def _blocks(lot: Lot, width: float, height: float, settings: PrintSettings) -> list[Band]:
    """An empty band for each way that the lot can lie in this room."""
    spacing = settings.gap + 2 * (settings.bleed or 0.0)
    if lot.form == "net" or (settings.bleed is None and not settings.gap):
        spacing = max(spacing, OWN_SPACING.get(lot.form, 0.0))
    if lot.form in OWN_SPACING and settings.bleed is None:
        # Their bleed cannot be trimmed to the margin, so it needs room of its own.
        width, height = width - 2.0, height - 2.0
    return [
        Band(lattice, cells, lattice.extent(cells), [])
        for lattice in lattices(lot.form, lot.size, spacing)
        if (cells := lattice.cells(width, height))
    ]


def _room(frame: Frame, settings: PrintSettings) -> Box:
    return frame.region.grown(-MARGIN - (settings.bleed or 0.0))


def _best_block(lot: Lot, ways: Sequence[Frame], settings: PrintSettings) -> tuple[Frame, Band]:
    choices = [
        (frame, block)
        for frame in ways
        for block in _blocks(lot, *_room(frame, settings)[2:], settings)
    ]
    if not choices:
        # Too large for the margins: one to a sheet, with what margin there is.
        frame = max(ways, key=lambda way: spare_margin(lot.size, [way]))
        return frame, Band(lattices(lot.form, lot.size, 0.0)[0], [(0, 0)], lot.size, [])
    if lot.form in ("rect", "net") and len(lot.pieces) > len(choices[0][1].cells):
        return max(choices, key=lambda choice: len(choice[1].cells))
    return min(choices, key=lambda choice: -(-len(lot.pieces) // len(choice[1].cells)))


def _share(lot: Lot, opened: Sequence[Sheet], settings: PrintSettings) -> bool:
    """Put the lot in bands below what these sheets hold, if there is room for all of it."""
    offers: list[tuple[Sheet, Band]] = []
    for sheet in opened:
        room = _room(sheet.frame, settings)
        used = sum(band.height + band_gap(settings) for band in sheet.bands)
        if blocks := _blocks(lot, room.width, room.height - used, settings):
            roomy = (block for block in blocks if len(block.cells) >= len(lot.pieces))
            offers.append((sheet, next(roomy, max(blocks, key=lambda block: len(block.cells)))))
    if sum(len(block.cells) for _, block in offers) < len(lot.pieces):
        return False
    # One band that takes them all is better than several.
    offers.sort(key=lambda offer: len(offer[1].cells) < len(lot.pieces))
    left = lot.pieces
    for sheet, block in offers:
        if left:
            sheet.bands.append(block._replace(pieces=left[: len(block.cells)]))
            left = left[len(block.cells) :]
    return True
