"""`extends`: lays one layout's keys and elements over another's."""

from punchboard.core.findings import Findings
from punchboard.core.wording import suggestion
from punchboard.model.layout import CONTAINERS
from punchboard.reading.layout_keys import ELEMENT_KINDS
from punchboard.reading.nodes import MapNode, Node, ScalarNode, is_null


def kind_of(element: Node | None) -> str | None:
    """The key that says what an element is."""
    keys = element.entries if isinstance(element, MapNode) else ()
    return next((key for key in keys if key in ELEMENT_KINDS), None)


def merged_layout(base: MapNode, own: MapNode, findings: Findings) -> MapNode:
    entries = _overlaid(base, own).entries
    for key in ("defaults", "with", "elements"):
        old, new = base.entries.get(key), own.entries.get(key)
        if isinstance(old, MapNode) and isinstance(new, MapNode):
            entries[key] = (
                _elements(old, new, findings) if key == "elements" else _overlaid(old, new)
            )
    return MapNode(entries, {**base.places, **own.places}, own.place)


def _overlaid(base: MapNode, own: MapNode) -> MapNode:
    entries = {**base.entries, **own.entries}
    for key, entry in own.entries.items():
        if is_null(entry) and key in base.entries:
            del entries[key]
    return MapNode(entries, {**base.places, **own.places}, own.place)


def _children(element: Node) -> MapNode | None:
    if isinstance(element, MapNode) and (kind := kind_of(element)) in CONTAINERS:
        children = element.entries[kind]
        return children if isinstance(children, MapNode) else None
    return None


def _copy(elements: MapNode) -> MapNode:
    """A copy that can be edited at any depth, since a base is shared."""
    entries = dict(elements.entries)
    for name, element in entries.items():
        if isinstance(element, MapNode) and (children := _children(element)):
            keys = {**element.entries, str(kind_of(element)): _copy(children)}
            entries[name] = MapNode(keys, element.places, element.place)
    return MapNode(entries, dict(elements.places), elements.place)


def _homes(elements: MapNode) -> dict[str, MapNode]:
    """The set of elements that holds each name. The shallowest wins."""
    homes: dict[str, MapNode] = {}
    levels = [elements]
    for level in levels:
        for name, element in level.entries.items():
            homes.setdefault(name, level)
            if children := _children(element):
                levels.append(children)
    return homes


def _elements(base: MapNode, own: MapNode, findings: Findings) -> MapNode:
    result = _copy(base)
    inherited = _homes(result)
    for name, element in own.entries.items():
        place = own.places.get(name, element.place)
        home = _homes(result).get(name, result) if name in inherited else result
        old = home.entries.get(name)
        if old is None and kind_of(element) is None and name not in inherited:
            message = f"the layout that this extends has no element '{name}'"
            new = "a new element needs text, shape, image or the like"
            hint = f"{suggestion(name, inherited)} ({new})"
            findings.error("unknown-name", message, place, hint)
        elif is_null(element):
            home.entries.pop(name, None)
        else:
            home.entries[name] = _element(old, element, findings)
            home.places[name] = place
            _move(name, element, home, result, findings)
    return result


def _element(base: Node | None, own: Node, findings: Findings) -> Node:
    if not isinstance(base, MapNode) or not isinstance(own, MapNode):
        return own
    kind = kind_of(own)
    if kind and kind != kind_of(base):
        kept = {key: node for key, node in base.entries.items() if key in ELEMENT_KINDS[kind].keys}
        base = MapNode(kept, base.places, base.place)
    result = _overlaid(base, own)
    if kind and (old := _children(base)) and (new := _children(own)):
        result.entries[kind] = _elements(old, new, findings)
    return result


def _move(name: str, element: Node, home: MapNode, top: MapNode, findings: Findings) -> None:
    """Put an element next to the one that its `before` or `after` names, however deep that is."""
    for offset, key in enumerate(("before", "after")):
        target = element.entries.get(key) if isinstance(element, MapNode) else None
        if not isinstance(target, ScalarNode):
            continue
        others = {other: node for other, node in home.entries.items() if other != name}
        moved, order = home.entries[name], dict(home.entries)
        _refill(home, others)
        homes = _homes(top)
        if target.text not in homes:
            _refill(home, order)
            message = f"there is no element '{target.text}' to go {key}"
            findings.error("unknown-name", message, target.place, suggestion(target.text, homes))
            return
        siblings = list(homes[target.text].entries.items())
        siblings.insert([other for other, _ in siblings].index(target.text) + offset, (name, moved))
        _refill(homes[target.text], dict(siblings))
        return


def _refill(elements: MapNode, entries: dict[str, Node]) -> None:
    elements.entries.clear()
    elements.entries.update(entries)
