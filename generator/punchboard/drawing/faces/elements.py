"""Draws any element: finds its box, hands it to its kind, then turns and fades it."""

from collections.abc import Callable

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, turned
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.artwork import draw_icon, draw_image, draw_qr
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.charts import draw_table, draw_track
from punchboard.drawing.faces.flow import arranged, padded
from punchboard.drawing.faces.lettering import draw_text
from punchboard.drawing.faces.patterns import draw_pattern
from punchboard.drawing.faces.pips import draw_pips
from punchboard.drawing.faces.presence import present
from punchboard.drawing.faces.shapes import draw_shape, outline_of, painted
from punchboard.drawing.faces.silhouette import inner_box, inset_box
from punchboard.drawing.faces.small_board import draw_small_board
from punchboard.drawing.scene import Group, Mark, Shape


def draw_element(brush: Brush, room: Box) -> tuple[Mark, ...]:
    """The element's marks. A fault in it is reported, and it then draws nothing."""
    key = (room, brush.key)
    marks: tuple[Mark, ...] | None = brush.part.memo.get(key)
    if marks is None:
        sitting = brush.sitting
        findings = sitting.studio.findings
        before = sitting.troubles + len(findings)
        try:
            marks = _drawn(brush, room)
        except Fault as fault:
            sitting.report(fault.at(brush.part.element.place))
            return ()
        # What went wrong for this item has to be found again for the next one like it.
        if not brush.key or sitting.troubles + len(findings) == before:
            brush.part.memo.keep(key, marks)
    return marks


def _drawn(brush: Brush, room: Box) -> tuple[Mark, ...]:
    settings = brush.part.settings
    box = _box(brush, room)
    if (box.width <= 0 or box.height <= 0) and brush.part.element.kind in _NEED_ROOM:
        return ()
    angle = brush.get("rotate", amounts.number, 0.0) % 360 if "rotate" in settings else 0.0
    if angle % 180 == 90 and brush.part.element.kind in _READ_ALONG:
        # Words turned on their side run along the box's height, if that is its longer side.
        x, y = box.centre
        long, short = max(box[2:]), min(box[2:])
        box = Box(x - long / 2, y - short / 2, long, short)
    marks = _KINDS[brush.part.element.kind](brush, box)
    opacity = brush.get("opacity", amounts.fraction, 1.0) if "opacity" in settings else 1.0
    if marks and (angle or opacity < 1):
        return (Group(marks, turned(angle, box.centre) if angle else None, opacity=opacity),)
    return marks


def _box(brush: Brush, room: Box) -> Box:
    stock, settings = brush.sitting.stock, brush.part.settings
    key = ("box", room)
    box: Box | None = brush.part.memo.get(key)
    if box is not None:
        return box
    if brush.text("box") == "inside":
        box = inner_box(stock.shape, room)
    else:
        reaches = brush.get("box", amounts.box_reaches, None)
        box = room if reaches is None else amounts.placed(reaches, room, stock.scale)
    if inset := brush.get("inset", amounts.length, 0.0) * stock.scale:
        follows = "outline" in (brush.text("shape"), brush.text("clip"))
        box = inset_box(stock.shape if follows else "rect", box, min(inset, min(box[2:]) / 2))
    if not any(
        brush.part.reads[key] for key in ("box", "inset", "shape", "clip") if key in settings
    ):
        brush.part.memo.keep(key, box)
    return box


def _draw_container(brush: Brush, box: Box) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    if "fill" in brush.part.settings or "stroke" in brush.part.settings:
        outline = outline_of(brush, "rect", box)
        marks += painted(
            brush, "rect", outline, box, Shape(outline, brush.fill(box), brush.stroke())
        )
    inside = padded(brush, box)
    if brush.part.element.kind == "group":
        children = [
            (c, inside)
            for c in present(brush.part.children, brush.sitting, brush.scope, brush.turn)
        ]
    else:
        children = arranged(brush, inside)
    for child, room in children:
        marks += draw_element(child, room)
        amounts.MARKS.hold(len(marks))
    return tuple(marks)


_NEED_ROOM = ("image", "icon", "qr", "pattern", "board")
_READ_ALONG = ("text", "row")
_KINDS: dict[str, Callable[[Brush, Box], tuple[Mark, ...]]] = {
    "text": draw_text,
    "shape": draw_shape,
    "image": draw_image,
    "icon": draw_icon,
    "pips": draw_pips,
    "qr": draw_qr,
    "pattern": draw_pattern,
    "table": draw_table,
    "track": draw_track,
    "board": draw_small_board,
    "row": _draw_container,
    "column": _draw_container,
    "grid": _draw_container,
    "group": _draw_container,
}
