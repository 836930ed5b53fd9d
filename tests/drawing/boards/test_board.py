import math

import pytest

from punchboard.core.colours import Colour
from punchboard.core.findings import Findings
from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.boards.routes import route_links
from punchboard.drawing.boards.sketch import draw_sketch
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.press.document import page_of
from punchboard.writers.raster import render
from support.boards import load_board

GRID = "rows: 1\ncolumns: 3\ncell: 30\n"


class Drawn:
    """A board rendered at four pixels to the millimetre."""

    def __init__(self, tmp_path, keys, rest="", **dealt):
        loaded = load_board(tmp_path, keys, rest)
        self.board, findings = loaded.game.boards["b"], Findings(loaded.findings)
        scene = draw_board(Studio(loaded.game, findings), self.board, **dealt)
        self.image, self.findings = render(page_of(scene), 101.6).convert("RGB"), list(findings)

    def at(self, space, across=0, down=0):
        x, y = self.board.spaces[space].centre
        return self.image.getpixel((round((x + across) * 4), round((y + down) * 4)))

    def shape_on(self, space):
        """Which points of the space are not its own colour."""
        ground, steps = self.at(space, 11, 11), range(-8, 9)
        return tuple(math.dist(self.at(space, x, y), ground) > 40 for x in steps for y in steps)


def test_a_space_has_its_own_fill(tmp_path):
    assert Drawn(tmp_path, GRID + "spaces: {B1: {fill: '#336699'}}").at("B1") == (0x33, 0x66, 0x99)


@pytest.mark.parametrize("kinds", ["a b c", "sea ocean lake", "red green blue"])
def test_kinds_differ_in_shape_as_well_as_in_colour(tmp_path, kinds):
    drawn = Drawn(tmp_path, f"cell: 30\nmap: {kinds}")
    assert len({drawn.at(space, 11, 11) for space in drawn.board.spaces}) == 3
    assert len({drawn.shape_on(space) for space in drawn.board.spaces}) == 3


def test_a_layout_draws_each_space_from_its_fields(tmp_path):
    keys = GRID + "layout: plot\ndefault: {paint: '#ff0000'}\nspaces: {C1: {paint: '#0000ff'}}"
    drawn = Drawn(tmp_path, keys, "layouts: {plot: {background: '{{ paint }}'}}")
    assert drawn.findings == []
    assert [drawn.at("A1"), drawn.at("C1")] == [(255, 0, 0), (0, 0, 255)]


def test_a_small_piece_lies_on_a_tile_at_true_size(tmp_path):
    tile, chit = Scene(30, 30, (), Colour(0, 1, 0)), Scene(10, 10, (), Colour(0, 0, 1))
    drawn = Drawn(tmp_path, GRID, pieces={"B1": [chit, tile]})
    seen = [drawn.at("B1", x, 9) for x in (4, 6, 14)]
    assert seen == [(0, 0, 255), (0, 255, 0), (0, 255, 0)]


def test_a_space_at_fault_is_ringed_in_red(tmp_path):
    drawn = Drawn(tmp_path, GRID, marked=["A1"])
    reds = [drawn.at(space, 0, 15)[0] - drawn.at(space, 0, 15)[2] > 150 for space in ("A1", "C1")]
    assert reds == [True, False]


def test_a_link_curves_round_a_space_in_its_way(tmp_path):
    keys = "grid: graph\nmap: |\n  . x .\n  a b c\nlinks: [[a, c]]"
    board = load_board(tmp_path, keys).game.boards["b"]
    [(_, route)] = route_links(board, apart=True)
    for other in ("b", "x"):
        centre = board.spaces[other].centre
        assert min(math.dist(route.at(step / 50), centre) for step in range(51)) > board.cell / 2


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("spaces: {A1: {label: " + "far too long " * 30 + "}}", "text-overflow"),
        ("notes: {text: " + "far too long " * 30 + ", box: [5, 5, 20, 8]}", "text-overflow"),
        ("spaces: {A1: {icon: sowrd}}", "unknown-icon"),
        ("picture: nowhere.png", "missing-file"),
        ("layout: nowhere", "unknown-layout"),
        ("font: nowhere", "unknown-font"),
    ],
    ids=lambda value: value[:14],
)
def test_what_cannot_be_drawn_is_reported_on_its_line(tmp_path, keys, code):
    assert {(one.code, one.place.line) for one in Drawn(tmp_path, GRID + keys).findings} == {
        (code, 7)
    }


def test_a_sketch_of_a_dark_board_is_pale_enough_to_write_on(tmp_path):
    game = load_board(tmp_path, GRID + "background: black\ndefault: {fill: navy, icon: star}").game
    sketch = draw_sketch(Studio(game, Findings()), game.boards["b"], (70, 30))
    image = render(page_of(sketch), 25.4).convert("L")
    assert all(160 < image.getpixel((x, 15)) < 250 for x in (15, 35, 55))


def test_a_piece_is_as_large_on_a_wide_space_as_on_a_tall_one(tmp_path):
    ring = [f"a{number}" for number in range(1, 9)]
    pieces = {space: [Scene(16, 16, (), Colour(0, 0, 1))] for space in ring}
    drawn = Drawn(tmp_path, "rings: {a: 8}\nhole: 60\ncell: 23", pieces=pieces)
    assert {drawn.at(space, 7.4, 2) for space in ring} == {(0, 0, 255)}
