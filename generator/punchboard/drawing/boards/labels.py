"""What is written and pictured on each space, and the coordinates that name it."""

from collections.abc import Collection
from functools import lru_cache

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point
from punchboard.core.lengths import POINT
from punchboard.core.wording import titled
from punchboard.drawing.boards.spaces import layout_of
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.scene import Mark, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.model.board import Space
from punchboard.model.board_shapes import clearance, contains

Loops = tuple[tuple[Point, ...], ...]
_COORDINATE_LINE = 2.6


@lru_cache(maxsize=256)
def _inside(loops: Loops) -> tuple[float, float]:
    """Half the width and height of a roomy box about the origin."""
    outline, *holes = loops
    radius = max(0.1, clearance((0, 0), outline, holes))

    def holds(across: float, down: float) -> bool:
        points = ((x * (across + 0.7), y * (down + 0.7)) for x in (-1, 0, 1) for y in (-1, 0, 1))
        return all(contains(outline, p) and not any(contains(h, p) for h in holes) for p in points)

    across = down = radius * 0.58
    while across < 3 * radius and holds(across + radius / 16, down):
        across += radius / 16
    while down < radius and holds(across, down + radius / 16):
        down += radius / 16
    return across, down


def writing_box(space: Space) -> Box:
    x, y = space.centre
    loops = (space.outline, *space.holes)
    across, down = _inside(
        tuple(tuple((round(a - x, 2), round(b - y, 2)) for a, b in loop) for loop in loops)
    )
    return Box(x - across, y - down, 2 * across, 2 * down)


def icon_marks(theme: Theme, space: Space, box: Box) -> list[Mark]:
    dress = theme.dress(space)
    try:
        return [theme.studio.album.icon_at(dress.icon, box, dress.tone)] if dress.icon else []
    except Fault as fault:
        theme.studio.findings.add(fault.at(space.place).finding)
        return []


def _label(theme: Theme, space: Space) -> str:
    named_by_id = theme.board.grid in ("graph", "track", "regions", "ring")
    own = titled(space.id) if space.id.islower() and not space.id[-1].isdigit() else space.id
    if ring := titled(space.text("ring")):
        alone = f"{space.id[:-1]}2" not in theme.board.spaces and space.text("number") == "1"
        own = ring if alone else f"{ring} {space.text('number')}"
    shown = named_by_id and theme.look.coordinates != "inside"
    return (space.text("label") or space.text("name") or (own if shown else "")).strip()


def _unbroken(theme: Theme, text: str, style: TextStyle, width: float) -> TextStyle | None:
    """The style, small enough that no word is split; None if that would be too small to read."""
    widest = max(theme.studio.typesetter.width(word, style) for word in text.split() or [""])
    size = style.size * min(1.0, width * 0.99 / (widest or 1.0))
    return style._replace(size=size) if size >= 6 or not text.isascii() else None


def _contents(theme: Theme, space: Space, box: Box) -> list[Mark]:
    typesetter, dress = theme.studio.typesetter, theme.dress(space)
    label, text, cell = _label(theme, space), space.text("text"), theme.board.cell
    if theme.board.grid == "regions":
        cell = max(cell, min(box[2:]) * 1.1)
    subject = theme.subject(space)
    largest_icon = min(box.width, box.height, max(cell * 0.46, min(box[2:]) * 0.6))
    x, y = box.centre
    if not label and not text:
        return icon_marks(theme, space, Box(x, y, 0, 0).grown(largest_icon / 2))
    size = (
        min(22.0, cell * (0.5 if dress.icon or text else 0.75))
        if len(label) <= 3
        else min(13.0, 4 + cell / 4)
    )
    style = _unbroken(theme, label, theme.style(size, dress.ink, bold=True, on=space), box.width)
    spans = [*(s._replace(bold=True) for s in typesetter.spans(label))]
    spans += typesetter.spans(("\n" if label else "") + text) if text else ()
    if style:
        style = style._replace(
            bold=False, size=max(6.0, min(style.size, 9) if text else style.size)
        )
    for share in (0.48, 0.3, 0.0) if dress.icon else (0.0,):
        room = box._replace(height=box.height * (1 - share))
        fitted = style and typesetter.fit(spans, style, room, space.place, subject)
        if not (style and fitted and fitted.fits):
            continue
        icon = min(largest_icon, box.height - fitted.height) if share else 0.0
        room = Box(box.x, y + (icon - fitted.height) / 2, box.width, fitted.height + 0.01)
        words = typesetter.fit(
            spans, style._replace(size=fitted.size), room, space.place, subject
        ).marks
        above = Box(x - icon / 2, room.y - icon, icon, icon).grown(-icon * 0.05)
        return [*(icon_marks(theme, space, above) if icon else ()), *words]
    return _beneath(theme, space, spans, Box(x, y, 0, 0).grown(largest_icon / 2))


def _beneath(theme: Theme, space: Space, spans: list[Span], icon: Box) -> list[Mark]:
    """Words that are too long for a space that stands apart go under it."""
    whole, subject = Box.around(space.outline), theme.subject(space)
    style = theme.style(8, theme.ink)._replace(halo=Stroke(theme.ground, 1.2, join="round"))
    if theme.board.grid in ("graph", "lattice"):
        room = Box(whole.x - 11, whole.bottom + 1, whole.width + 22, 7)
        style = style._replace(valign="top")
    else:
        room = writing_box(space)
        style = theme.style(6, theme.dress(space).ink, on=space)
    fitted = theme.studio.typesetter.fit(spans, style, room, space.place, subject)
    if not fitted.fits and any(map(space.text, ("label", "name", "text"))):
        hint = "shorten them, or make the space larger with `cell` or `size`"
        message = f"the words on {subject} do not fit"
        theme.studio.findings.error("text-overflow", message, space.place, hint, spaces=[space.id])
    under = room.y > whole.bottom
    return [*(icon_marks(theme, space, icon) if under else ()), *fitted.marks]


def _site_contents(theme: Theme, site: Space) -> list[Mark]:
    box = Box(*site.centre, 0, 0).grown(theme.board.cell / 11)
    if not (label := site.text("label")):
        return icon_marks(theme, site, box) if site.text("icon") else []
    style = theme.style(box.height / POINT * 0.6, theme.ink, bold=True)
    style = style._replace(halo=Stroke(theme.blank, 1.0, join="round"))
    return list(
        theme.studio.typesetter.label(label, style, site.centre, site.place, theme.subject(site))
    )


def draw_labels(theme: Theme, covered: Collection[str]) -> list[Mark]:
    """Spaces that pieces have `covered` stay bare, or their words would peep out."""
    marks: list[Mark] = []
    for space in theme.board.spaces.values():
        if space.site != "space":
            marks += _site_contents(theme, space)
        elif not (layout_of(theme, space) or space.id in covered):
            box = writing_box(space)
            if _coordinate_at(theme, space, box)[1] > box.y - 1:
                box = box._replace(y=box.y + _COORDINATE_LINE, height=box.height - _COORDINATE_LINE)
            marks += _contents(theme, space, box)
    return marks


def _coordinate_at(theme: Theme, space: Space, box: Box) -> Point:
    """Above the writing box where the shape has room there, and far off where none is shown."""
    if theme.look.coordinates != "inside" or box.height < 3 * _COORDINATE_LINE:
        return 0.0, -1000.0
    above = (space.centre[0], box.y - 1.6)
    roomy = len(space.id) <= 4 and clearance(above, space.outline) > 2.2
    return above if roomy else (space.centre[0], box.y + _COORDINATE_LINE / 2)


def draw_coordinates(theme: Theme, covered: Collection[str]) -> list[Mark]:
    label, cells = theme.studio.typesetter.label, theme.board.cells
    marks: list[Mark] = []
    if theme.look.coordinates == "inside":
        for space in cells:
            at = _coordinate_at(theme, space, writing_box(space))
            if at[1] > 0 and not (layout_of(theme, space) or space.id in covered):
                size = min(7.5, theme.board.cell / 4.5)
                style = theme.style(size, theme.dress(space).tone, on=space)
                marks += label(space.id, style, at, space.place, theme.subject(space))
    elif theme.look.coordinates == "edge":
        box = Box.around(point for space in cells for point in space.outline).grown(
            3.6 * theme.unit
        )
        style = theme.style(min(9 * theme.unit, theme.board.cell * 1.2), theme.accent, bold=True)
        for name, x in {space.text("column"): space.centre[0] for space in cells}.items():
            marks += (*label(name, style, (x, box.y)), *label(name, style, (x, box.bottom)))
        for name, y in {space.text("row"): space.centre[1] for space in cells}.items():
            marks += (*label(name, style, (box.x, y)), *label(name, style, (box.right, y)))
    return marks
