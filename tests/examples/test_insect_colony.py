from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "insect-colony")
TARGETS = ["gatherer", "worker", "soldier", "flyer", "guardian"]


@pytest.fixture(scope="module")
def game():
    return punchboard.load(GAME).game


def test_the_deck_has_12_of_each_colour_2_orange_and_6_grey(game):
    cards = {
        item.fields["hue"] or item.fields["name"]: item.copies
        for item in game.components["deck"].items
    }
    colours = dict.fromkeys(["Green", "Yellow", "Red", "Blue"], 12)
    assert cards == colours | {"Orange leaf": 2, "Grey leaf": 6}


def test_two_rings_surround_a_centre_and_score_more_inwards(game):
    garden = game.boards["garden"]
    ring = garden.distances("C3")
    scores = Counter((ring[space.id], int(space.fields["points"])) for space in garden.cells)
    assert scores == {(0, 3): 1, (1, 2): 6, (2, 1): 12}
    assert len(game.boards["doom"].cells) == 10


@pytest.mark.parametrize(
    ("unit", "supply_move_gather", "attacks"),
    [
        ("Gatherer", [1, 1, 2], [1, 1, 1, 1, 1]),
        ("Worker", [1, 1, 1], [2, 1, 1, 2, 1]),
        ("Soldier", [1, 1, 0], [3, 2, 2, 1, 2]),
        ("Flyer", [1, 2, 0], [1, 1, 3, 1, 1]),
        ("Guardian", [2, 0, 0], [3, 3, 3, 3, 0]),
    ],
)
def test_both_colonies_have_the_designers_figures(game, unit, supply_move_gather, attacks):
    columns = ["supply", "move", "gather", *(f"vs_{target}" for target in TARGETS)]
    rows = [item.fields for item in game.components["units"].items if item.fields["name"] == unit]
    figures = [[int(row[column]) for column in columns] for row in rows]
    assert figures == [supply_move_gather + attacks] * 2


@pytest.mark.parametrize("seed", [1, 2])
def test_two_workers_start_north_and_south_with_their_tiles_focus(seed):
    steps = run("setup", GAME, "--seed", seed, "--json").json["steps"]
    for seat, home in [("1", "C1"), ("2", "C5")]:
        assert [unit["name"] for unit in steps["first-workers"][home]] == ["Worker"] * 2
        assert steps["first-focus"][seat][0]["hue"] == steps["homes"][home][0]["name"]
    assert list(steps["summer"]) == ["1"]
