"""Reads `same_back`: components that nobody may tell apart when face down."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.core.findings import Place
from punchboard.core.wording import suggestion
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, list_of, unread
from punchboard.reading.nodes import ListNode, Node, items_of

SAME_BACK = unread({"type": "array", "items": list_of(TEXT).schema})


def share_backs(node: Node, context: Context) -> None:
    """Read one group of components, or a list of groups."""
    nested = any(isinstance(item, ListNode) for item in items_of(node))
    for group in items_of(node) if nested else (node,):
        share_back(list_of(TEXT).read(group, context), group.place, context)


def share_back(keys: Sequence[str], place: Place, context: Context) -> None:
    """Give the first of a group the others as its own `same_back`. Drawing compares them."""
    components = context.components
    for key in keys:
        if key not in components:
            message, hint = f"there is no component '{key}'", suggestion(key, components)
            context.findings.error("unknown-name", message, place, hint)
    if known := [key for key in keys if key in components]:
        first = components[known[0]]
        own = first.options.get("same_back", ())
        earlier = own if isinstance(own, tuple) else (own,) if type(own) is str else ()
        others = (*earlier, *known[1:]) or True
        components[first.id] = replace(first, options={**first.options, "same_back": others})
