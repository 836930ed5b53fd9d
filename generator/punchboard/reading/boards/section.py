"""Reads the `boards` section: each kind makes its spaces, and the rest is the same for all."""

from collections.abc import Callable
from typing import NamedTuple

from punchboard.core.findings import Fault, Place
from punchboard.core.wording import listed, titled
from punchboard.model.board import Board
from punchboard.reading.boards.board_keys import BOARD
from punchboard.reading.boards.framing import frame
from punchboard.reading.boards.furnishing import complete, furnish
from punchboard.reading.boards.graph import place_graph, plan_graph
from punchboard.reading.boards.hexes import plan_hexes
from punchboard.reading.boards.lattice import plan_lattice
from punchboard.reading.boards.links import change_links
from punchboard.reading.boards.node_shapes import shape_nodes
from punchboard.reading.boards.plan import Plan
from punchboard.reading.boards.regions import plan_regions
from punchboard.reading.boards.ring import plan_rings
from punchboard.reading.boards.sites import add_sites
from punchboard.reading.boards.square import plan_squares
from punchboard.reading.boards.track import plan_track
from punchboard.reading.context import Context
from punchboard.reading.forms import Form, mapping
from punchboard.reading.keys import Given
from punchboard.reading.nodes import Node


class Grid(NamedTuple):
    """A kind of board. `keys` are those that not every kind takes.

    Spaces that stand apart have a `shape`, and get their outlines once their fields are known.
    """

    plan: Callable[[Plan, Given, Context], None]
    cell: float
    keys: tuple[str, ...]
    shape: str = ""
    place: Callable[[Plan, Given], None] | None = None


_MAP = ("map", "legend")
_ROWS = (*_MAP, "rows", "columns")
_APART = ("spacing", "shape", "one_way")
GRIDS = {
    "square": Grid(plan_squares, 30, (*_ROWS, "diagonal", "sites")),
    "hex": Grid(plan_hexes, 30, (*_ROWS, "side", "top", "sites")),
    "track": Grid(
        plan_track, 20, (*_MAP, *_APART, "columns", "length", "first", "loop"), "rounded"
    ),
    "ring": Grid(plan_rings, 30, ("rings", "hole")),
    "graph": Grid(plan_graph, 24, ("map", *_APART), "circle", place_graph),
    "regions": Grid(plan_regions, 20, _MAP),
    "lattice": Grid(plan_lattice, 16, (*_ROWS, *_APART[:2], "diagonal", "directions"), "circle"),
}
# With no `grid`, the first of these keys that is given says which kind is meant.
_TELLING = {"rings": "ring", "side": "hex", "top": "hex", "length": "track"}
_TELLING |= {"directions": "lattice", "map": "square", "rows": "square"}


def _grid_name(given: Given, context: Context) -> str:
    name: str = given.get("grid") or next((g for k, g in _TELLING.items() if k in given), "graph")
    for key in list(given):
        takers = [other for other, grid in GRIDS.items() if key in grid.keys]
        if takers and name not in takers:
            message = f"`{key}` means nothing on a {name} board"
            hint = f"remove it, or make the grid {listed(takers, 'or')}"
            context.findings.error("unknown-key", message, given.place(key), hint)
            del given[key]
    return name


def _board(id: str, node: Node, place: Place, context: Context) -> Board | None:
    given = BOARD.read(node, context)
    unread = {key for key in given.node.entries if key in BOARD.keys and key not in given}
    if unread & {"grid", "rows", "columns", "side", "length"}:
        return None  # Already reported, and without it the board has no shape.
    given.record_assumed(id, context)
    name = _grid_name(given, context)
    grid = GRIDS[name]
    plan = Plan(id, given.get("cell", grid.cell))
    grid.plan(plan, given, context)
    if not plan.spaces:
        raise Fault("bad-board", f"{id} has no spaces", place, "add `spaces`, or a `map`")
    if "sites" in given:
        add_sites(plan, [site.removesuffix("s") for site in given["sites"]])
    furnish(plan, given, context)
    change_links(plan, given, context)
    if grid.place:
        grid.place(plan, given)
    if grid.shape:
        shape_nodes(plan, given.get("shape", grid.shape), context.findings)
    complete(plan, given, context)
    size, look = frame(plan, name, given, context)
    return Board(
        id,
        given.get("name") or titled(id),
        name,
        size,
        plan.spaces,
        tuple(plan.links),
        place,
        cell=plan.cell,
        cell_stated="cell" in given,
        look=look,
        areas=tuple(plan.areas),
        walls=tuple(plan.walls),
        printed=given.get("print", True),
        connected=given.get("connected"),
        stated_total=given.get("total"),
        total_place=given.place("total"),
        holds=tuple((one, given.place("holds")) for one in given.get("holds", ())),
    )


def _boards(node: Node, context: Context) -> dict[str, Board]:
    section, boards = mapping(node), {}
    for id, entry in section.entries.items():
        try:
            if board := _board(id, entry, section.places[id], context):
                boards[id] = board
        except Fault as fault:
            context.findings.add(fault.at(section.places[id]).finding)
    return boards


BOARDS = Form(_boards, {"type": ["object", "null"], "additionalProperties": BOARD.schema})
