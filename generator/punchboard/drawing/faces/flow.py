"""Rows, columns and grids: how much room each child wants, and the box that it gets."""

import math
from itertools import groupby

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.cells import cells
from punchboard.drawing.faces.lettering import shrunk_together, style_of, text_height, text_width
from punchboard.drawing.faces.pips import pips_length
from punchboard.drawing.faces.presence import in_flow

_ALIGN = amounts.one_of("left", "center", "right", "spread")
_VALIGN = amounts.one_of("top", "middle", "center", "bottom", "spread")
_LEAN = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
# These have no size of their own: in a row they are square, and in a column they share the rest.
_STRETCHY = ("image", "pattern", "table", "track", "board")
_PIP_HEIGHT = 5.0
_OWN_ROOM = ("width", "height", "min_height", "inset", "box")


def padding(brush: Brush) -> tuple[float, float]:
    lengths, scale = brush.get("padding", amounts.extents, ()) or (0.0,), brush.sitting.stock.scale
    return lengths[0] * scale, lengths[-1] * scale


def padded(brush: Brush, box: Box) -> Box:
    x, y = padding(brush)
    return Box(box.x + x, box.y + y, max(box.width - 2 * x, 0.0), max(box.height - 2 * y, 0.0))


def arranged(brush: Brush, box: Box) -> list[tuple[Brush, Box]]:
    """Each child of a row, column or grid with its box, inside the padded `box`."""
    children, kind = in_flow(brush), brush.part.element.kind
    if not children:
        return []
    gap = brush.length("gap")
    if kind == "grid":
        boxes = cells(len(children), _columns(brush, len(children)), box, gap)
        return list(zip(children, boxes, strict=True))
    down = kind == "column"
    align, valign = brush.get("align", _ALIGN, "left"), brush.get("valign", _VALIGN, "")
    along, across = (valign or "top", align) if down else (align, valign or "middle")
    at, room = (box.y, box.height) if down else (box.x, box.width)
    edge, breadth = (box.x, box.width) if down else (box.y, box.height)
    sizes = _sizes(children, down, room - gap * (len(children) - 1), breadth)
    if down and sum(sizes) + gap * (len(children) - 1) > room - 1e-6:
        sizes = _evened(children, sizes, breadth)
    spare = max(room - sum(sizes) - gap * (len(children) - 1), 0.0)
    if along == "spread" and len(children) > 1:
        gap += spare / (len(children) - 1)
    at += spare * _LEAN.get(along, 0.0)
    found = []
    for child, size in zip(children, sizes, strict=True):
        thick = _thickness(child, down, breadth)
        side = edge + (breadth - thick) * _LEAN.get(across, 0.0)
        found.append((child, Box(side, at, thick, size) if down else Box(at, side, size, thick)))
        at += size + gap
    return found


def _evened(children: list[Brush], sizes: list[float], breadth: float) -> list[float]:
    """The heights in a full column, once the paragraphs of each `repeat` shrink to one size."""
    evened: list[float] = []
    for part, run in groupby(zip(children, sizes, strict=True), key=lambda pair: pair[0].part):
        texts, given = map(list, zip(*run, strict=True))
        plain = part.element.kind == "text" and part.settings.keys().isdisjoint(_OWN_ROOM)
        if plain and len(texts) > 1 and len(set(map(style_of, texts))) == 1:
            room = sum(given)
            if sum(_wanted(text, True, room, breadth, False) for text in texts) > room + 1e-6:
                given = shrunk_together(texts, breadth, room) or given
        evened += given
    return evened


def _columns(brush: Brush, count: int) -> int:
    """As many as are allowed, but no more than keeps the rows even."""
    most = brush.get("columns", amounts.whole, 0) or math.ceil(math.sqrt(count))
    return math.ceil(count / math.ceil(count / most))


def _stated(brush: Brush, key: str, room: float) -> float | None:
    if key not in brush.part.settings:
        return None
    try:
        reach = brush.get(key, amounts.reach, None)
    except Fault as fault:
        brush.sitting.report(fault)
        return None
    return None if reach is None else max(reach.of(room, brush.sitting.stock.scale), 0.0)


def _thickness(brush: Brush, down: bool, breadth: float) -> float:
    """A child's width in a column, or its height in a row."""
    stated = _stated(brush, "width" if down else "height", breadth)
    return breadth if stated is None else stated


def _growth(brush: Brush, down: bool) -> float:
    part = brush.part
    stretchy = down and part.element.kind in _STRETCHY and "height" not in part.settings
    try:
        return brush.get("grow", amounts.growth, float(stretchy))
    except Fault as fault:
        brush.sitting.report(fault)
        return 0.0


def _sizes(children: list[Brush], down: bool, room: float, breadth: float) -> list[float]:
    sizes = [_wanted(c, down, room, _thickness(c, down, breadth), False) for c in children]
    short = sum(sizes) - room
    if short <= 0:
        shares = [_growth(child, down) for child in children]
        each = -short / (sum(shares) or 1)
        return [size + share * each for size, share in zip(sizes, shares, strict=True)]
    # What has a min_height gives way first, then text shrinks, and then the largest is cut.
    for yielding in (True, False):
        gives = [
            max(size - _wanted(child, down, room, _thickness(child, down, breadth), True), 0.0)
            if (down and "min_height" in child.part.settings) is yielding
            else 0.0
            for child, size in zip(children, sizes, strict=True)
        ]
        share = min(short / (sum(gives) or 1), 1.0)
        sizes = [size - give * share for size, give in zip(sizes, gives, strict=True)]
        if (short := sum(sizes) - room) < 1e-6:
            return sizes
    return _levelled(sizes, max(room, 0.0))


def _levelled(sizes: list[float], room: float) -> list[float]:
    """`sizes`, with the largest cut down to one level so that they add up to `room`."""
    for done, size in enumerate(sorted(sizes)):
        if size > (level := room / (len(sizes) - done)):
            return [min(each, level) for each in sizes]
        room -= size
    return sizes


def _wanted(brush: Brush, down: bool, room: float, breadth: float, least: bool) -> float:
    """A child's height (or width) when it is this broad: at its ease, or the `least` it can do."""
    stated = _stated(brush, "height" if down else "width", room)
    if least and down and (floor := _stated(brush, "min_height", room)) is not None:
        return floor
    if stated is not None:
        return stated
    key = (down, breadth, least, room if brush.part.children else 0, brush.key)
    size: float | None = brush.part.memo.get(key)
    if size is None:
        troubles = brush.sitting.troubles
        try:
            inset = 2 * brush.get("inset", amounts.length, 0.0) * brush.sitting.stock.scale
            size = _natural(brush, down, room, max(breadth - inset, 0.0), least) + inset
        except Fault as fault:
            brush.sitting.report(fault.at(brush.part.element.place))
            return 0.0
        if brush.sitting.troubles == troubles:
            brush.part.memo.keep(key, size)
    return max(size, _stated(brush, "min_height", room) or 0.0) if down else size


def _natural(brush: Brush, down: bool, room: float, breadth: float, least: bool) -> float:
    kind, scale = brush.part.element.kind, brush.sitting.stock.scale
    if kind == "text":
        return text_height(brush, breadth, least) if down else text_width(brush, least)
    if kind in ("row", "column", "grid"):
        x, y = padding(brush)
        along, across = (y, x) if down else (x, y)
        return _content(brush, down, room, max(breadth - 2 * across, 0.0), least) + 2 * along
    if "grow" in brush.part.settings or (down and kind in _STRETCHY):
        return 0.0
    if kind == "pips":
        return brush.length("size", _PIP_HEIGHT) if down else pips_length(brush, breadth)
    if kind == "shape" and brush.text("shape") == "line":
        return brush.length("stroke_width", 0.3)
    return _PIP_HEIGHT * scale if down else breadth


def _content(brush: Brush, down: bool, room: float, breadth: float, least: bool) -> float:
    if not (children := in_flow(brush)):
        return 0.0
    kind, gap = brush.part.element.kind, brush.length("gap")
    gaps = gap * (len(children) - 1)
    if kind == "grid":
        columns = _columns(brush, len(children))
        rows = math.ceil(len(children) / columns)
        along, across = (rows, columns) if down else (columns, rows)
        cell = max((breadth + gap) / across - gap, 0.0)
        return along * (max(_wanted(c, down, room, cell, least) for c in children) + gap) - gap
    if (kind == "column") is down:
        return gaps + sum(
            _wanted(c, down, room, _thickness(c, down, breadth), least) for c in children
        )
    if not down:
        return max(_wanted(child, False, room, breadth, least) for child in children)
    widths = _sizes(children, False, breadth - gaps, _PIP_HEIGHT * brush.sitting.stock.scale)
    pairs = zip(children, widths, strict=True)
    return max(_wanted(child, True, room, width, least) for child, width in pairs)
