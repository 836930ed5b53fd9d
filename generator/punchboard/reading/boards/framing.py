"""Finds room round the spaces for the title, the key and the notes, and so the board's size."""

import math
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.values import Answer, as_text
from punchboard.core.wording import titled
from punchboard.model.board_look import Look, Named
from punchboard.reading.boards.footer import Footer, plan_footer
from punchboard.reading.boards.plan import Plan
from punchboard.reading.context import Context
from punchboard.reading.keys import Given

_LETTERED = ("square", "lattice")
# A board with one of these ids is simply the game's board, and carries its name.
_NAMELESS = ("board", "main", "map")
_NARROWEST = 70.0


class _Room(NamedTuple):
    """What surrounds the spaces: `margin` on every side, then `head` above and `foot` below."""

    margin: float
    head: float
    foot: Footer


def _coordinates(grid: str, given: Given) -> str:
    usual = "edge" if grid in _LETTERED else "inside"
    asked = given.get("coordinates", "true" if grid in (*_LETTERED, "hex") else "false")
    if asked == "edge" and grid not in _LETTERED:
        return "inside"
    return {"true": usual, "false": "none"}.get(asked, asked) or usual


def _title(plan: Plan, given: Given, context: Context) -> str:
    title = given.get("title", True)
    if isinstance(title, Answer | bool):
        usual = context.about.name if plan.id in _NAMELESS else titled(plan.id)
        return (given.get("name") or usual) if title else ""
    return as_text(title)


def frame(
    plan: Plan, grid: str, given: Given, context: Context
) -> tuple[tuple[float, float], Look]:
    """Move the plan's spaces to where they are printed. Gives the board's size and look."""
    bounds, title, coordinates = (
        plan.bounds,
        _title(plan, given, context),
        _coordinates(grid, given),
    )
    extent = given.get("size", (bounds.width + 25, bounds.height + 50))
    unit = max(0.85, min(2.0, math.sqrt(extent[0] * extent[1]) / 240))
    margin = max(0.0, given.get("margin", (14 if coordinates == "edge" else 11) * unit))
    if plan.areas and "margin" not in given:
        margin += 2 * unit
    head = (12 + 6 * ("text" in given)) * unit if title else 0.0
    width = given["size"][0] if "size" in given else bounds.width + 2 * margin
    if "size" not in given and title:
        width = max(width, _NARROWEST)
    room = _Room(margin, head, plan_footer(plan, given, width, unit))
    if "size" in given:
        size = given["size"]
        room = _fit(plan, given, room, context)
    else:
        size = (width, bounds.height + 2 * margin + head + room.foot.height)
        hint = f"the board comes to {size[0]:,.0f} × {size[1]:,.0f} mm; make `cell` smaller"
        limits.LENGTH._replace(hint=hint).hold(max(size), given.place("cell"))
        _shift(plan, (width - bounds.width) / 2 - bounds.x, margin + head - bounds.y)
    foot = room.foot.lowered(size[1] - room.foot.height - 7 * unit)
    named = {
        key: Named(given[key], given.place(key))
        for key in ("picture", "layout", "behind", "over", "font", "title_font")
        if given.get(key)
    }
    return size, Look(
        title,
        given.get("text", ""),
        Box(8 * unit, 6.5 * unit, size[0] - 16 * unit, head) if room.head else None,
        unit,
        given.get("background", ()),
        named.get("picture"),
        given.get("colour"),
        given.get("lines"),
        given.get("frame", room.margin >= 6 * unit),
        named.get("font"),
        named.get("title_font"),
        given.get("colour_by", "kind"),
        coordinates if coordinates != "edge" or room.margin >= 9 * unit else "inside",
        named.get("layout"),
        named.get("behind"),
        named.get("over"),
        foot.key,
        (*foot.notes, *foot.placed),
    )


def _shift(plan: Plan, across: float, down: float) -> None:
    plan.move(lambda point: (point[0] + across, point[1] + down))


def _fit(plan: Plan, given: Given, room: _Room, context: Context) -> _Room:
    """Put the spaces on a board of a stated size. A title or key with no room is left out."""
    (width, height), margin = given["size"], room.margin
    free = Box(0, room.head, width, height - room.head - room.foot.height).grown(-margin)
    bounds = plan.bounds
    scale = min(free.width / bounds.width, free.height / bounds.height)
    if not (plan.pinned or "cell" in given or "at" in given) and scale > 0:
        plan.cell *= scale
        plan.move(lambda point: (point[0] * scale, point[1] * scale))
        bounds = plan.bounds
    if "at" in given:
        _shift(plan, given["at"][0] - bounds.x, given["at"][1] - bounds.y)
    elif not plan.pinned:
        x, y = free.centre if bounds.height <= free.height + margin else (width / 2, height / 2)
        _shift(plan, x - bounds.centre[0], y - bounds.centre[1])
    bounds = plan.bounds
    spare = min(bounds.x, bounds.y, width - bounds.right, height - bounds.bottom)
    if spare < -0.01:
        message = f"the spaces of {plan.id} run {-spare:.3g} mm off its edge"
        hint = "make `size` larger or `cell` smaller, or remove `size` to have it worked out"
        raise Fault("off-the-board", message, given.place("size"), hint)
    head_fits = bounds.y >= room.head + margin / 2 - 0.01
    foot_fits = height - bounds.bottom >= room.foot.height + margin / 2 - 0.01
    lost = ["title"] * (not head_fits and "title" in given and bool(room.head))
    lost += ["notes"] * (not foot_fits and bool(room.foot.notes))
    lost += ["key"] * (not foot_fits and "key" in given and bool(room.foot.key))
    for key in lost:
        message = f"{plan.id} has no room for its {key}"
        hint = "make `size` larger, or remove it to have it worked out"
        context.findings.error("off-the-board", message, given.place(key), hint)
    foot = room.foot if foot_fits else Footer(placed=room.foot.placed)
    return _Room(spare, room.head if head_fits else 0.0, foot)
