"""The `pattern` element: stripes, dots or an icon, repeated over a box."""

import math
from collections.abc import Callable, Iterator

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, Point, regular_polygon
from punchboard.core.wording import suggestion
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.shapes import CUT, bled_outline, outline_of
from punchboard.drawing.outlines import Outline, circle, points_of, polygon, polyline
from punchboard.drawing.scene import Group, Mark, Shape, Stroke


def _lattice(centre: Point, area: Box, step: float, down: float = 0.5) -> Iterator[Point]:
    """Points in staggered rows, symmetrical about `centre`, that cover `area`."""
    x, y = centre
    columns = math.ceil(max(x - area.x, area.right - x) / step)
    rows = math.ceil(max(y - area.y, area.bottom - y) / (step * down))
    amounts.REPEATS.hold(rows * columns)
    for row in range(-rows, rows + 1):
        for column in range(-columns - row % 2, columns + 1):
            yield x + (column + row % 2 / 2) * step, y + row * step * down


def _offsets(centre: Point, area: Box, step: float) -> tuple[float, list[float]]:
    """A distance that reaches past every corner, and each step out to it in both directions."""
    far = max(math.dist(centre, corner) for corner in area.corners) * 1.5
    steps = math.ceil(far / step)
    amounts.REPEATS.hold(steps)
    return far, [n * step for n in range(-steps, steps + 1)]


def _lines(*directions: Point) -> Callable[[Point, Box, float], list[Outline]]:
    def draw(centre: Point, area: Box, step: float) -> list[Outline]:
        far, offsets = _offsets(centre, area, step)
        return [
            polyline([(x - far * across, y - far * down), (x + far * across, y + far * down)])
            for across, down in directions
            for offset in offsets
            for x, y in [(centre[0] + offset * bool(down), centre[1] + offset * (not down))]
        ]

    return draw


def _waves(centre: Point, area: Box, step: float) -> list[Outline]:
    rise, quarter = step / 4, step / 2
    return [
        (
            ("M", (x - quarter, y)),
            ("C", (x - step / 8, y - rise * 2, x + step / 8, y + rise * 2, x + quarter, y)),
        )
        for x, y in _lattice(centre, area, step)
        if round((y - centre[1]) / quarter) % 2 == 0
    ]


def _rays(centre: Point, area: Box, step: float) -> list[Outline]:
    tips = regular_polygon(centre, _offsets(centre, area, step)[0], 36, -95)
    return [polygon([centre, tips[n], tips[n + 1]]) for n in range(0, 36, 2)]


def _rings(centre: Point, area: Box, step: float) -> list[Outline]:
    return [circle(centre, radius) for radius in _offsets(centre, area, step)[1] if radius > 0]


def _dots(centre: Point, area: Box, step: float) -> list[Outline]:
    return [circle(point, step / 8) for point in _lattice(centre, area, step)]


def _checks(centre: Point, area: Box, step: float) -> list[Outline]:
    corners = _lattice(centre, area, step)
    return [polygon(regular_polygon(at, step / 8**0.5, 4, 45)) for at in corners]


def _hexes(centre: Point, area: Box, step: float) -> list[Outline]:
    centres = _lattice(centre, area, step, 3**0.5 / 2)
    return [polyline(regular_polygon(at, step / 3**0.5, 6)[:4]) for at in centres]


# Each pattern's outlines, and the width of its line as a share of the step (0 to fill them).
PATTERNS: dict[str, tuple[Callable[[Point, Box, float], list[Outline]], float]] = {
    "stripes": (_lines((1, -1)), 0.3),
    "lines": (_lines((1, 0)), 0.04),
    "squares": (_lines((1, 0), (0, 1)), 0.04),
    "lattice": (_lines((1, 1), (1, -1)), 0.07),
    "waves": (_waves, 0.09),
    "rings": (_rings, 0.25),
    "hexes": (_hexes, 0.06),
    "rays": (_rays, 0),
    "dots": (_dots, 0),
    "checks": (_checks, 0),
}


def draw_pattern(brush: Brush, box: Box) -> tuple[Mark, ...]:
    name, album = brush.text("pattern").strip(), brush.sitting.studio.album
    if name in ("", "none"):
        return ()
    if name not in PATTERNS and not album.has_icon(name):
        hint = suggestion(name, [*PATTERNS, *album.icon_names])
        unknown = Fault("unknown-icon", f"there is no pattern or icon '{name}'", hint=hint)
        raise brush.blame(unknown, "pattern")
    cut = brush.get("clip", CUT, "rect")
    clip = bled_outline(brush, cut, outline_of(brush, cut, box), box)
    area, ink = Box.around(points_of(clip)), brush.ink()
    step = max(brush.length("step", 6 if name in PATTERNS else 12), 1.0)
    try:
        if name not in PATTERNS:
            spots = (Box(x, y, 0, 0).grown(step / 4.6) for x, y in _lattice(box.centre, area, step))
            return (Group(tuple(album.icon_at(name, spot, ink) for spot in spots), clip=clip),)
        draw, weight = PATTERNS[name]
        outline = tuple(segment for each in draw(box.centre, area, step) for segment in each)
    except Fault as fault:
        raise brush.blame(fault, "step") from None
    line = Stroke(ink, max(step * weight, 0.15), cap="round") if weight else None
    return (Group((Shape(outline, None if line else ink, line),), clip=clip),)
