"""A board as a scene of named layers, with any dealt pieces on it."""

from collections.abc import Collection
from types import MappingProxyType

from punchboard.drawing.boards import surround
from punchboard.drawing.boards.areas import draw_areas, draw_washes
from punchboard.drawing.boards.labels import draw_coordinates, draw_labels
from punchboard.drawing.boards.links import draw_links
from punchboard.drawing.boards.pieces import Pieces, draw_faults, draw_pieces_on, draw_tags
from punchboard.drawing.boards.spaces import draw_borders, draw_shadows, draw_spaces
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.scene import Group, Scene
from punchboard.drawing.studio import Studio
from punchboard.model.board import Board


def draw_board(
    studio: Studio,
    board: Board,
    pieces: Pieces = MappingProxyType({}),
    marked: Collection[str] = (),
) -> Scene:
    """A piece given as text is drawn as a token. The sites in `marked` are ringed as faults."""
    theme = Theme(studio, board)
    covered = {space for space, pile in pieces.items() if pile}
    links = draw_links(theme)
    behind = surround.draw_decoration(theme, board.look.behind)
    layers = [
        (
            "backdrop",
            [*surround.draw_picture(theme), *behind, *draw_washes(theme), *draw_shadows(theme)],
        ),
        ("frame", surround.draw_frame(theme)),
        ("links", links if theme.apart else []),
        ("spaces", draw_spaces(theme)),
        ("borders", draw_borders(theme)),
        ("links", [] if theme.apart else links),
        ("areas", draw_areas(theme)),
        ("labels", draw_labels(theme, covered)),
        ("coordinates", draw_coordinates(theme, covered)),
        ("title", surround.draw_title(theme)),
        ("key", surround.draw_key(theme)),
        ("notes", surround.draw_notes(theme)),
        ("decoration", surround.draw_decoration(theme, board.look.over)),
        ("pieces", draw_pieces_on(theme, pieces)),
        ("faults", draw_faults(theme, marked)),
        ("tags", draw_tags(theme, pieces)),
    ]
    groups = tuple(Group(tuple(marks), layer=name) for name, marks in layers if marks)
    return Scene(*board.size, groups, surround.ground_paint(theme))
