"""Reads `each`: every combination of the listed values of some fields."""

import math
from collections.abc import Mapping
from itertools import product
from typing import Any

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.reading.context import Context
from punchboard.reading.field_names import key_field
from punchboard.reading.forms import VALUE, Form, mapping
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, is_null, items_of
from punchboard.reading.ranges import spelt_range
from punchboard.reading.sketches import Sketch, is_templated, sketch_of


def _choices(node: Node, context: Context) -> list[Any]:
    """The values that a list, a range such as `1-13` or a template stands for."""
    if isinstance(node, ListNode):
        found: list[Any] = []
        for item in node.items:
            quoted = isinstance(item, ScalarNode) and not item.plain and not is_templated(item)
            spreads = isinstance(item, ScalarNode) and not quoted and not item.is_null
            found += _choices(item, context) if spreads else [VALUE.read(item, context)]
            limits.COMBINATIONS.hold(len(found), node.place)
        return found
    if is_null(node):
        return []
    value = VALUE.read(node, context)
    if isinstance(value, str) and (numbers := spelt_range(value)):
        limits.COMBINATIONS.hold(len(numbers), node.place)
        return list(numbers)
    return list(value) if isinstance(value, tuple) else [value]


def _axis(field: str, node: Node, context: Context) -> list[Sketch]:
    """What each value of one field brings to an item."""
    if isinstance(node, MapNode):
        return [
            sketch_of(entry, {field: key}, node.places[key]) for key, entry in node.entries.items()
        ]
    sketches = []
    for entry in items_of(node):
        if isinstance(entry, MapNode):
            sketches.append(sketch_of(entry))
            continue
        alone = entry if entry is node else ListNode((entry,), entry.place)
        for value in _choices(alone, context):
            fields = dict(value) if isinstance(value, Mapping) else {field: value}
            fields.pop("count", None)
            sketches.append(Sketch(fields, (), entry.place))
        limits.COMBINATIONS.hold(len(sketches), node.place)
    return sketches


def combinations(node: Node, base: Sketch, context: Context) -> list[Sketch]:
    """`base` once for each combination. The first field changes slowest. Raises `Fault`."""
    axes, size = [], 1
    for key, entry in mapping(node).entries.items():
        if key == "count" or is_null(entry):
            hint = "list the values of a field, such as `rank: [1, 2]`; put `count` beside `each`"
            raise Fault("bad-value", f"'{key}' gives `each` nothing to combine", entry.place, hint)
        axes.append(_axis(key_field(key), entry, context))
        size = math.prod(map(len, axes))
        limits.COMBINATIONS.hold(size, node.place)
    limits.CELLS.hold(size * (len(axes) + len(base.fields)), node.place)
    sketches = []
    for parts in product(*axes):
        fields, counts = dict(base.fields), base.counts
        for part in parts:
            fields.update(part.fields)
            counts += part.counts
        sketches.append(Sketch(fields, counts, base.place))
    return sketches


def repeated(rows: list[Sketch], node: Node, context: Context) -> list[Sketch]:
    """All of `rows`, once for each combination. Raises `Fault`."""
    sets = combinations(node, Sketch({}, (), node.place), context)
    limits.COMBINATIONS.hold(len(sets) * len(rows), node.place)
    limits.CELLS.hold(len(sets) * sum(len(row.fields) for row in rows), node.place)
    return [
        Sketch({**row.fields, **own.fields}, row.counts + own.counts, row.place)
        for own in sets
        for row in rows
    ]


CHOICES = Form(_choices, {})
