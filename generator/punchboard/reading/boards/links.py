"""The links that a designer adds to a board, and those that walls take away."""

from collections.abc import Iterator
from itertools import pairwise

from punchboard.core.findings import Fault, Place
from punchboard.core.values import as_text
from punchboard.model.board import Link
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.space_fields import LINK_FIELDS, Fields
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, list_of
from punchboard.reading.keys import Given
from punchboard.reading.nodes import ListNode, MapNode, Node

_HOW = "write [a, b], a longer route such as [a, b, c], or {from: a, to: b}"


def _pairs(node: Node, context: Context) -> tuple[list[tuple[str, str]], Fields]:
    names = list_of(TEXT).read
    if isinstance(node, ListNode) and len(node.items) > 1:
        return list(pairwise(names(node, context))), {}
    rest = dict(node.entries) if isinstance(node, MapNode) else {}
    if "along" in rest:
        pairs = _pairs(rest.pop("along"), context)[0]
    elif "from" in rest and "to" in rest:
        starts, ends = names(rest.pop("from"), context), names(rest.pop("to"), context)
        pairs = [(start, end) for start in starts for end in ends]
    else:
        raise Fault("bad-link", "a link needs a space at each end", node.place, _HOW)
    assert isinstance(node, MapNode)
    return pairs, LINK_FIELDS.read(MapNode(rest, node.places, node.place), context)


def _links(plan: Plan, nodes: tuple[Node, ...], context: Context) -> Iterator[tuple[Link, Place]]:
    for node in nodes:
        try:
            pairs, fields = _pairs(node, context)
        except Fault as fault:
            context.findings.add(fault.at(node.place).finding)
            continue
        for pair in pairs:
            try:
                start, end = (plan.find(name, node.place) for name in pair)
                if start == end or plan.spaces[start].site != plan.spaces[end].site:
                    message = f"'{start}' cannot be linked to '{end}'"
                    hint = "link two different spaces, two corners or two edges"
                    raise Fault("bad-link", message, node.place, hint)
                yield Link(start, end, fields, drawn=True), node.place
            except Fault as fault:
                context.findings.add(fault.finding)


def _ends(link: Link) -> frozenset[str]:
    return frozenset((link.start, link.end))


def change_links(plan: Plan, given: Given, context: Context) -> None:
    """A link between neighbours takes the place of the one that they had."""
    own = {_ends(link) for link in plan.links}
    walls = {}
    for wall, place in _links(plan, given.get("walls", ()), context):
        if _ends(wall) in own:
            walls[_ends(wall)] = (wall.start, wall.end)
        else:
            message = f"'{wall.start}' and '{wall.end}' are not neighbours, so no wall parts them"
            context.findings.error("bad-link", message, place, "name two spaces that touch")
    added: dict[object, Link] = {}
    for link, _ in _links(plan, given.get("links", ()), context):
        link = _with_kind(link, given, given.get("one_way", False))
        way = (link.start, link.end) if link.one_way else _ends(link)
        added[way, as_text(link.fields.get("kind"))] = link
    gone = {*walls, *map(_ends, added.values())}
    kept = (_with_kind(link, given, link.one_way) for link in plan.links if _ends(link) not in gone)
    plan.links = [*kept, *added.values()]
    plan.walls = list(walls.values())


def _with_kind(link: Link, given: Given, one_way: bool) -> Link:
    if not link.drawn:
        return link
    kinds = given.get("link_kinds", {})
    kind = as_text(link.fields.get("kind"))
    fields = {**kinds.get("default", {}), **kinds.get(kind, {}), **link.fields}
    return link._replace(one_way=bool(fields.pop("one_way", one_way)), fields=fields)
