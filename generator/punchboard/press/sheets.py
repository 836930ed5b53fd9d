"""Packed sheets as pages: fronts, and each back behind its own front."""

from collections import Counter
from collections.abc import Sequence

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Transform
from punchboard.core.wording import listed
from punchboard.drawing.outlines import Outline, polyline, rectangle, transformed
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stamp, Stroke
from punchboard.drawing.studio import Studio
from punchboard.press.block import OUTER_BLEED, Block, block_of
from punchboard.press.document import Page
from punchboard.press.drift import as_fed, back_shift
from punchboard.press.margin import Margins
from punchboard.press.packing import MARGIN, Frame, Sheet
from punchboard.press.settings import PrintSettings

GUIDE = Stroke(Colour(0.62, 0.62, 0.62), 0.1)
# Mid grey shows both on white paper and on a dark piece's bleed.
CUT = Stroke(Colour(0.5, 0.5, 0.5), 0.3, join="round")
FOLD = Stroke(Colour(0.58, 0.58, 0.58), 0.18, (1.5, 1.0))


def is_duplex(sheets: Sequence[Sheet]) -> bool:
    """Whether any of these sheets is printed on both sides."""
    return any(
        piece.back is not None
        for sheet in sheets
        if not sheet.frame.folded
        for piece in sheet.pieces
    )


def sheet_pages(sheets: Sequence[Sheet], settings: PrintSettings, studio: Studio) -> list[Page]:
    """A page for each sheet; or, if any has a back, a front and a back for each."""
    duplex = is_duplex(sheets)
    painter = _Painter(sheets, settings)
    margins = Margins(studio.typesetter)
    pages: list[Page] = []
    for number, sheet in enumerate(sheets, 1):
        frame, pieces, block = sheet.frame, sheet.pieces, painter.block(sheet)
        names = listed(dict.fromkeys(piece.component.name for piece in pieces), most=4)
        subject = f"{studio.game.about.name} · {names}"
        position = f"sheet {number} of {len(sheets)}"
        marks, inked = painter.fronts(pieces, block), block.inked
        mirror = mirror_of(frame, settings.flip)
        behind = Box.around(map(mirror.apply, inked.corners))
        if frame.folded:
            marks += (*painter.backs(pieces, block, mirror), _fold_line(frame))
            inked = Box.around(inked.corners + behind.corners)
            position += " · fold on the dashes, glue, then cut"
        label = margins.marks(frame.page, inked, subject, position + " · front" * duplex)
        pages.append(Page(*frame.page, marks + label))
        if not duplex:
            continue
        if backs := painter.backs(pieces, block, mirror):
            shift = back_shift(frame.page, settings)
            behind = Box.around(map(shift.apply, behind.corners))
            label = margins.marks(frame.page, behind, subject, f"{position} · back")
            pages.append(Page(*frame.page, (Group(backs, shift), *label)))
        else:
            pages.append(Page(*frame.page, ()))
    return [as_fed(page, settings) for page in pages]


def mirror_of(frame: Frame, flip: str) -> Transform:
    """From a point of the front to the point that ends up behind it."""
    width, height = frame.page
    sideways = frame.region.width < width if frame.folded else (width <= height) == (flip == "long")
    return Transform(a=-1.0, e=width) if sideways else Transform(d=-1.0, f=height)


def _fold_line(frame: Frame) -> Shape:
    (width, height), (_, _, x, y) = frame
    if x < width:
        return Shape(polyline([(x, MARGIN), (x, height - MARGIN)]), None, FOLD)
    return Shape(polyline([(MARGIN, y), (width - MARGIN, y)]), None, FOLD)


class _Painter:
    """Paints pieces into slots. What repeats, a face or a sheet's geometry, is worked out once."""

    def __init__(self, sheets: Sequence[Sheet], settings: PrintSettings) -> None:
        self._settings = settings
        self._uses = Counter(
            id(face) for sheet in sheets for p in sheet.pieces for face in (p.front, p.back)
        )
        self._stamps: dict[int, Stamp] = {}
        self._blocks: dict[object, Block] = {}
        self._guides: dict[object, tuple[Mark, ...]] = {}
        self._behind: dict[tuple[int, Transform], list[tuple[Transform, Outline]]] = {}

    def block(self, sheet: Sheet) -> Block:
        key = sheet.frame, *((b.lattice, b.extent, len(b.pieces), b.beside) for b in sheet.bands)
        if key not in self._blocks:
            self._blocks[key] = block_of(sheet, self._settings)
        return self._blocks[key]

    def fronts(self, pieces: list[Piece], block: Block) -> tuple[Mark, ...]:
        faces = [
            self._face(piece.front, slot.area, slot.placing)
            for piece, slot in zip(pieces, block.slots, strict=True)
        ]
        return (*faces, *self._guide_lines(pieces, block), *block.cut_marks)

    def backs(self, pieces: list[Piece], block: Block, mirror: Transform) -> tuple[Mark, ...]:
        """Backs carry no guides: with a printer's drift, those would mark the cards."""
        if (id(block), mirror) not in self._behind:
            overs = (Transform(a=-1.0, e=piece.front.width) for piece in pieces)
            self._behind[id(block), mirror] = [
                (over.then(slot.placing).then(mirror), transformed(slot.area, over))
                for over, slot in zip(overs, block.slots, strict=True)
            ]
        faces = [
            self._face(piece.back, area, placing)
            for piece, (placing, area) in zip(pieces, self._behind[id(block), mirror], strict=True)
            if piece.back is not None
        ]
        return (*faces, Group(block.cut_marks, mirror)) if faces else ()

    def _face(self, face: Scene, area: Outline, placing: Transform) -> Group:
        if self._uses[id(face)] == 1:
            return face.bled(area, placing)
        if (stamp := self._stamps.get(id(face))) is None:
            bounds = face.box.grown(max(OUTER_BLEED, self._settings.bleed or 0.0) + 1)
            stamp = self._stamps[id(face)] = Stamp((face.bled(rectangle(bounds)),), bounds)
        return Group((stamp,), placing, area)

    def _guide_lines(self, pieces: list[Piece], block: Block) -> tuple[Mark, ...]:
        """Each net's cuts and folds, and a light outline where the cut marks are not enough."""
        wanted = [
            slot.unmarked or self._settings.low_ink or _needs_guide(piece)
            for piece, slot in zip(pieces, block.slots, strict=True)
        ]
        key = id(block), *wanted, *(piece.component.id for piece in pieces)
        nets = any(piece.front.folds for piece in pieces)
        if nets or key not in self._guides:
            lines: dict[Stroke, Outline] = dict.fromkeys((GUIDE, FOLD, CUT), ())
            for piece, slot, is_wanted in zip(pieces, block.slots, wanted, strict=True):
                face = piece.front
                if is_wanted:
                    outline = transformed(face.outline, slot.placing)
                    lines[CUT if face.folds else GUIDE] += outline
                for fold in face.folds:
                    lines[FOLD] += polyline(map(slot.placing.apply, fold))
            shapes = tuple(Shape(outline, None, pen) for pen, outline in lines.items() if outline)
            self._guides[key] = (Stamp(shapes, block.inked.grown(1)),) if shapes else ()
        return self._guides[key]


def _needs_guide(piece: Piece) -> bool:
    """Small pieces are cut with scissors, and white ones show no edge of their own."""
    ground = piece.front.background
    if ground is None or piece.component.kind != "cards":
        return True
    return isinstance(ground, Colour) and min(ground[:3]) > 0.85
