"""The outlines that pieces are cut to."""

import math

from punchboard.core.geometry import Box
from punchboard.drawing.outlines import Outline, ellipse, polygon, rectangle

# Corners as shares of the bounding box.
CORNERS = {
    "hex": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
    "hex-flat": ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)),
    "triangle": ((0.5, 0), (1, 1), (0, 1)),
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
}


def silhouette(shape: str, box: Box) -> Outline:
    """The outline of `shape`, touching every side of `box`."""
    if shape in CORNERS:
        return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in CORNERS[shape])
    if shape == "circle":
        return ellipse(box)
    return rectangle(box, min(3.0, min(box[2:]) / 8) if shape == "rounded" else 0.0)


def inset_box(shape: str, box: Box, by: float) -> Box:
    """The box of the silhouette whose edges all lie `by` inside those of `box`'s."""
    x, y = box.centre
    if not box.width or not box.height:
        return box
    if shape == "triangle":
        side = math.hypot(box.width / 2, box.height)
        reach = box.width * box.height / (box.width + 2 * side)
        y = box.bottom - reach
    elif shape in ("hex", "hex-flat"):
        reach = (box.width if shape == "hex" else box.height) / 2
    else:
        return box.grown(-by)
    share = max(1 - by / reach, 0.0)
    return Box(x + (box.x - x) * share, y + (box.y - y) * share, *(n * share for n in box[2:]))


def inner_box(shape: str, box: Box) -> Box:
    """A large rectangle that lies wholly inside the silhouette."""
    left, top, width, height = {
        "circle": (0.147, 0.147, 0.706, 0.706),
        "hex": (0.12, 0.19, 0.76, 0.62),
        "hex-flat": (0.19, 0.12, 0.62, 0.76),
        "triangle": (0.26, 0.48, 0.48, 0.5),
        "diamond": (0.25, 0.25, 0.5, 0.5),
    }.get(shape, (0, 0, 1, 1))
    return Box(
        box.x + left * box.width, box.y + top * box.height, width * box.width, height * box.height
    )
