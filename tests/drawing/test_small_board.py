from support.faces import BLUE, RED, WHITE, draw_game
from support.games import make_game

GAME = """
name: Charts
boards:
  bay: {rows: 3, columns: 3}
components:
  charts: {size: poker, front: chart, items: [{at: a1}, {at: Z9}]}
layouts:
  chart:
    size: poker
    elements:
      map: {board: bay, mark: "{{ at }}", color: red, near: blue, fill: white, box: [0, 0, 32, 52]}
"""


def test_a_small_board_is_centred_and_picks_out_a_space_and_its_neighbours(tmp_path):
    drawn = draw_game(make_game(tmp_path, GAME))
    assert drawn.front().colours((6, 16), (16, 16), (6, 26), (16, 26)) == [RED, BLUE, BLUE, WHITE]
    assert [(fault.code, fault.place.line) for fault in drawn.faults] == [("unknown-space", 5)]
