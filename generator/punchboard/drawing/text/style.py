"""How a piece of text is to look."""

from typing import Literal, NamedTuple

from punchboard.core.colours import BLACK, Colour
from punchboard.drawing.scene import Stroke

Align = Literal["left", "center", "right", "justify"]
VerticalAlign = Literal["top", "middle", "bottom"]

# In points. Type that shrinks to fit stops here.
SMALLEST_TYPE = 6.0


class TextStyle(NamedTuple):
    """Sizes are points. With no `min_size` the text never shrinks.

    `leading` is the distance between baselines and `spacing` the extra room between letters, both
    as shares of the size. `halo` is stroked behind the letters, so half its width shows.
    """

    font: str = ""
    size: float = 9.0
    min_size: float | None = None
    bold: bool = False
    italic: bool = False
    colour: Colour = BLACK
    align: Align = "left"
    valign: VerticalAlign = "top"
    leading: float = 1.2
    spacing: float = 0.0
    halo: Stroke | None = None
