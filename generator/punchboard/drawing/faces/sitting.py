"""One face being drawn: whose it is, where its values came from, and where its faults go."""

from collections.abc import Mapping
from typing import NamedTuple

from punchboard.core.expressions import Template
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Box
from punchboard.core.values import Value
from punchboard.drawing.faces.parts import names_in, templates
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component
from punchboard.model.layout import Setting

BUILT_IN = "(built in)"  # how the name of a shipped file starts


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


class Turn(NamedTuple):
    """The `repeat` that an element is inside, and the one outside that."""

    setting: Setting
    outer: "Turn | None"


def subject_of(component: Component, label: str) -> str:
    """How findings name an item."""
    return f"'{' '.join(label[:60].split())}' in {component.id}"


class Sitting:
    """`troubles` counts the faults met, so that nothing faulty is remembered as drawn.

    The faults of a `trial` are not reported.
    """

    __slots__ = (
        "fields",
        "overflowed",
        "place",
        "stock",
        "studio",
        "subject",
        "trial",
        "troubles",
        "turns",
    )

    def __init__(
        self,
        studio: Studio,
        stock: Stock,
        fields: Mapping[str, Value],
        place: Place,
        subject: str,
        trial: bool = False,
    ) -> None:
        self.studio = studio
        self.stock = stock
        self.fields = fields
        self.place = place
        self.subject = subject
        self.trial = trial
        self.overflowed = False
        self.troubles = 0
        self.turns = 0

    def report(self, fault: Fault) -> None:
        self.troubles += 1
        finding = fault.at(self.place).finding
        self.overflowed |= finding.code == "text-overflow"
        if not self.trial:
            self.studio.findings.add(finding)

    def origin(
        self, setting: Setting, turn: Turn | None, layers: int | None = None
    ) -> Place | None:
        """Where a setting's value was typed, or None if it comes from the item."""
        place = next((template.place for template in templates(setting)), None)
        stack = self.stock.layers[:layers]
        for name in sorted(names_in(setting)):
            own = self.fields.get(name, "") != ""
            setters = [
                index
                for index, layer in enumerate(stack)
                if layer.name == name and not (own and layer.is_default)
            ]
            if setters:
                place = self.origin(stack[setters[-1]].setting, None, setters[-1])
            elif name in self.fields or name in ("item_name", "item_number"):
                return None
            elif turn and name not in self.studio.game.scope:
                place = self.origin(turn.setting, turn.outer)
            if place is None:
                return None
        return place

    def file_place(self, setting: Setting, turn: Turn | None) -> Place:
        """The file that a path is relative to: the one that gave the whole path."""
        if isinstance(setting, Template) and not setting.only_name and setting.place:
            return setting.place
        return self.origin(setting, turn) or self.place

    def blame(self, fault: Fault, setting: Setting, turn: Turn | None, element: str) -> Fault:
        """`fault`, at the item if a field caused it, and else once, where the value was typed."""
        finding, place = fault.finding, self.origin(setting, turn)
        if place and place.file.startswith(BUILT_IN):
            place = None  # the designer cannot edit it there
        if place is None and self.subject not in finding.message:
            finding = finding._replace(message=f"{self.subject}: {finding.message}")
        data = {**finding.data, "element": element}
        fault.finding = finding._replace(place=place or self.place, data=data)
        return fault
