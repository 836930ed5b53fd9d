"""Checks each board's count and connections, the cards that name its spaces, and what must fit."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from punchboard.core.findings import Findings, Place
from punchboard.core.geometry import Point, regular_polygon, turned
from punchboard.core.values import as_text
from punchboard.core.wording import counted, listed, suggestion
from punchboard.model.board import Board, Space
from punchboard.model.board_shapes import clearance
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.rules.collisions import check_collisions, only_marks_a_spot

# A piece may overhang its space by this much, which is less than scissors are off.
_LEEWAY = 0.4
_CORNERS = {
    "hex": ((0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5)),
    "hex-flat": ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0)),
    "triangle": ((0, -4 / 3), (1, 2 / 3), (-1, 2 / 3)),
    "circle": tuple(regular_polygon((0, 0), 1, 24)),
}


def check_boards(game: Game, findings: Findings) -> None:
    for board in game.boards.values():
        _check_total(board, findings)
        _check_connected(board, findings)
        for name, place in board.holds:
            if name in game.components:
                _check_fit(game.components[name], board, board.cells, place, findings, True)
            else:
                message = f"there is no component called '{name}'"
                findings.error("unknown-name", message, place, suggestion(name, game.components))
    for component in game.components.values():
        _check_names(component, game, findings)
    _check_steps(game, findings)
    for board in game.boards.values():
        if board.printed:
            check_collisions(board, game, findings)


def _check_total(board: Board, findings: Findings) -> None:
    stated, actual = board.stated_total, len(board.cells)
    if stated is None or stated == actual:
        return
    kinds = Counter(space.text(board.look.colour_by) or "plain" for space in board.cells)
    change = f"{'remove' if actual > stated else 'add'} {counted(abs(actual - stated), 'space')}"
    findings.error(
        "total-mismatch",
        f"{board.id} has {counted(actual, 'space')}, but the rules say {stated:,}",
        board.total_place,
        f"{change}, or change the total",
        [listed(f"{count} {kind}" for kind, count in kinds.items())] if len(kinds) > 1 else [],
        board=board.id,
        expected=stated,
        actual=actual,
    )


def _check_connected(board: Board, findings: Findings) -> None:
    """A gap in a grid is on the map for all to see, but a link left out of a graph is a slip."""
    expected = board.grid == "graph" and bool(board.links)
    if not (expected if board.connected is None else board.connected):
        return
    groups: list[dict[str, int]] = []
    seen: set[str] = set()
    for space in board.cells:
        if space.id not in seen:
            groups.append(board.distances(space.id))
            seen.update(groups[-1])
    main = max(groups, key=len)
    if apart := [space.id for space in board.cells if space.id not in main]:
        (findings.error if board.connected else findings.warning)(
            "not-connected",
            f"nothing links {listed(apart)} to the rest of {board.id}",
            board.spaces[apart[0]].place,
            "add a link, or write `connected: false` if this is meant",
            board=board.id,
            spaces=apart,
        )


def _check_names(component: Component, game: Game, findings: Findings) -> None:
    named = component.options.get("names_spaces")
    for field, name in named.items() if isinstance(named, Mapping) else ():
        if (board := game.boards.get(as_text(name))) is None:
            hint = suggestion(as_text(name), game.boards)
            findings.error("unknown-name", f"there is no board '{name}'", component.place, hint)
        elif field not in component.fields:
            message = f"{component.id} has no field '{field}'"
            findings.error(
                "unknown-name", message, component.place, suggestion(field, component.fields)
            )
        else:
            _check_field(component, field, board, findings)


def _check_field(component: Component, field: str, board: Board, findings: Findings) -> None:
    for item in component.items:
        value = item.fields[field]
        for text in map(as_text, value if isinstance(value, tuple) else (value,)):
            parts = [] if board.find(text) else [part.strip() for part in text.split(",")]
            for wrong in (part for part in parts if part and not board.find(part)):
                findings.error(
                    "unknown-space",
                    f"'{component.label(item)}' in {component.id} names the space '{wrong}', "
                    f"which {board.id} does not have",
                    item.place,
                    suggestion(wrong, board.spaces),
                    component=component.id,
                    board=board.id,
                    spaces=[wrong],
                )


def _check_steps(game: Game, findings: Findings) -> None:
    for step in game.setup.values():
        if (board := game.boards.get(step.board)) is None or not board.printed:
            continue
        for draw, hand in step.hands():
            spaces = [space for space in board.cells if hand.where.accepts(space.fields)]
            spaces = [space for space in spaces if not only_marks_a_spot(space, board)]
            for name in dict.fromkeys(sort.component for sort in draw.sorts):
                component = game.components[name]
                if component.printed and name not in dict(board.holds):
                    _check_fit(component, board, spaces, step.place, findings, False)


def _check_fit(
    component: Component,
    board: Board,
    spaces: Iterable[Space],
    place: Place,
    findings: Findings,
    must: bool,
) -> None:
    """An overhang still plays, so it is an error only where the board says that it `must` fit."""
    width, height = component.size
    # Only the foot of a standee is on the board.
    shape, size = (
        ("circle", (width, width))
        if component.kind == "standees"
        else (component.shape, component.size)
    )
    tight = [space for space in spaces if not _fits(shape, size, _about_centre(space), 1.0)]
    if not tight:
        return
    outline = _about_centre(tight[0])
    growth = next((n / 20 for n in range(21, 200) if _fits(shape, size, outline, n / 20)), 10)
    ids = [space.id for space in tight]
    (findings.error if must else findings.warning)(
        "piece-too-large",
        f"{component.id} ({width:.3g} × {height:.3g} mm) is too large for "
        f"{listed(ids, most=4)} on {board.id}",
        place,
        f"make the pieces smaller, or the spaces larger: `cell: {math.ceil(board.cell * growth)}`",
        component=component.id,
        board=board.id,
        spaces=ids,
    )


def _about_centre(space: Space) -> tuple[Point, ...]:
    x, y = space.centre
    return tuple((round(a - x, 2), round(b - y, 2)) for a, b in space.outline)


@lru_cache(maxsize=1024)
def _fits(shape: str, size: Point, outline: tuple[Point, ...], growth: float) -> bool:
    """Whether the piece, turned any way, lies within the outline made `growth` times as large."""
    unit = _CORNERS.get(
        shape, ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
    )
    corners = [(x * size[0] / 2 / growth, y * size[1] / 2 / growth) for x, y in unit]
    return any(
        all(clearance(turn.apply(corner), outline) > -_LEEWAY / growth for corner in corners)
        for turn in map(turned, range(0, 15 if shape == "circle" else 180, 15))
    )
