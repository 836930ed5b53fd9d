"""Checks that pieces fit the spaces that they go on."""

import math
from collections.abc import Iterable
from functools import lru_cache

from punchboard.core.findings import Findings, Place
from punchboard.core.geometry import Point, regular_polygon, turned
from punchboard.core.wording import listed, suggestion
from punchboard.model.board import Board, Space
from punchboard.model.board_shapes import clearance
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.rules.collisions import only_marks_a_spot

# A piece may overhang its space by this much, which is less than scissors are off.
_LEEWAY = 0.4
_CORNERS = {
    "hex": ((0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5)),
    "hex-flat": ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0)),
    "triangle": ((0, -4 / 3), (1, 2 / 3), (-1, 2 / 3)),
    "circle": tuple(regular_polygon((0, 0), 1, 24)),
}


def check_holds(board: Board, game: Game, findings: Findings) -> None:
    for name, place in board.holds:
        if name in game.components:
            _check_fit(game.components[name], board, board.cells, place, findings, True)
        else:
            message = f"there is no component called '{name}'"
            findings.error("unknown-name", message, place, suggestion(name, game.components))


def check_steps_fit(game: Game, findings: Findings) -> None:
    for step in game.setup.values():
        if (board := game.boards.get(step.board)) is None or not board.printed:
            continue
        for draw, hand in step.hands():
            spaces = [space for space in board.cells if hand.where.accepts(space.fields)]
            spaces = [space for space in spaces if not only_marks_a_spot(space, board)]
            for name in dict.fromkeys(sort.component for sort in draw.sorts):
                component = game.components[name]
                if component.printed and name not in dict(board.holds):
                    _check_fit(component, board, spaces, step.place, findings, must=False)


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
