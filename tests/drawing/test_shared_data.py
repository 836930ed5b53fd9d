"""Faces and rulebooks that draw on the game's other parts."""

from support.colours import BLUE, RED, WHITE
from support.faces import draw_game
from support.games import make_game, run
from support.pdfs import page_texts

CHARTS = """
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
    drawn = draw_game(make_game(tmp_path, CHARTS))
    assert drawn.front().colours((6, 16), (16, 16), (6, 26), (16, 26)) == [RED, BLUE, BLUE, WHITE]
    assert [(fault.code, fault.place.line) for fault in drawn.faults] == [("unknown-space", 5)]


def test_a_face_prints_one_of_the_games_tables_in_a_colour_that_its_component_gave(tmp_path):
    manifest = """
    name: Loot
    tables: {loot: {over: d6, rows: {1-4: dust, 5-6: gold}}}
    components: {aid: {front: aid, with: {hue: blue}}}
    layouts:
      aid:
        defaults: {ground: "{{ hue }}"}
        with: {paint: "{{ ground }}"}
        background: "{{ paint }}"
        elements: {loot: {table: loot, box: [5, 5, 50, 30]}}
    """
    front = draw_game(make_game(tmp_path, manifest.replace("front:", "total: 1, front:"))).front()
    assert front.text.lower() == "d6 result 1–4 dust 5–6 gold"
    assert front.colours((30, 70)) == [BLUE]


def test_a_wide_map_leaves_its_pad_room_for_rows_and_an_unprinted_board_is_not_in_the_box(tmp_path):
    manifest = """
    name: Strait
    boards: {narrows: {rows: 2, columns: 12, print: false}}
    components: {log: {kind: pads, total: 1, grid_of: narrows, rows: 18}}
    rulebook: rules.md
    """
    game = make_game(tmp_path, manifest, rules_md="# In the box\n\n[[components]]\n")
    assert run("build", game, "-o", tmp_path / "out", "--strict").code == 0
    assert "17 18" in page_texts(tmp_path / "out" / "pieces.pdf")[0]
    assert "narrows" not in " ".join(page_texts(tmp_path / "out" / "rulebook.pdf")).lower()
