"""The corners and edges of a grid, as places where pieces stand."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import combinations

from punchboard.core.geometry import Point
from punchboard.model.board import Link, Space
from punchboard.model.board_shapes import between, sides, snapped
from punchboard.reading.boards.plan import Plan

_COMPASS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")


@dataclass
class _Site:
    """`names` has one name from each cell that it touches. The first is its id."""

    sort: str
    centre: Point
    outline: tuple[Point, ...]
    names: list[str] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    others: "list[_Site]" = field(default_factory=list)

    @property
    def rim(self) -> bool:
        return len(self.cells) < 2 if self.sort == "edge" else any(e.rim for e in self.others)


def _meet(sites: dict[tuple[int, int], _Site], new: _Site, cell: Space) -> _Site:
    site = sites.setdefault(snapped(new.centre), new)
    angle = math.atan2(site.centre[1] - cell.centre[1], site.centre[0] - cell.centre[0])
    site.names.append(f"{cell.id}-{site.sort}-{_COMPASS[round(angle / math.tau * 8) % 8]}")
    site.cells.append(cell.id)
    return site


def add_sites(plan: Plan, wanted: Collection[str]) -> None:
    """Corners link along edges, and edges link at corners. `wanted` holds `corner` or `edge`."""
    corners: dict[tuple[int, int], _Site] = {}
    edges: dict[tuple[int, int], _Site] = {}
    for cell in plan.spaces.values():
        for point in cell.outline:
            _meet(corners, _Site("corner", point, ()), cell)
        for ends in sides(cell.outline):
            edge = _meet(edges, _Site("edge", between(*ends), ends), cell)
            if not edge.others:
                edge.others = [corners[snapped(end)] for end in ends]
                for corner in edge.others:
                    corner.others.append(edge)
    for site in (*corners.values(), *edges.values()):
        others = [other.names[0] for other in site.others if other.sort in wanted]
        plan.links += (Link(*pair, {}) for pair in combinations(others, 2))
        if site.sort in wanted:
            _add(plan, site, others)


def _add(plan: Plan, site: _Site, others: list[str]) -> None:
    id, *aliases = site.names
    if len(site.cells) > (2 if site.sort == "corner" else 1):
        aliases.append("/".join(site.cells))
    plan.spaces[id] = Space(
        id,
        {"id": id, "site": site.sort, "rim": site.rim},
        site.centre,
        site.outline,
        plan.spaces[site.cells[0]].place,
        site.sort,
        (*site.cells, *others),
        aliases=tuple(aliases),
    )
    for cell in site.cells:
        plan.spaces[cell] = plan.spaces[cell]._replace(touches=(*plan.spaces[cell].touches, id))
