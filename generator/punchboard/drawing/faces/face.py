"""Compiles a layout for one size of piece, and draws faces with it."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from punchboard.core.expressions import Template
from punchboard.core.filenames import PICTURE_ENDINGS
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Box
from punchboard.core.values import Value, as_text
from punchboard.core.wording import spans, suggestion
from punchboard.drawing.faces import paints
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.elements import draw_element
from punchboard.drawing.faces.parts import SOURCE, Part, names_in, resolved
from punchboard.drawing.faces.presence import present
from punchboard.drawing.faces.silhouette import silhouette
from punchboard.drawing.faces.sitting import Layer, Sitting, Stock
from punchboard.drawing.scene import Mark, Paint, Scene
from punchboard.drawing.studio import Studio
from punchboard.model.game import About
from punchboard.model.layout import Element, Layout, Setting

_OF_THE_ITEM = ("item_name", "item_number", "component_name")
_STENCILS: "WeakKeyDictionary[Studio, dict[Hashable, Stencil]]" = WeakKeyDictionary()


class Stencil:
    """A layout compiled for one size and one set of field names. Use it with one studio only."""

    def __init__(
        self,
        studio: Studio,
        layout: Layout,
        size: tuple[float, float],
        shape: str,
        fields: Collection[str],
        given: Mapping[str, Setting],
    ) -> None:
        about, box = studio.game.about, Box(0.0, 0.0, *size)
        scale = min(size[0] / layout.size[0], size[1] / layout.size[1]) if layout.size else 1.0
        layers = _layers(layout, given)
        self._stock = Stock(layout.name, box, shape, scale, layers)
        self._cut = None if shape in ("rect", "square") else silhouette(shape, box)
        self._scope = {
            **studio.game.scope,
            "game_name": about.name,
            "game_colour": about.colour,
            "game_tagline": about.tagline,
            "game_designer": about.designer,
            "game_players": player_range(about),
            "game_time": about.time,
            "game_age": about.age,
            "game_version": about.version,
            "piece_shape": shape,
            "piece_width": size[0] / scale,
            "piece_height": size[1] / scale,
        }
        varying = {*fields, *_OF_THE_ITEM}
        self._layers: list[Layer] = []
        for layer in layers:
            steady = layer.name not in varying and varying.isdisjoint(names_in(layer.setting))
            if steady and not any(layer.name in names_in(e.setting) for e in self._layers):
                try:
                    self._scope[layer.name] = resolved(layer.setting, self._scope)
                    continue
                except Fault:
                    pass  # it is reported when the first face is drawn
            varying.add(layer.name)
            self._layers.append(layer)
        self._parts = tuple(Part(element, varying) for element in layout.elements)
        self._ground = _ground(layout, varying)

    def draw(
        self,
        studio: Studio,
        fields: Mapping[str, Value],
        place: Place,
        subject: str,
        about_item: Mapping[str, Value],
    ) -> Scene:
        return self._draw(Sitting(studio, self._stock, fields, place, subject), about_item)

    def fits(self, studio: Studio, fields: Mapping[str, Value], place: Place, subject: str) -> bool:
        """Whether all the text of a face would fit. No overflow is reported."""
        sitting = Sitting(studio, self._stock, fields, place, subject, trial=True)
        self._draw(sitting, dict.fromkeys(_OF_THE_ITEM, ""))
        return not sitting.overflowed

    def _draw(self, sitting: Sitting, about_item: Mapping[str, Value]) -> Scene:
        fields = sitting.fields
        scope = {**self._scope, **about_item, **fields}
        scope[SOURCE] = sitting.place.file
        for name, setting, is_default in self._layers:
            if not is_default or fields.get(name, "") == "":
                if name in fields:
                    scope[SOURCE] += f" {name}"
                try:
                    scope[name] = resolved(setting, scope)
                except Fault as fault:
                    sitting.report(fault)
                    scope[name] = ""
        box = self._stock.box
        marks: list[Mark] = []
        background = (
            _background(Brush(self._ground, sitting, scope), marks) if self._ground else None
        )
        for brush in present(self._parts, sitting, scope):
            marks += draw_element(brush, box)
        return Scene(box.width, box.height, tuple(marks), background, self._cut)


def player_range(about: About) -> str:
    return spans(about.player_counts).replace("-", "–")


def _layers(layout: Layout, given: Mapping[str, Setting]) -> tuple[Layer, ...]:
    """Defaults, then what is given. A default that reads a given name is worked out again."""
    settable = {*layout.defaults, *layout.given, *given}
    # What a component sets outright goes first, so that the layout's own names can read it.
    first = {n: Layer(n, s, False) for n, s in given.items() if settable.isdisjoint(names_in(s))}
    waiting = {name: setting for name, setting in layout.defaults.items() if name not in first}
    defaults = []

    def settle(name: str) -> None:
        """A default comes after those that it reads, in whatever order they were typed."""
        if name in waiting:
            setting = waiting.pop(name)
            for other in sorted(names_in(setting)):
                settle(other)
            defaults.append(Layer(name, setting, True))

    for name in layout.defaults:
        settle(name)
    layers = [Layer(n, s, False) for n, s in {**layout.given, **given}.items() if n not in first]
    changed = {layer.name for layer in layers}
    for layer in defaults:
        if layer.name not in changed and not changed.isdisjoint(names_in(layer.setting)):
            changed.add(layer.name)
            layers.append(layer)
    return (*first.values(), *defaults, *layers)


def _ground(layout: Layout, varying: Collection[str]) -> Part | None:
    """The background, as a picture element that also has a fill."""
    if (setting := layout.background) is None:
        return None
    settings = {"image": setting, "fill": setting, "fit": Template("cover")}
    if isinstance(setting, dict) and "image" in setting:
        settings = {"fit": Template("cover"), **setting}
    return Part(Element("background", "image", settings, layout.place), varying)


def _background(brush: Brush, marks: list[Mark]) -> Paint | None:
    """The paint behind a face. A picture goes into `marks` instead."""
    box, settings = brush.sitting.stock.box, brush.part.settings
    try:
        if settings.get("fill") is not settings["image"]:
            marks += draw_element(brush, box)
            return brush.fill(box)
        value: Any = resolved(settings["fill"], brush.scope)
        if as_text(value).lower().endswith(PICTURE_ENDINGS):
            marks += draw_element(brush, box)
            return None
        try:
            return None if value == "" else paints.paint(value, box)
        except Fault as fault:
            raise brush.blame(fault, "fill") from None
    except Fault as fault:
        brush.sitting.report(fault)
        return None


def find_layout(studio: Studio, name: str, named_at: Place | None) -> Layout:
    """The layout called `name`. An unknown one is reported, and stands as a blank face."""
    layouts = studio.game.layouts
    if name in layouts:
        return layouts[name]
    hint = suggestion(name, layouts)
    if name.lower().endswith(PICTURE_ENDINGS):
        hint = f"to print a picture, write `layouts: {{mine: {{background: {name}}}}}` and use mine"
    studio.findings.error("unknown-layout", f"there is no layout '{name}'", named_at, hint)
    return Layout(name, named_at or studio.game.place, (), {}, {})


def draw_face(
    studio: Studio,
    layout_name: str,
    fields: Mapping[str, Value],
    size: tuple[float, float],
    shape: str,
    place: Place,
    subject: str,
    *,
    given: Mapping[str, Setting] | None = None,
    named_at: Place | None = None,
) -> Scene:
    """Any named layout at any size. `given` is a component's `with`. Faults go to the studio."""
    stencils = _STENCILS.setdefault(studio, {})
    key = (layout_name, tuple(size), shape, tuple(fields), repr(given))
    if key not in stencils:
        layout = find_layout(studio, layout_name, named_at or place)
        stencils[key] = Stencil(studio, layout, size, shape, fields, given or {})
    name = fields.get("name", fields.get("title", ""))
    about_item = {"item_name": name, "item_number": 1, "component_name": ""}
    return stencils[key].draw(studio, fields, place, subject, about_item)
