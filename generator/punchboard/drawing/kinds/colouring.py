"""The colour that an item asks for, on the pieces that Punchboard designs itself."""

from collections.abc import Mapping

from punchboard.core.colours import Colour
from punchboard.core.findings import Fault, Place
from punchboard.core.values import Value
from punchboard.drawing.faces.paints import colour


def own_colour(fields: Mapping[str, Value], place: Place) -> Colour | None:
    named = fields.get("colour") or fields.get("color")
    try:
        return colour(named) if named else None
    except Fault as fault:
        raise fault.at(place) from None
