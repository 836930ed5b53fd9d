from itertools import combinations_with_replacement, pairwise

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "fat-old-dragon")


@pytest.fixture(scope="module")
def game():
    return punchboard.load(GAME).game


def named(cave, kind):
    return {space.id for space in cave.cells if space.fields["kind"] == kind}


def test_the_box_holds_what_the_designer_lists(game):
    listed = {"pawns": 7, "rings": 30, "markers": 20, "pennies": 42, "dice": 3}
    assert {id: game.components[id].total for id in listed} == listed
    assert game.values["life"] == 5


@pytest.mark.parametrize(("kind", "dice"), [("tunnel", 3), ("area", 2)])
def test_every_sorted_roll_names_one_place(game, kind, dice):
    rolls = {"".join(roll) for roll in combinations_with_replacement("123456", dice)}
    assert named(game.boards["cave"], kind) == rolls


@pytest.mark.parametrize("route", ["156 136 126 122", "156 136 144 133", "144 166"])
def test_the_designers_example_moves_follow_tunnels(game, route):
    for start, end in pairwise(route.split()):
        assert end in game.boards["cave"].neighbours[start]


@pytest.mark.parametrize(("space", "back"), [("144", {"166"}), ("136", {"144", "156"})])
def test_a_cave_in_drives_a_scout_back_as_in_the_examples(game, space, back):
    cave = game.boards["cave"]
    depth = cave.distances("L2")
    assert {other for other in cave.neighbours[space] if depth[other] > depth[space]} == back


def test_one_die_picks_among_the_areas_round_45_from_low_to_high(game):
    areas = {s.id: s for s in game.boards["cave"].cells if s.fields["kind"] == "area"}
    middle = complex(*areas.pop("45").centre)
    nearest = sorted(areas, key=lambda id: abs(complex(*areas[id].centre) - middle))[:6]
    assert sorted(nearest) == ["34", "35", "44", "46", "55", "56"]
    assert [int(areas[id].fields["pip"]) for id in sorted(nearest)] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("wall", "lair", "entrance"), [("west", "L1", "D"), ("east", "L3", "G")])
def test_two_dice_count_along_each_wall_from_the_red_space(game, wall, lair, entrance):
    cave = game.boards["cave"]
    depth = cave.distances(lair)
    counts = {s.id: int(s.fields["steps"]) for s in cave.cells if s.fields.get("wall") == wall}
    assert sorted(counts.values()) == list(range(2, 12))
    assert all(depth[id] + 1 == count for id, count in counts.items())
    assert depth[entrance] == 11


def test_the_rings_as_written_make_24_of_a_stated_30():
    result = run("check", GAME, "--variant", "as-written", "--json")
    [total] = [found for found in result.json["findings"] if found["code"] == "total-mismatch"]
    assert result.code == 1
    assert (total["expected"], total["actual"]) == (30, 24)
