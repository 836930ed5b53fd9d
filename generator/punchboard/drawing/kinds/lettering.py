"""Text for the pieces that Punchboard designs itself, such as dice, boxes and pads."""

from punchboard.core.colours import Colour
from punchboard.core.findings import Place
from punchboard.core.geometry import Box
from punchboard.drawing.scene import Mark
from punchboard.drawing.studio import Studio, titles_are_bold
from punchboard.drawing.text.style import Align, TextStyle
from punchboard.model.component import Component

_SMALLEST = 4.0


def title_style(studio: Studio, colour: Colour) -> TextStyle:
    return TextStyle(studio.title_font, bold=titles_are_bold(studio.title_font), colour=colour)


def lettered(
    studio: Studio,
    text: str,
    style: TextStyle,
    box: Box,
    component: Component,
    place: Place,
    align: Align = "center",
) -> tuple[Mark, ...]:
    """`text` in the middle of `box`, as large as `style` allows with no word broken."""
    if not text.strip():
        return ()
    typesetter = studio.typesetter
    widest = max(typesetter.width(word, style) for word in text.split())
    size = max(_SMALLEST, style.size * min(1.0, 0.98 * box.width / max(widest, 0.01)))
    style = style._replace(size=size, min_size=_SMALLEST, align=align, valign="middle")
    fitted = typesetter.fit(text, style, box, place, component.id)
    if not fitted.fits:
        message = f"'{text[:60]}' does not fit on {component.id}"
        hint = "shorten it, or give the component a larger `size`"
        studio.findings.error("text-overflow", message, place, hint, component=component.id)
    return tuple(fitted.marks)
