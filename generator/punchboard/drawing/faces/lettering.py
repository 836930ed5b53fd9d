"""The `text` element, and the type of every element that has words."""

from typing import Any

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.core.values import as_text
from punchboard.core.wording import shortened, suggestion
from punchboard.drawing.faces import amounts, paints
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.parts import signature
from punchboard.drawing.faces.sitting import BUILT_IN
from punchboard.drawing.scene import Mark, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import SMALLEST_TYPE, TextStyle

_ALIGN = amounts.one_of("left", "center", "right", "justify")
_VALIGN = amounts.one_of("top", "middle", "bottom", "center")
_LEADING = amounts.between(0.5, 5)
_SPACING = amounts.between(-0.5, 5)
_SLACK = 0.02
_STEP = 0.25


def _points(value: Any) -> float:
    return amounts.between(1, 2000)(as_text(value).lower().removesuffix("pt"))


def style_of(brush: Brush) -> TextStyle:
    key = ("style", signature(brush.part.look, brush.scope))
    style: TextStyle | None = brush.part.memo.get(key)
    if style is None:
        brush.part.memo.keep(key, style := _style(brush))
    return style if brush.most_size is None else style._replace(size=brush.most_size)


def _style(brush: Brush) -> TextStyle:
    scale = brush.sitting.stock.scale

    def scaled(points: float) -> float:
        return round(max(points * scale, min(points, SMALLEST_TYPE)), 2)

    size = scaled(brush.get("size", _points, 9.0))
    least = brush.get("min_size", _points, None)
    halo = brush.get("halo", paints.colour, None)
    valign: Any = brush.get("valign", _VALIGN, "top")
    return TextStyle(
        font=_font(brush),
        size=size,
        min_size=None if least is None else min(scaled(least), least, size),
        bold=brush.get("bold", amounts.flag, False),
        italic=brush.get("italic", amounts.flag, False),
        colour=brush.ink(),
        align=brush.get("align", _ALIGN, "left"),
        valign="middle" if valign == "center" else valign,
        leading=brush.get("leading", _LEADING, 1.2),
        spacing=brush.get("spacing", _SPACING, 0.0),
        halo=halo and Stroke(halo, size * POINT * 0.22, join="round"),
    )


def _font(brush: Brush) -> str:
    name = brush.text("font").strip()
    known = brush.sitting.studio.font_names
    if name and name not in known:
        unknown = Fault("unknown-font", f"there is no font '{name}'", hint=suggestion(name, known))
        raise brush.blame(unknown, "font")
    return name


def _words(brush: Brush) -> str | list[Span]:
    value = brush.scope.get(brush.part.bare.get("text", ""))
    if isinstance(value, tuple) and value and isinstance(value[0], Span):
        return list(value)
    text = brush.text("text")
    if not brush.get("caps", amounts.flag, False):
        return text
    spans = brush.sitting.studio.typesetter.spans(text)
    return [span._replace(text=span.text.upper()) for span in spans]


def draw_text(brush: Brush, box: Box) -> tuple[Mark, ...]:
    words = _words(brush)
    return set_words(brush, words, style_of(brush), box, "text") if words else ()


def set_words(
    brush: Brush, words: str | list[Span], style: TextStyle, box: Box, key: str
) -> tuple[Mark, ...]:
    """Words fitted into `box`. If they overflow, the setting `key` is reported as their source."""
    sitting = brush.sitting
    fitted = sitting.studio.typesetter.fit(words, style, box, sitting.place, sitting.subject)
    if not fitted.fits:
        sitting.report(brush.blame(_overflow(brush, words, style, box), key))
    return fitted.marks


def _overflow(brush: Brush, words: str | list[Span], style: TextStyle, box: Box) -> Fault:
    element, layout = brush.part.element, brush.sitting.stock.layout
    text = words if isinstance(words, str) else "".join(span.text for span in words)
    start = shortened(" ".join(text[:200].split()), 60)
    least = style.min_size or style.size
    message = f"the text of '{element.name}' does not fit, even at {least:g} pt"
    room = f"'{start}' has {len(text):,} characters, for {box.width:.0f} × {box.height:.1f} mm"
    if layout.startswith("automatic"):
        hint = "shorten the text, or give the piece a larger size; it prints cut short with …"
        return Fault("text-overflow", message, hint=hint, details=[room])
    cure = "lower its min_size" if style.min_size else "give it a min_size to shrink to"
    hint = f"shorten the text, make the box of '{element.name}' larger, or {cure}"
    where = f"'{element.name}' is in the layout '{layout}', at {element.place}"
    if element.place.file.startswith(BUILT_IN):
        where = f"'{element.name}' is built in: `extends` lets a layout of your own change it"
    return Fault("text-overflow", message, hint=hint, details=[room, where])


def text_height(brush: Brush, width: float, least: bool) -> float:
    """The height that the text needs at its full size, or else at its smallest."""
    style, sitting = style_of(brush), brush.sitting
    if least:
        style = style._replace(size=style.min_size or style.size)
    tall = Box(0.0, 0.0, width, 4 * sitting.stock.box.height)
    typesetter = sitting.studio.typesetter
    height = typesetter.fit(_words(brush), style, tall, sitting.place, sitting.subject).height
    lines = brush.get("lines", amounts.whole, 0)
    if lines and height > (lines + 0.5) * style.size * style.leading * POINT:
        # Where even its smallest size needs more lines, it takes them rather than overflow.
        most = lines * style.size * style.leading * POINT
        return height + _SLACK if least else max(most + _SLACK, text_height(brush, width, True))
    return height + _SLACK


def shrunk_together(texts: list[Brush], width: float, room: float) -> list[float] | None:
    """Give paragraphs the largest one size at which they fit in `room`. Returns their heights."""
    style = style_of(texts[0])
    size, least = style.size, style.min_size or style.size
    while size > least:
        size = max(size - _STEP, least)
        for text in texts:
            text.most_size = size
        heights = [text_height(text, width, False) for text in texts]
        if sum(heights) <= room + 1e-6:
            for text in texts:
                text.key = (*text.key, size)
            return heights
    for text in texts:
        text.most_size = None
    return None


def text_width(brush: Brush, least: bool) -> float:
    """The width of the text's longest line, unwrapped."""
    style, typesetter = style_of(brush), brush.sitting.studio.typesetter
    if least:
        style = style._replace(size=style.min_size or style.size)
    return typesetter.width(_words(brush), style) + _SLACK
