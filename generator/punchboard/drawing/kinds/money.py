"""Paper money, with a colour and an icon for each value."""

from punchboard.core.colours import BLACK, WHITE, readable_on
from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.core.values import as_text
from punchboard.drawing.faces.palette import Swatch, swatch
from punchboard.drawing.kinds.colouring import own_colour
from punchboard.drawing.kinds.lettering import lettered, title_style
from punchboard.drawing.kinds.own_front import with_own_front
from punchboard.drawing.outlines import ellipse, rectangle
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Mark, Scene, Shape, Stroke
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import TextStyle
from punchboard.model.component import Component, Item


def draw(studio: Studio, component: Component) -> list[Piece]:
    values = list(dict.fromkeys(_value(component, item) for item in component.items))

    def note(item: Item) -> Scene:
        return _note(studio, component, item, swatch(values.index(_value(component, item))))

    return with_own_front(studio, component, note)


def _value(component: Component, item: Item) -> str:
    named = (as_text(item.fields.get(field)) for field in ("value", "amount", "worth"))
    return next(filter(None, named), component.label(item))


def _note(studio: Studio, component: Component, item: Item, look: Swatch) -> Scene:
    colour = own_colour(item.fields, item.place) or look.colour
    dark = colour.mixed(BLACK, 0.55)
    value, currency = _value(component, item), as_text(component.options.get("currency"))
    # A sign goes before the number; a word goes under it.
    sign, word = ("", currency) if len(currency) > 2 else (currency, "")
    whole = Box(0.0, 0.0, *component.size)
    unit = min(whole.height / 45, whole.width / 80)
    frame, (x, y) = whole.grown(-4.2 * unit), whole.centre
    seal = Box(x - 17 * unit, y - 10.5 * unit, 34 * unit, 21 * unit)
    marks: list[Mark] = [
        Shape(rectangle(whole.grown(-3 * unit), 2 * unit), None, Stroke(colour, 0.9 * unit)),
        Shape(rectangle(frame, unit), None, Stroke(dark, 0.15)),
        Shape(ellipse(seal), colour),
        Shape(ellipse(seal.grown(-unit)), None, Stroke(readable_on(colour), 0.2)),
    ]

    def letter(text: str, box: Box, style: TextStyle) -> None:
        style = style._replace(size=box.height * 0.72 / POINT, bold=style.bold or not style.font)
        marks.extend(lettered(studio, text, style, box, component, item.place))

    middle = Box(x - 12.5 * unit, y - 7 * unit, 25 * unit, 14 * unit)
    letter(sign + value, middle, title_style(studio, readable_on(colour)))
    small, corner = TextStyle(colour=dark), 12 * unit
    for left in (frame.x + unit, frame.right - unit - corner):
        for top in (frame.y + unit, frame.bottom - 7 * unit):
            letter(value, Box(left, top, corner, 6 * unit), small)
        spot = Box(left + 1.5 * unit, y - 4.5 * unit, 9 * unit, 9 * unit)
        marks.append(studio.album.icon_at(look.icon, spot, dark))
    line = Box(frame.x + 14 * unit, frame.y + 1.8 * unit, frame.width - 28 * unit, 4.4 * unit)
    letter(studio.game.about.name, line, small)
    letter(word, line._replace(y=frame.bottom - 6.2 * unit), small)
    return Scene(whole.width, whole.height, tuple(marks), colour.mixed(WHITE, 0.84))
