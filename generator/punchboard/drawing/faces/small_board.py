"""The `board` element: one of the game's boards in small, with some spaces picked out."""

from punchboard.core.colours import BLACK
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved
from punchboard.core.values import as_text
from punchboard.core.wording import suggestion
from punchboard.drawing.faces import amounts, paints
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.scene import Group, Mark
from punchboard.model.board import Board


def draw_small_board(brush: Brush, box: Box) -> tuple[Mark, ...]:
    from punchboard.drawing.boards.sketch import draw_locator

    studio = brush.sitting.studio
    if not (name := brush.text("board")):
        return ()
    if (board := studio.game.boards.get(name)) is None:
        hint = suggestion(name, studio.game.boards)
        raise brush.blame(Fault("unknown-name", f"there is no board '{name}'", hint=hint), "board")
    spaces = brush.get("mark", lambda value: _spaces(board, value), [])
    near = brush.get("near", paints.colour, None)
    fills = {other: near for space in spaces for other in board.neighbours[space] if near}
    fills |= dict.fromkeys(spaces, brush.ink(BLACK))
    plain = brush.get("fill", paints.colour, None)
    marks = draw_locator(studio, board, (box.width, box.height), fills, plain)
    return (Group(marks, moved(box.x, box.y)),)


def _spaces(board: Board, value: object) -> list[str]:
    spaces = []
    for name in map(as_text, amounts.entries(value)):
        if (space := board.find(name)) is None:
            message = f"{board.id} has no space '{name}'"
            raise Fault("unknown-space", message, hint=suggestion(name, board.spaces))
        spaces.append(space)
    return spaces
