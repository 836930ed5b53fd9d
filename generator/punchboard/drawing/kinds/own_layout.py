"""Draws a game's own layout on one panel of a die or a box."""

from collections.abc import Mapping
from typing import cast

from punchboard.core.expressions import Template
from punchboard.core.values import Value
from punchboard.drawing.faces.face import draw_face
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component, Item
from punchboard.model.layout import Setting


def draw_panel(
    studio: Studio,
    component: Component,
    item: Item,
    layout: Template,
    fields: Mapping[str, Value],
    size: tuple[float, float],
    shape: str = "rect",
) -> Scene:
    name = layout.text({**studio.game.scope, **fields}).strip()
    given = cast("Mapping[str, Setting] | None", component.options.get("with"))
    subject = f"'{fields.get('face', component.label(item))}' in {component.id}"
    return draw_face(
        studio, name, fields, size, shape, item.place, subject, given=given, named_at=layout.place
    )
