"""One face being drawn: whose it is, where its values came from, and where its faults go."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from punchboard.core.expressions import Template
from punchboard.core.findings import Fault, Place, Severity
from punchboard.core.geometry import Box
from punchboard.core.values import Value
from punchboard.drawing.faces.parts import names_in, templates
from punchboard.drawing.studio import Studio
from punchboard.model.layout import Setting


class Layer(NamedTuple):
    """A name that a layout or component sets. A default only stands in for a blank field."""

    name: str
    setting: Setting
    is_default: bool


class Stock(NamedTuple):
    """What all the faces of one layout and size share. `scale` applies to every typed length."""

    layout: str
    box: Box
    shape: str
    scale: float
    layers: tuple[Layer, ...]


class Sitting:
    """`troubles` counts the faults met, so that nothing faulty is remembered as drawn.

    With no `severity` the face is only a trial, and its faults are not reported.
    """

    __slots__ = (
        "fields",
        "overflowed",
        "place",
        "severity",
        "stock",
        "studio",
        "subject",
        "troubles",
    )

    def __init__(
        self,
        studio: Studio,
        stock: Stock,
        fields: Mapping[str, Value],
        place: Place,
        subject: str,
        severity: Severity | None,
    ) -> None:
        self.studio = studio
        self.stock = stock
        self.fields = fields
        self.place = place
        self.subject = subject
        self.severity = severity
        self.overflowed = False
        self.troubles = 0

    def report(self, fault: Fault) -> None:
        self.troubles += 1
        finding = fault.at(self.place).finding
        self.overflowed |= finding.code == "text-overflow"
        if self.severity:
            self.studio.findings.add(finding._replace(severity=self.severity))

    def origin(self, setting: Setting, layers: int | None = None) -> Place | None:
        """Where a setting's value was typed, or None if it comes from the item."""
        place = next((template.place for template in templates(setting)), None)
        stack = self.stock.layers[:layers]
        for name in sorted(names_in(setting)):
            own = self.fields.get(name, "") != ""
            setters = [
                n for n, layer in enumerate(stack) if layer.name == name and not (own and layer[2])
            ]
            if setters:
                place = self.origin(stack[setters[-1]].setting, setters[-1])
            if place is None or (
                not setters and (own or name == "item_name" or self._is_turn(name))
            ):
                return None
        return place

    def _is_turn(self, name: str) -> bool:
        """Whether `repeat` gave the name, which is then taken to come from the item."""
        return name not in self.studio.game.scope and not name.startswith(("game_", "piece_"))

    def file_place(self, setting: Setting) -> Place:
        """The file that a path is relative to: the one that gave the whole path."""
        if isinstance(setting, Template) and not setting.only_name and setting.place:
            return setting.place
        return self.origin(setting) or self.place

    def blame(self, fault: Fault, setting: Setting, element: str) -> Fault:
        """`fault`, at the item if a field caused it, and else once, where the value was typed."""
        finding = fault.finding
        if place := self.origin(setting):
            fault.finding = finding._replace(place=place)
        else:
            data: dict[str, Any] = {**finding.data, "element": element}
            message = finding.message
            message = message if self.subject in message else f"{self.subject}: {message}"
            fault.finding = finding._replace(message=message, place=self.place, data=data)
        return fault
