"""The colours of low ink: tints for what is broad, and what can be read on them."""

from punchboard.core.colours import WHITE, Colour
from punchboard.drawing.scene import Gradient, Paint
from punchboard.drawing.shades import darkened

# The share of its ink that a broad fill keeps.
_TINT = 0.13
# A pale fill keeps this much ink, as long as that is no more than this share of what it had.
_FAINTEST, _PALE_TINT = 0.06, 0.28
_CREAM = 0.1
# Colours whose channels differ by no more than this are a pattern, not a picture.
SUBTLE = 0.24


def _tint(colour: Colour) -> Colour:
    """A pale colour keeps a larger share, or two pale fills would both be white. Cream does not."""
    ink = 1 - sum(colour[:3]) / 3
    kept = max(_TINT, min(_PALE_TINT, _FAINTEST / ink)) if ink > _CREAM else _TINT
    return colour.mixed(WHITE, 1 - kept)


def tinted(paint: Paint) -> Paint:
    if isinstance(paint, Gradient):
        return paint._replace(stops=tuple((at, _tint(c)) for at, c in paint.stops))
    return _tint(paint)


def mean_colour(paint: Paint) -> Colour:
    return (
        paint.stops[0][1].mixed(paint.stops[-1][1], 0.5) if isinstance(paint, Gradient) else paint
    )


def darker(colour: Colour, most: float) -> Colour:
    return darkened(colour, most, 0.15)


def is_hued(colour: Colour) -> bool:
    return max(colour[:3]) - min(colour[:3]) > 0.3


def legible(colour: Colour, under: Colour | None) -> Colour:
    """What stood out by being lighter than its ground now has to be darker."""
    if under is None or colour.luminance <= under.luminance:
        return colour
    return darker(colour if is_hued(colour) else under, 0.08)._replace(alpha=colour.alpha)


def difference(one: Colour, other: Colour) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True)) * one.alpha


def detail(colour: Colour, under: Colour | None) -> Colour:
    """A line or a small shape. One that was a faint pattern on its ground stays faint."""
    if under is not None and (apart := difference(colour, under)) <= SUBTLE:
        return _tint(under).mixed(darker(under, 0.08), apart * 0.8)
    return legible(colour, under)
