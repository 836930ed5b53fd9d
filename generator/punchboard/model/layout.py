"""Layouts: how a face is drawn from an item's fields."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from punchboard.core.expressions import Expression, Template
from punchboard.core.findings import Place

Setting: TypeAlias = "Template | list[Setting] | dict[str, Setting]"
"""A key's value as typed. Any part of it may be a template, worked out for each item."""

CONTAINERS = ("row", "column", "grid", "group")


class Element(NamedTuple):
    """One thing on a face. `kind` is the key that says what it is: `text`, `shape`, `row`…"""

    name: str
    kind: str
    settings: Mapping[str, Setting]
    place: Place
    when: Expression | None = None
    children: "tuple[Element, ...]" = ()


class Layout(NamedTuple):
    """A layout, with whatever it extends merged in.

    `size` is the size that it was designed at, if it scales. `defaults` stand in for fields that
    are absent or blank, and `given` replaces fields.
    """

    name: str
    place: Place
    elements: tuple[Element, ...]
    defaults: Mapping[str, Setting]
    given: Mapping[str, Setting]
    background: "Setting | None" = None
    size: tuple[float, float] | None = None
    about: str = ""
