"""An element's settings, worked out for one item."""

from collections.abc import Callable
from typing import Any, TypeVar

from punchboard.core.colours import BLACK, Colour
from punchboard.core.expressions import Scope, Template
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.values import as_text
from punchboard.core.wording import suggestion
from punchboard.drawing.faces import amounts, paints
from punchboard.drawing.faces.parts import Part, resolved, signature
from punchboard.drawing.faces.sitting import Sitting, Turn
from punchboard.drawing.scene import Paint, Stroke

Found = TypeVar("Found")
Default = TypeVar("Default")


class Brush:
    """Reads settings. A blank one counts as absent, and a faulty one raises a located `Fault`."""

    __slots__ = ("flow", "key", "most_size", "part", "scope", "sitting", "turn")

    def __init__(
        self, part: Part, sitting: Sitting, scope: Scope, turn: Turn | None = None
    ) -> None:
        self.turn = turn
        self.part = part
        self.sitting = sitting
        self.scope = scope
        self.most_size: float | None = None
        self.flow: list[Brush] | None = None
        self.key = signature(part.names, scope) if part.names else ()

    def get(self, key: str, read: Callable[[Any], Found], default: Default) -> Found | Default:
        part = self.part
        if key not in part.settings:
            return default
        if key in part.steady:
            steady: Found = part.steady[key]
            return steady
        value = resolved(part.settings[key], self.scope)
        if value is None or value == "":
            return default
        try:
            found = read(value)
        except Fault as fault:
            raise self.blame(fault, key) from None
        if not part.reads[key]:
            part.steady[key] = found
        return found

    def blame(self, fault: Fault, key: str) -> Fault:
        element = self.part.element
        if key not in element.settings:
            return fault.at(element.place)
        return self.sitting.blame(fault, element.settings[key], self.turn, element.name)

    def text(self, key: str) -> str:
        if (name := self.part.bare.get(key)) and type(text := self.scope.get(name)) is str:
            return text
        setting = self.part.settings.get(key)
        if isinstance(setting, Template):
            return setting.text(self.scope)
        return "" if setting is None else as_text(resolved(setting, self.scope))

    def length(self, key: str, default: float = 0.0) -> float:
        return self.get(key, amounts.extent, default) * self.sitting.stock.scale

    def ink(self, default: Colour = BLACK) -> Colour:
        return self.get("color", paints.colour, default) or default

    def fill(self, box: Box, default: Paint | None = None) -> Paint | None:
        value = self.get("fill", lambda value: value, None)
        try:
            return default if value is None else paints.paint(value, box)
        except Fault as fault:
            raise self.blame(fault, "fill") from None

    def stroke(self, default: Colour | None = None) -> Stroke | None:
        colour = self.get("stroke", paints.colour, default)
        if colour is None or not (width := self.length("stroke_width", 0.3)):
            return None
        scale = self.sitting.stock.scale
        dash = tuple(length * scale for length in self.get("dash", amounts.extents, ()))
        # Thinner than this is a hairline to a printer, which scaling down must not cause.
        width = max(width, min(width / scale, 0.15))
        return Stroke(colour, width, dash if any(dash) else (), join="round")

    def icon_name(self, key: str) -> str:
        """The icon that a setting names, or "" if it is blank."""
        name, album = self.text(key).strip().strip(":"), self.sitting.studio.album
        if name in ("", "none") or album.has_icon(name):
            return "" if name == "none" else name
        if album.has_icon(name.lower()):
            return name.lower()
        hint = suggestion(name, album.icon_names)
        raise self.blame(Fault("unknown-icon", f"there is no icon '{name}'", hint=hint), key)
