"""The `layouts` section, and the built-in layouts."""

from collections.abc import Iterator, Mapping
from functools import cache

from punchboard.core import limits
from punchboard.core.bundled import bundled
from punchboard.core.findings import Fault, Place
from punchboard.core.wording import listed, suggestion
from punchboard.model.layout import CONTAINERS, Element, Layout
from punchboard.reading.context import Context
from punchboard.reading.forms import Form, map_of, mapping, scalar_text
from punchboard.reading.layout_keys import ANY_ELEMENT, ELEMENT_KINDS, LAYOUT
from punchboard.reading.layout_merge import kind_of, merged_layout
from punchboard.reading.nodes import MapNode, Node, is_null
from punchboard.reading.presets import read_bundled


@cache
def built_in_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in bundled("layouts", "faces").glob("*.yaml")))


class Layouts(Mapping[str, Layout]):
    """A game's own layouts, then the built-in ones, which are parsed when first asked for."""

    def __init__(self, section: MapNode, context: Context) -> None:
        self._own = section.entries
        self._context = context
        self._names = dict.fromkeys((*self._own, *built_in_names()))
        self._merged: dict[tuple[str, bool], MapNode] = {}
        self._read: dict[str, Layout] = {}
        for name, node in self._own.items():
            place = section.places.get(name, node.place)
            try:
                self._read[name] = _layout(name, self._node(name, True, ()), place, context)
            except Fault as fault:
                context.findings.add(fault.at(place).finding)
                # An empty stand-in, so that its users do not report it again as unknown.
                self._read[name] = Layout(name, place, (), {}, {})

    def __getitem__(self, name: str) -> Layout:
        if name not in self._read:
            if name not in self._names:
                raise KeyError(name)
            node = self._node(name, False, ())
            self._read[name] = _layout(name, node, node.place, self._context)
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def _node(self, name: str, own: bool, chain: tuple[str, ...]) -> MapNode:
        """A layout's keys, with those that it inherits."""
        if (name, own) in self._merged:
            return self._merged[name, own]
        node = mapping(self._own[name] if own else read_bundled("layouts", "faces", f"{name}.yaml"))
        if extends := node.entries.get("extends"):
            base, chain = scalar_text(extends), (*chain, name)
            limits.NESTING.hold(len(chain), extends.place)
            if base not in self._names:
                hint = suggestion(base, self._names)
                raise Fault("unknown-layout", f"there is no layout '{base}'", extends.place, hint)
            # A game's `unit` may extend the built-in `unit`, and a built-in never sees a game's.
            base_own = own and base in self._own and not (base == name and base in built_in_names())
            if base_own and base in chain:
                raise self._circle(chain[chain.index(base) :])
            node = merged_layout(self._node(base, base_own, chain), node, self._context.findings)
        self._merged[name, own] = node
        return node

    def _circle(self, names: tuple[str, ...]) -> Fault:
        start = names.index(min(names))
        path = " extends ".join((*names[start:], *names[: start + 1]))
        place = mapping(self._own[min(names)]).entries["extends"].place
        return Fault(
            "limit", f"layouts go round in a circle: {path}", place, "remove one `extends`"
        )


def read_layouts(node: Node | None, context: Context) -> Mapping[str, Layout]:
    return Layouts(MapNode({}, {}, Place("")) if node is None else mapping(node), context)


def _layout(name: str, node: MapNode, place: Place, context: Context) -> Layout:
    given = LAYOUT.read(node, context)
    return Layout(
        name,
        place,
        _elements(given["elements"], context) if "elements" in given else (),
        given.get("defaults", {}),
        given.get("with", {}),
        given.get("background"),
        given.get("size"),
        given.get("about", ""),
    )


def _elements(node: Node, context: Context) -> tuple[Element, ...]:
    section, found = mapping(node), []
    for name, entry in section.entries.items():
        try:
            if not is_null(entry):
                found.append(_element(name, entry, section.places.get(name, entry.place), context))
        except Fault as fault:
            context.findings.add(fault.at(entry.place).finding)
    return tuple(found)


def _element(name: str, node: Node, place: Place, context: Context) -> Element:
    keys = mapping(node).entries
    kinds = [key for key in keys if key in ELEMENT_KINDS]
    if len(kinds) > 1:
        message = f"the element '{name}' has both {kinds[0]} and {kinds[1]}"
        raise Fault("bad-value", message, place, "make them two elements, each with its own name")
    if (kind := kind_of(node)) is None:
        if any(key not in ANY_ELEMENT.keys for key in keys):
            ANY_ELEMENT.read(node, context)
        hint = f"give it one of {listed(ELEMENT_KINDS, 'or', 20)}"
        raise Fault("missing-key", f"the element '{name}' does not say what it is", place, hint)
    settings = dict(ELEMENT_KINDS[kind].read(node, context))
    when = settings.pop("when", None)
    if "colour" in settings:
        settings["color"] = settings.pop("colour")
    children = _elements(settings.pop(kind), context) if kind in CONTAINERS else ()
    return Element(name, kind, settings, place, when, children)


LAYOUTS = Form(read_layouts, map_of(LAYOUT.form).schema)
