from punchboard.core.findings import Findings
from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.studio import Studio
from punchboard.model.board_shapes import clearance
from support.boards import load_board
from support.faces import Printed

ELL = """
grid: regions
cell: 14
layout: mark
map: |
  a b b b b
  a b b b b
  a b b b b
  a a a a a
  a a a a a
"""
MARK = """
layouts:
  mark: {elements: {t: {text: "{{ 'Q' if id == 'a' else '' }}", align: center, valign: middle}}}
"""


def drawn(tmp_path, keys, rest="", **pieces):
    game = load_board(tmp_path, keys, rest).game
    board = game.boards["b"]
    return board, Printed(draw_board(Studio(game, Findings()), board, pieces))


def test_the_middle_of_a_regions_layout_is_where_the_region_has_most_room(tmp_path):
    board, printed = drawn(tmp_path, ELL, MARK)
    letter = printed.find("Q")
    assert clearance((letter.left, letter.top), board.spaces["a"].outline) > 9


def test_equal_pieces_on_one_space_are_drawn_once_with_their_number(tmp_path):
    _, printed = drawn(tmp_path, "rows: 2\ncolumns: 2\ncell: 30", A1=["ox"] * 7)
    assert printed.text.count("ox") == 1
    assert "×7" in printed.text
    assert "A1" not in printed.text
