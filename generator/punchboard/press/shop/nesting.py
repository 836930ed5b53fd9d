"""Lays pieces out in rows on punchboards and cutter sheets, each with a cut of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.core.geometry import Transform, moved, turned
from punchboard.core.limits import PAGES
from punchboard.drawing.faces.silhouette import inset_box, silhouette
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Group, Mark, Scene
from punchboard.model.profile import Profile, Size
from punchboard.press.shop.article import Article, PieceDesign

_SLACK = 1e-6


class Slot(NamedTuple):
    """`placing` runs from the front's own space to the front of the sheet."""

    article: Article
    design: PieceDesign
    placing: Transform


class _Row(NamedTuple):
    top: float
    height: float
    slots: list[Slot]
    ends: list[float]


def room_on(profile: Profile) -> Size:
    return profile.sheet[0] - 2 * profile.margin[0], profile.sheet[1] - 2 * profile.margin[1]


def fits(article: Article, profile: Profile) -> bool:
    return all(_way_up(design.front, profile) for design in article.designs)


def nest(articles: Sequence[Article], profile: Profile) -> list[list[Slot]]:
    """A slot for every copy, the tallest first. Each article must fit."""
    (width, height), gap = room_on(profile), profile.gap
    pieces = [
        (way, article, design)
        for article in articles
        for design in article.designs
        if (way := _way_up(design.front, profile))
    ]
    sheets: list[list[_Row]] = []
    for (across, down, turn), article, design in sorted(pieces, key=lambda piece: -piece[0][1]):
        for _ in range(design.copies):
            # Only the last few sheets are searched, so that the work grows with the count alone.
            rows = (row for sheet in sheets[-3:] for row in sheet)
            row = next((row for row in rows if row.ends[-1] + across <= width + _SLACK), None)
            if row is None:
                tops = ((s, s[-1].top + s[-1].height + gap) for s in sheets[-3:])
                sheet, top = next((t for t in tops if t[1] + down <= height + _SLACK), ([], 0.0))
                if not sheet:
                    sheets.append(sheet)
                    PAGES.hold(2 * len(sheets), article.place)
                sheet.append(row := _Row(top, down, [], [0.0]))
            row.slots.append(Slot(article, design, turn.then(moved(row.ends[-1], row.top))))
            row.ends.append(row.ends[-1] + across + gap)
    return [_centred(sheet, profile) for sheet in sheets]


def side_of(
    slots: Sequence[Slot],
    profile: Profile,
    back: bool,
    art: Callable[[Scene], Mark],
    lines: Callable[[Scene], tuple[Mark, ...]] = lambda scene: (),
) -> tuple[Mark, ...]:
    """One side of a sheet that is turned over left to right. `lines` go over all the art."""
    bleed = min(profile.bleed, profile.gap / 2)
    under: list[Mark] = []
    over: list[Mark] = []
    for article, design, placing in slots:
        front = design.front
        if back:
            placing = _mirror(front.width).then(placing).then(_mirror(profile.sheet[0]))
        area = rectangle(front.box.grown(bleed))
        if article.shape in ("circle", "hex", "hex-flat") and not front.folds:
            area = silhouette(article.shape, inset_box(article.shape, front.box, -bleed))
        if face := design.back if back else front:
            under.append(Group((art(face),), placing, area))
        if drawn := lines(front):
            over.append(Group(drawn, placing))
    return (*under, *over)


def _mirror(width: float) -> Transform:
    return Transform(a=-1.0, e=width)


def _way_up(face: Scene, profile: Profile) -> tuple[float, float, Transform] | None:
    """The room that a piece takes, upright or on its side, whichever puts more on a sheet."""
    room, gap = room_on(profile), profile.gap
    ways = [
        (face.width, face.height, Transform()),
        (face.height, face.width, turned(90).then(moved(face.height, 0.0))),
    ]

    def count(way: tuple[float, float, Transform]) -> float:
        across, down = (max(0, (room[n] + gap + _SLACK) // (way[:2][n] + gap)) for n in (0, 1))
        return across * down

    best = max(ways, key=count)
    if count(ways[0]) > 20:
        best = ways[0]
    return best if count(best) else None


def _centred(rows: list[_Row], profile: Profile) -> list[Slot]:
    width = max(row.ends[-1] for row in rows) - profile.gap
    shift = moved((profile.sheet[0] - width) / 2, profile.margin[1])
    return [slot._replace(placing=slot.placing.then(shift)) for row in rows for slot in row.slots]
