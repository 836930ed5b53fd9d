"""Elements compiled for one component: what each reads, and what it has already drawn."""

from collections.abc import Container, Hashable, Iterator, Mapping
from typing import Any

from punchboard.core.expressions import Expression, Scope, Template
from punchboard.core.findings import Fault
from punchboard.core.values import as_text
from punchboard.model.layout import Element, Setting

# Enough for every colour, cost and picture of a deck, without hoarding its unique texts.
_MOST_REMEMBERED = 400
# A name in each face's scope that differs wherever one path could mean two files: the item's own
# file, and those of its fields that were filled in from elsewhere.
SOURCE = "the source of its fields"


class Recent(dict[Hashable, Any]):
    """Results by key, all forgotten once there are too many."""

    def keep(self, key: Hashable, result: Any) -> None:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[key] = result


class Part:
    """An element, with the names that can change it from item to item.

    Whatever is worked out for it is remembered under those names' values, so an element that
    reads none is drawn once and shared by every face.
    """

    __slots__ = (
        "bare",
        "children",
        "element",
        "look",
        "memo",
        "names",
        "reads",
        "settings",
        "steady",
    )

    def __init__(self, element: Element, varying: Container[str] | None) -> None:
        """`varying` is None inside a `repeat`, where any name may change."""
        if "repeat" in element.settings:
            varying = None
        self.element = element
        self.settings = element.settings
        self.children = tuple(Part(child, varying) for child in element.children)
        self.reads = {key: _changing(setting, varying) for key, setting in self.settings.items()}
        look = {name for key, names in self.reads.items() if key != "text" for name in names}
        self.look = tuple(sorted(look))
        inner = (name for child in self.children for name in child.names)
        when = _changing(element.when, varying) if element.when else ()
        if self.reads.get("image"):
            look.add(SOURCE)
        self.names: tuple[str, ...] = tuple(
            sorted({*look, *self.reads.get("text", ()), *when, *inner})
        )
        self.bare = {
            key: name
            for key, setting in self.settings.items()
            if isinstance(setting, Template) and (name := setting.only_name)
        }
        self.steady: dict[str, Any] = {}
        self.memo = Recent()


def templates(setting: Setting) -> Iterator[Template]:
    if isinstance(setting, Template):
        yield setting
    else:
        for entry in setting.values() if isinstance(setting, dict) else setting:
            yield from templates(entry)


def names_in(setting: "Setting | Expression") -> set[str]:
    """The names that a setting reads. A faulty one reads none, and is reported when it is used."""
    try:
        if isinstance(setting, Expression):
            return {setting.source} if setting.source.isidentifier() else set(setting.names)
        return {name for template in templates(setting) for name in template.names}
    except Fault:
        return set()


def _changing(setting: "Setting | Expression", varying: Container[str] | None) -> tuple[str, ...]:
    return tuple(name for name in names_in(setting) if varying is None or name in varying)


def resolved(setting: Setting, scope: Scope) -> Any:
    """A setting with its templates filled in."""
    if isinstance(setting, Template):
        return setting.value(scope)
    if isinstance(setting, dict):
        return {key: resolved(entry, scope) for key, entry in setting.items()}
    return tuple(resolved(entry, scope) for entry in setting)


def signature(names: tuple[str, ...], scope: Scope) -> tuple[Hashable, ...]:
    """The values of `names`, equal only where they also print alike: 1 is not 01."""
    return tuple([v if type(v := scope.get(name)) is str else _frozen(v) for name in names])


def _frozen(value: object) -> Hashable:
    if value is None or type(value) in (int, str):
        return value
    if isinstance(value, tuple | list):
        return (tuple, *map(_frozen, value))
    if isinstance(value, Mapping):
        return (dict, *((key, _frozen(entry)) for key, entry in value.items()))
    return type(value).__name__, as_text(value)
