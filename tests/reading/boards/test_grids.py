import math
from itertools import combinations

import pytest

from support.boards import read_board

ISLAND = """
grid: hex
cell: 40
map: |
  . L L L .
   L L L L
  L L W L L
legend:
  L: {kind: land}
  W: {kind: lake, fill: lightblue}
"""


def linked(board):
    return {frozenset((link.start, link.end)) for link in board.links}


def pairs_within(sites, reach):
    pairs = combinations(sites, 2)
    return {frozenset((a.id, b.id)) for a, b in pairs if math.dist(a.centre, b.centre) < reach}


def test_a_space_is_named_by_its_column_letter_and_row_number(tmp_path):
    board = read_board(tmp_path, ISLAND)
    assert " ".join(board.spaces) == "B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3 E3"
    assert board.spaces["C3"].fields["kind"] == "lake"
    assert set(board.neighbours["C3"]) == {"B3", "D3", "B2", "C2"}
    assert board.spaces["A2"].centre[0] - board.spaces["A3"].centre[0] == pytest.approx(20)


def test_columns_after_z_have_two_letters(tmp_path):
    assert list(read_board(tmp_path, "rows: 1\ncolumns: 28").spaces)[-3:] == ["Z1", "AA1", "AB1"]


@pytest.mark.parametrize("top", ["pointy", "flat"])
@pytest.mark.parametrize("side", [1, 2, 3, 4, 5])
def test_a_hexagon_of_hexes_links_exactly_the_hexes_that_touch(tmp_path, side, top):
    board = read_board(tmp_path, f"grid: hex\nside: {side}\ntop: {top}\ncell: 30")
    assert len(board.cells) == 3 * side * (side - 1) + 1
    assert sum(space.fields["rim"] for space in board.cells) == max(1, 6 * (side - 1))
    assert linked(board) == pairs_within(board.cells, 30.01)
    assert min(space.fields["column"] for space in board.cells) == "A"


@pytest.mark.parametrize(("diagonal", "reach"), [("false", 31), ("true", 43)])
def test_squares_touch_at_corners_only_when_asked(tmp_path, diagonal, reach):
    board = read_board(tmp_path, f"rows: 3\ncolumns: 4\ndiagonal: {diagonal}")
    assert linked(board) == pairs_within(board.cells, reach)


def test_distance_goes_round_gaps_and_walls(tmp_path):
    keys = "map: |\n  x . x\n  x x x\n  x x x\n"
    assert read_board(tmp_path, keys).distances("A1")["C1"] == 4
    assert read_board(tmp_path, keys + "walls: [[A2, B2]]").distances("A1")["C1"] == 6


@pytest.mark.parametrize("cell", [17.3, 25, 40])
@pytest.mark.parametrize(
    ("keys", "corners", "edges", "rim", "side"),
    [
        ("side: 3", 54, 72, 30, 1 / math.sqrt(3)),
        ("side: 3\ntop: flat", 54, 72, 30, 1 / math.sqrt(3)),
        ("rows: 2\ncolumns: 3", 12, 17, 10, 1),
    ],
)
def test_neighbouring_cells_share_corners_and_edges(
    tmp_path, cell, keys, corners, edges, rim, side
):
    board = read_board(tmp_path, f"{keys}\ncell: {cell}\nsites: [corners, edges]")
    points = [site for site in board.spaces.values() if site.site == "corner"]
    lines = [site for site in board.spaces.values() if site.site == "edge"]
    assert (len(points), len(lines)) == (corners, edges)
    assert sum(p.fields["rim"] for p in points) == sum(e.fields["rim"] for e in lines) == rim
    assert pairs_within(points, cell * side + 0.01) == {
        pair for pair in linked(board) if board.spaces[min(pair)].site == "corner"
    }
    for site in board.spaces.values():
        assert all(site.id in board.spaces[other].touches for other in site.touches)


def test_a_corner_can_be_named_from_any_cell_that_touches_it(tmp_path):
    board = read_board(tmp_path, "rows: 2\ncolumns: 2\nsites: corners")
    assert board.find("b2 corner nw") == board.find("B1-corner-sw") == "A1-corner-se"


@pytest.mark.parametrize("loop", [False, True])
@pytest.mark.parametrize("length", [3, 7, 8, 9, 13, 40, 41])
def test_each_space_of_a_track_lies_beside_the_next(tmp_path, length, loop):
    board = read_board(tmp_path, f"grid: track\nlength: {length}\nloop: {loop}")
    assert list(board.spaces) == [str(number) for number in range(1, length + 1)]
    assert board.distances("1")[str(length)] == (1 if loop else length - 1)
    for link in board.links:
        assert math.dist(board.spaces[link.start].centre, board.spaces[link.end].centre) < 36


def test_a_one_way_track_cannot_be_walked_backwards(tmp_path):
    board = read_board(tmp_path, "grid: track\nspaces: [a, b, c]\none_way: true\nfirst: 0")
    assert board.distances("1", heed_arrows=True) == {"1": 0, "2": 1}
    assert board.neighbours["1"] == ("0", "2")


def test_rings_link_round_and_across_but_not_at_a_point(tmp_path):
    board = read_board(tmp_path, "grid: ring\nrings: {inner: 4, middle: 8, outer: 12}")
    assert len(board.cells) == 24
    assert set(board.neighbours["middle1"]) == {"middle8", "middle2", "inner1", "outer1", "outer2"}
    assert set(board.neighbours["inner1"]) == {"inner2", "inner4", "middle1", "middle2"}


def test_a_turned_ring_meets_two_spaces_of_the_next(tmp_path):
    board = read_board(tmp_path, "rings: {hub: 1, a: 8, b: {spaces: 8, turn: 22.5}}")
    assert set(board.neighbours["a1"]) == {"hub1", "a2", "a8", "b1", "b8"}


def test_a_lattice_labels_its_lines_by_direction(tmp_path):
    board = read_board(tmp_path, "rows: 2\ncolumns: 2\ndirections: {down: s, rising: d}")
    found = {(link.start, link.end, link.fields["kind"]) for link in board.links}
    assert found == {("A1", "A2", "s"), ("B1", "B2", "s"), ("B1", "A2", "d")}


def test_equal_symbols_merge_into_regions_that_link_along_borders(tmp_path):
    board = read_board(
        tmp_path, "grid: regions\nmap: |\n  a a a b\n  a c a b\n  a a a .\n  b b . d"
    )
    assert list(board.spaces) == ["a", "b1", "c", "b2", "d"]
    assert linked(board) == {frozenset(("a", other)) for other in ("b1", "b2", "c")}
    assert set(board.spaces["a"].holes[0]) == set(board.spaces["c"].outline)
    assert not board.spaces["c"].fields["rim"]


def test_polygons_are_neighbours_along_a_side_but_not_at_a_point(tmp_path):
    board = read_board(
        tmp_path,
        """
        grid: regions
        spaces:
          a: {outline: [[0, 0], [40, 0], [40, 40], [0, 40]]}
          b: {outline: [[40, 10], [80, 10], [80, 30], [40, 30]]}
          c: {outline: [[40, 40], [80, 40], [80, 80]]}
        """,
    )
    assert linked(board) == {frozenset("ab")}


def test_sorted_rolls_name_56_and_21_spaces(tmp_path):
    board = read_board(tmp_path, "spaces: {rolls: [3d6, 2d6], sorted: true, lair: {}, 136: trap}")
    assert [board.collection().where(dice=dice).total for dice in ("3d6", "2d6")] == [56, 21]
    assert board.spaces["136"].fields["kind"] == "trap"
    assert "631" not in board.spaces
    assert len(board.cells) == 78


def test_a_spaces_own_fields_win_over_its_area_its_kind_and_the_default(tmp_path):
    board = read_board(
        tmp_path,
        """
        rows: 1
        columns: 4
        default: {cost: 1}
        kinds: {mud: {cost: 2}}
        areas: {east: {spaces: C1-D1, cost: 3}}
        spaces: {B1-D1: mud, D1: {cost: 4}}
        label: "{{ cost }} AP"
        """,
    )
    assert [space.fields["label"] for space in board.cells] == ["1 AP", "2 AP", "3 AP", "4 AP"]
    assert board.collection().where(area="east").total == 2


def test_a_run_of_track_spaces_is_not_read_as_one_number(tmp_path):
    board = read_board(tmp_path, "length: 12\nspaces: {1-2: safe}")
    assert [space.id for space in board.cells if space.fields["kind"]] == ["1", "2"]


def test_spaces_grow_to_fill_a_stated_size(tmp_path):
    board = read_board(tmp_path, "rows: 4\ncolumns: 4\nsize: 400x400")
    assert board.size == (400, 400)
    assert 80 < board.cell < 100
