"""Draws the fronts and backs of a component's cards, tiles or counters."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from punchboard.core.expressions import Template
from punchboard.core.findings import Fault
from punchboard.core.values import Value
from punchboard.drawing.faces.face import Stencil, find_layout
from punchboard.drawing.faces.sitting import subject_of
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component, Item
from punchboard.model.layout import Setting

if TYPE_CHECKING:
    from punchboard.drawing.faces.automatic import Automatic

_AUTOMATIC = "automatic"


class FlatFaces:
    """A component's layouts, each compiled once. Keep it to redraw single items quickly."""

    def __init__(self, studio: Studio, component: Component) -> None:
        self._studio = studio
        self._component = component
        self._given = cast("Mapping[str, Setting]", component.options.get("with", {}))
        self._stencils: dict[str, Stencil] = {}
        self._backs: dict[Scene, Scene] = {}
        self._automatic: Automatic | None = None

    def piece(self, index: int, item: Item | None = None) -> Piece:
        """The item at `index`, or an edited `item` with the same field names in its place."""
        component, findings = self._component, self._studio.findings
        item = item or component.items[index]
        label = component.label(item)
        about: dict[str, Value] = {
            "item_name": label,
            "item_number": index + 1,
            "component_name": component.name,
        }
        name = self._layout_name(component.front, item) if component.front else _AUTOMATIC
        if name in ("", _AUTOMATIC) and self._automatic is None:
            from punchboard.drawing.faces.automatic import Automatic

            self._automatic = Automatic(self._studio, component, self._given)
        before = len(findings)
        subject = subject_of(component, label)
        if self._automatic and name in ("", _AUTOMATIC):
            front = self._automatic.draw(item, subject, about)
        else:
            front = self._face(name, component.front, item, subject, about)
        back = None
        if component.back and (name := self._layout_name(component.back, item)):
            back = self._face(name, component.back, item, subject, about)
            back = self._backs.setdefault(back, back)
        if len(findings) > before:
            findings.tag(before, lenient=component.guessed, component=component.id, item=index)
        return Piece(component, item, front, back, item.copies)

    def _layout_name(self, template: Template, item: Item) -> str:
        if template.is_constant:
            return template.source
        try:
            return template.text({**self._studio.game.scope, **item.fields}).strip()
        except Fault as fault:
            self._studio.findings.add(fault.finding)
            return ""

    def _face(
        self, name: str, side: Template | None, item: Item, subject: str, about: dict[str, Value]
    ) -> Scene:
        studio, component = self._studio, self._component
        if name not in self._stencils:
            layout = find_layout(
                studio, name, side.place if side and side.is_constant else item.place
            )
            self._stencils[name] = Stencil(
                studio, layout, component.size, component.shape, item.fields, self._given
            )
        stencil = self._stencils[name]
        return stencil.draw(studio, item.fields, item.place, subject, about)


def draw_flat(studio: Studio, component: Component) -> list[Piece]:
    """A piece for each item that has copies. Equal backs are one `Scene`."""
    faces = FlatFaces(studio, component)
    return [faces.piece(index) for index, item in enumerate(component.items) if item.copies]
