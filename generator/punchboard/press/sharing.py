"""Shares pieces out over as few sheets as it can, and keeps those as plain as it can."""

from collections.abc import Iterator, Sequence
from itertools import product

from punchboard.core.geometry import Point
from punchboard.drawing.piece import Piece
from punchboard.press.lattice import OWN_SPACING, lattices
from punchboard.press.packing import (
    LABEL_MARGIN,
    MARGIN,
    Band,
    Frame,
    Lot,
    Sheet,
    band_gap,
    margins_of,
    shelves_of,
    spare_margin,
)
from punchboard.press.settings import PrintSettings

_NARROW = MARGIN, MARGIN
# With more sheets or lots than this, one sheet saved is not worth the search.
_SEARCHED = 24


def pack(lots: Sequence[Lot], ways: Sequence[Frame], settings: PrintSettings) -> list[Sheet]:
    """Sheets for these lots, each of which fits one of `ways`.

    The plainest arrangement wins, unless another saves a sheet or leaves room for more labels.
    """

    def cost(sheets: list[Sheet]) -> tuple[int, int]:
        return len(sheets), sum(max(margins_of(s, settings)) < LABEL_MARGIN for s in sheets)

    best = _by_size(lots, ways, settings, _NARROW)
    if not lots or max(len(best), len(lots)) > _SEARCHED:
        return best
    least = cost(best)
    if len(lots) > 1 and len(best) > 1:
        best = min((best, *_mixed(lots, ways, settings, _NARROW)), key=cost)
        least = cost(best)
    for margins in ((MARGIN, LABEL_MARGIN), (LABEL_MARGIN, MARGIN)):
        if least[1]:
            plain = _by_size(lots, ways, settings, margins)
            best = min((best, plain, *_mixed(lots, ways, settings, margins)), key=cost)
            least = cost(best)
    return best


def _by_size(
    lots: Sequence[Lot], ways: Sequence[Frame], settings: PrintSettings, margins: Point
) -> list[Sheet]:
    """Whole sheets of one size first, then what is left in bands."""
    sheets: list[tuple[int, Sheet]] = []
    leftovers: list[tuple[int, Lot, Sheet]] = []
    for order, lot in enumerate(lots):
        for sheet in _own_sheets(lot, ways, settings, margins):
            (band,) = sheet.bands
            if len(band.pieces) == len(band.cells):
                sheets.append((order, sheet))
            else:
                leftovers.append((order, lot._replace(pieces=band.pieces), sheet))
    # A sheet full of one size may still have a strip free, but a deck's sheets stay alike.
    opened = [sheet for _, sheet in sheets if len(sheet.bands[0].pieces) <= 2]
    for order, lot, sheet in sorted(leftovers, key=lambda left: -left[2].bands[0].used[1]):
        offers = _offers(lot, opened, settings, margins)
        if sum(len(block.cells) for _, block in offers) >= len(lot.pieces):
            _accept(offers, lot.pieces)
        else:
            opened.append(sheet)
            sheets.append((order, sheet))
    return [sheet for _, sheet in sorted(sheets, key=lambda entry: entry[0])]


def _mixed(
    lots: Sequence[Lot], ways: Sequence[Frame], settings: PrintSettings, margins: Point
) -> Iterator[list[Sheet]]:
    """Arrangements in which each lot fills every free strip before it opens a sheet."""
    tallest_first = sorted(lots, key=lambda lot: -lot.size[1])
    for tucking, preferred in product((False, True), (ways, *([way] for way in ways))):
        for order in (lots,) if lots == tallest_first else (lots, tallest_first):
            sheets: list[Sheet] = []
            for whole in order:
                lot = _tuck_in(whole, sheets, settings, margins) if tucking else whole
                left = _accept(_offers(lot, sheets, settings, margins), lot.pieces)
                fits = spare_margin(lot.size, preferred) >= MARGIN
                rest = lot._replace(pieces=left)
                sheets += _own_sheets(rest, preferred if fits else ways, settings, margins)
            yield sheets


def _own_sheets(
    lot: Lot, ways: Sequence[Frame], settings: PrintSettings, margins: Point
) -> list[Sheet]:
    frame, block = _best_block(lot, ways, settings, margins)
    step = len(block.cells)
    return [
        Sheet(frame, [block._replace(pieces=lot.pieces[start : start + step])])
        for start in range(0, len(lot.pieces), step)
    ]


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


def _room(frame: Frame, settings: PrintSettings, margins: Point) -> Point:
    bleed = settings.bleed or 0.0
    return frame.region.width - 2 * (margins[0] + bleed), frame.region.height - 2 * (
        margins[1] + bleed
    )


def _best_block(
    lot: Lot, ways: Sequence[Frame], settings: PrintSettings, margins: Point
) -> tuple[Frame, Band]:
    choices = [
        (frame, block)
        for frame in ways
        for block in _blocks(lot, *_room(frame, settings, margins), settings)
    ]
    if not choices:
        # Too large for the margins: one to a sheet, with what margin there is.
        frame = max(ways, key=lambda way: spare_margin(lot.size, [way]))
        return frame, Band(lattices(lot.form, lot.size, 0.0)[0], [(0, 0)], lot.size, [])
    if lot.form in ("rect", "net") and len(lot.pieces) > len(choices[0][1].cells):
        return max(choices, key=lambda choice: len(choice[1].cells))
    return min(choices, key=lambda choice: -(-len(lot.pieces) // len(choice[1].cells)))


def _offers(
    lot: Lot, opened: Sequence[Sheet], settings: PrintSettings, margins: Point
) -> list[tuple[Sheet, Band]]:
    """The band that each sheet has room for below what it holds. One that takes the lot leads."""
    offers: list[tuple[Sheet, Band]] = []
    for sheet in opened:
        width, height = _room(sheet.frame, settings, margins)
        height -= sum(_depths(sheet, settings))
        if height >= lot.size[1] and (blocks := _blocks(lot, width, height, settings)):
            roomy = (block for block in blocks if len(block.cells) >= len(lot.pieces))
            offers.append((sheet, next(roomy, max(blocks, key=lambda block: len(block.cells)))))
    return sorted(offers, key=lambda offer: len(offer[1].cells) < len(lot.pieces))


def _depths(sheet: Sheet, settings: PrintSettings) -> list[float]:
    """How far down each shelf's pieces reach, with the gap under them."""
    gap = band_gap(settings)
    return [max(b.used[1] for b in shelf.bands) + gap for shelf in shelves_of(sheet.bands, gap)]


def _tuck_in(lot: Lot, sheets: Sequence[Sheet], settings: PrintSettings, margins: Point) -> Lot:
    """Fill the room at the end of each shelf. What does not fit there is returned."""
    gap, pieces = band_gap(settings), lot.pieces
    for sheet in sheets:
        width, end = _room(sheet.frame, settings, margins)[0], 0
        for shelf, depth in zip(
            shelves_of(sheet.bands, gap), _depths(sheet, settings), strict=True
        ):
            end += len(shelf.bands)
            free = width - sum(band.used[0] + gap for band in shelf.bands)
            if (
                pieces
                and free >= lot.size[0]
                and (blocks := _blocks(lot, free, depth - gap, settings))
            ):
                block = max(blocks, key=lambda block: len(block.cells))
                taken, pieces = pieces[: len(block.cells)], pieces[len(block.cells) :]
                sheet.bands.insert(end, block._replace(pieces=taken, beside=True))
                end += 1
    return lot._replace(pieces=pieces)


def _accept(offers: list[tuple[Sheet, Band]], pieces: list[Piece]) -> list[Piece]:
    """Fill the bands on offer. What they cannot take is returned."""
    for sheet, block in offers:
        if pieces:
            sheet.bands.append(block._replace(pieces=pieces[: len(block.cells)]))
            pieces = pieces[len(block.cells) :]
    return pieces
