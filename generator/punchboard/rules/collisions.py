"""Pieces that the setup puts on two spaces of a graph, too close together for both."""

import math
from itertools import combinations
from typing import NamedTuple

from punchboard.core.findings import Findings
from punchboard.core.wording import listed
from punchboard.model.board import Board, Space
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.setup import Step

# Pieces may overlap by this much, which is less than scissors are off.
_LEEWAY = 0.4


class _Standing(NamedTuple):
    """`width` is the narrowest way across, since players can turn a piece."""

    width: float
    space: Space
    component: Component
    step: Step


def only_marks_a_spot(space: Space, board: Board) -> bool:
    """Whether nobody said how large the space is, so that a piece may well cover it."""
    return board.grid == "graph" and not board.cell_stated and not space.fields.get("size")


def check_collisions(board: Board, game: Game, findings: Findings) -> None:
    """Warn of the worst collision on the spaces that only mark a spot."""
    if not any(only_marks_a_spot(space, board) for space in board.cells):
        return
    clashes = [
        (one, other, needed, apart)
        for one, other in combinations(_widest_pieces(board, game), 2)
        if (apart := math.dist(one.space.centre, other.space.centre)) + _LEEWAY
        < (needed := (one.width + other.width) / 2)
        and one.space is not other.space
        and (only_marks_a_spot(one.space, board) or only_marks_a_spot(other.space, board))
        and (one.step is not other.step or not _fills_one_space(one.step))
    ]
    if not clashes:
        return
    one, other, needed, apart = max(clashes, key=lambda clash: clash[2] - clash[3])
    names = listed(dict.fromkeys((one.component.id, other.component.id)))
    findings.warning(
        "piece-too-large",
        f"{names} would collide on {one.space.id} and {other.space.id} of {board.id}: "
        f"the spaces are {apart:.3g} mm apart, and the pieces need {needed:.3g}",
        other.step.place,
        "make the pieces smaller, or move the spaces apart with `at`, `spacing` or a larger `cell`",
        component=other.component.id,
        board=board.id,
        spaces=[*dict.fromkeys(piece.space.id for clash in clashes for piece in clash[:2])],
    )


def _fills_one_space(step: Step) -> bool:
    return sum(hand.count.most if hand.count else 2 for _, hand in step.hands()) < 2


def _widest_pieces(board: Board, game: Game) -> list[_Standing]:
    """For each step and each space that it may use, the widest printed piece."""
    widest: dict[tuple[str, str], _Standing] = {}
    for step in (step for step in game.setup.values() if step.board == board.id):
        for draw, hand in step.hands():
            parts = [game.components[name] for name in {s.component: 0 for s in draw.sorts}]
            spaces = [space for space in board.cells if hand.where.accepts(space.fields)]
            for part in (part for part in parts if part.printed):
                # Only the foot of a standee is on the board.
                width = part.size[0] if part.kind == "standees" else min(part.size)
                for space in spaces:
                    if (key := (step.id, space.id)) not in widest or widest[key].width < width:
                        widest[key] = _Standing(width, space, part, step)
    return list(widest.values())
