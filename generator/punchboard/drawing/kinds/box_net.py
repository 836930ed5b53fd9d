"""A tuck box laid flat: four walls in a row, with a lid, a floor and their flaps."""

import math

from punchboard.core.geometry import Box, Point
from punchboard.drawing.kinds.net import Net, Panel, at_origin


def notch_depth(width: float, height: float) -> float:
    return min(5.0, width / 8, height / 8)


def box_net(width: float, height: float, depth: float) -> Net:
    """The faces are the front, a side, the notched back, a side, the lid and the floor."""
    back = width + depth
    tuck, dust, glue = min(14.0, height / 3), min(depth, width / 3, 14.0), min(depth - 1, 10.0)
    front, side, other_side, lid, floor = (
        box.corners
        for box in (
            Box(0, 0, width, height),
            Box(width, 0, depth, height),
            Box(back + width, 0, depth, height),
            Box(0, -depth, width, depth),
            Box(0, height, width, depth),
        )
    )
    corners = Box(back, 0, width, height).corners
    # A third of a circle: wide enough for a thumb, and half as deep as its radius.
    radius = 2 * notch_depth(width, height)
    notched = (corners[0], *_arc((back + width / 2, -radius / 2), radius, 150, 30), *corners[1:])
    round_ = min(tuck * 0.7, width / 3)
    tongue = (
        (width, -depth),
        (0.0, -depth),
        *_arc((0.4 + round_, -depth - tuck + round_), round_, 180, 270),
        *_arc((width - 0.4 - round_, -depth - tuck + round_), round_, 270, 360),
    )
    tops: list[Panel] = [tongue]
    for left in (width, back + width):
        right, taper = left + depth, min(2.0, depth / 4)
        tops.append(((right, 0), (left, 0), (left + taper, -dust), (right - taper, -dust)))
    bottoms = [tuple((x, height - y) for x, y in reversed(flap)) for flap in tops]
    seam = (0.0, 0.0), (0.0, height), (-glue, height - glue / 2), (-glue, glue / 2)
    return at_origin(Net((front, side, notched, other_side, lid, floor), (seam, *tops, *bottoms)))


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    steps = round(abs(end - start) / 7.5)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
