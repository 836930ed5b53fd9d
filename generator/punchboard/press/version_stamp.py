"""The small stamp that tells a reprinted piece from the one that it replaces."""

from collections.abc import Mapping, Sequence

from punchboard.core.colours import WHITE, Colour
from punchboard.core.geometry import Box, moved
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Group, Scene, Shape, Stamp
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import TextStyle

_STYLE = TextStyle(size=4.5, colour=Colour(0.2, 0.2, 0.2), align="center", valign="middle")


def stamped(
    pieces: Mapping[str, Sequence[Piece]], version: int, studio: Studio
) -> dict[str, list[Piece]]:
    """Only fronts are stamped, so that old and new look alike face down."""
    text = f"v{version}"
    width = studio.typesetter.width(text, _STYLE) + 1.2
    plate = Box(-width / 2, -0.9, width, 1.8)
    marks = Shape(rectangle(plate, 0.9), WHITE), *studio.typesetter.label(text, _STYLE, (0.0, 0.0))
    stamp = Stamp(marks, plate.grown(0.5))

    def on(front: Scene) -> Scene:
        # Nearer the edge than text should be; but a net has an edge anywhere, so use a fold.
        x, y = front.width / 2, front.height - 2.0
        if front.folds:
            start, end = front.folds[-1]
            x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        return front._replace(marks=(*front.marks, Group((stamp,), moved(x, y))))

    return {name: [p._replace(front=on(p.front)) for p in some] for name, some in pieces.items()}
