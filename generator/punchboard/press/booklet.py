"""Imposes pages for folding: a saddle-stitched booklet, or a mini book from one sheet."""

from collections.abc import Sequence

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Transform, moved, scaled, turned
from punchboard.drawing.outlines import polyline, rectangle
from punchboard.drawing.scene import Anchor, Group, Hotspot, Mark, Scene, Shape, Stroke
from punchboard.press.document import Document, Page
from punchboard.press.drift import as_fed, back_shift
from punchboard.press.settings import PrintSettings

OFFICE_PAPER = 0.1
# Past this many pages a single fold will neither lie flat nor take a staple.
_THICKEST = 48
_GREY = Colour(0.6, 0.6, 0.6)
# The panels of a mini book, as page numbers. The top row prints upside down.
_MINI_ROWS = ((5, 4, 3, 2), (6, 7, 8, 1))


def impose_booklet(
    title: str,
    pages: Sequence[Scene],
    settings: PrintSettings,
    signature: int | None = None,
    creep: float | None = None,
) -> Document:
    """Sheets as front, back, front, back, each signature from its outermost sheet inwards."""
    padded: list[Scene | None] = list(pages)
    at = len(pages) - 1 if len(pages) > 1 else 1
    padded[at:at] = [None] * (-len(pages) % 4)
    each = signature_size(len(pages), signature)
    sides = []
    for start in range(0, len(padded), each):
        bundle = padded[start : start + each]
        for depth in range(len(bundle) // 4):
            inward = depth * (OFFICE_PAPER if creep is None else creep)
            low, high = 2 * depth, len(bundle) - 1 - 2 * depth
            sides.append(_side(bundle[high], bundle[low], inward, settings, back=False))
            sides.append(_side(bundle[low + 1], bundle[high - 1], inward, settings, back=True))
    return Document(title, sides, settings.flip)


def signature_size(pages: int, chosen: int | None) -> int:
    """How many pages fold into one bundle."""
    return chosen or (16 if pages > _THICKEST else pages + -pages % 4)


def _side(
    left: Scene | None, right: Scene | None, inward: float, settings: PrintSettings, back: bool
) -> Page:
    height, width = sorted(settings.paper)
    fold = width / 2
    marks: list[Mark] = []
    for scene, half in ((left, Box(0, 0, fold, height)), (right, Box(fold, 0, fold, height))):
        if scene is None:
            continue
        scale = min(1.0, fold / scene.width, height / scene.height)
        across, down = scene.width * scale, scene.height * scale
        x = fold - inward if half.x else fold - across + inward
        area = Box(x, (height - down) / 2, across, down)
        art = _placed(scene, scaled(scale).then(moved(area.x, area.y)))
        marks.append(Group((art,), clip=rectangle(half)))
        if not back and scale == 1:
            marks += _trim_marks(area, area.right if half.x else area.x, fold - across)
    place = Transform()
    if back and settings.flip == "long":
        # The sheet lies on its side, so a long-edge flip turns it head over heels.
        place = turned(180, (fold, height / 2))
    if back:
        place = place.then(back_shift((width, height), settings))
    return as_fed(Page(width, height, (Group(tuple(marks), place),)), settings)


def _trim_marks(area: Box, edge: float, spare: float) -> list[Mark]:
    """Where to cut, for a page that is well short of its half of the sheet."""
    out = 1 if edge > area.x else -1
    lines = []
    for y, away in ((area.y, -1), (area.bottom, 1)):
        if area.y > 7:
            lines.append(((edge, y + away), (edge, y + 5 * away)))
            lines += [((edge - 9 * out, y), (edge - 5 * out, y))] if spare <= 7 else []
        if spare > 7:
            lines.append(((edge + out, y), (edge + 5 * out, y)))
    return [Shape(polyline(line), stroke=Stroke(_GREY, 0.15)) for line in lines]


def mini_page_size(paper: tuple[float, float]) -> tuple[float, float]:
    return max(paper) / 4, min(paper) / 2


def impose_mini(title: str, pages: Sequence[Scene], settings: PrintSettings) -> Document:
    """Up to eight pages of `mini_page_size` on one side, with the slit marked."""
    across, down = mini_page_size(settings.paper)
    marks: list[Mark] = []
    for row, numbers in enumerate(_MINI_ROWS):
        for column, number in enumerate(numbers):
            if number <= len(pages):
                turn = turned(0 if row else 180, (across / 2, down / 2))
                place = turn.then(moved(column * across, row * down))
                marks.append(_placed(pages[number - 1], place))
    folds = [((n * across, 0.0), (n * across, 2 * down)) for n in (1, 2, 3)]
    folds += [((0.0, down), (across, down)), ((3 * across, down), (4 * across, down))]
    marks += [Shape(polyline(fold), stroke=Stroke(_GREY, 0.1, (0.4, 1.6))) for fold in folds]
    marks.append(Shape(polyline([(across, down), (3 * across, down)]), stroke=Stroke(_GREY, 0.35)))
    return Document(title, [Page(4 * across, 2 * down, tuple(marks))])


def _placed(scene: Scene, place: Transform) -> Group:
    return scene._replace(marks=_inert(scene.marks)).bled(rectangle(scene.box), place)


def _inert(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """Without links and bookmarks, which mean nothing once pages are out of order."""
    return tuple(
        mark._replace(marks=_inert(mark.marks)) if isinstance(mark, Group) else mark
        for mark in marks
        if not isinstance(mark, Anchor | Hotspot)
    )
