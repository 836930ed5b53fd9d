import json
from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "clandestine-freedom")


@pytest.fixture(scope="module")
def loaded():
    return punchboard.load(GAME)


def test_three_zones_of_four_eight_and_twelve_areas_have_four_cards_each(loaded):
    game = loaded.game
    areas = game.boards["city"].cells
    cards = {item.fields["space"]: item.copies for item in game.components["areas"].items}
    assert Counter(area.fields["ring"] for area in areas) == {"inner": 4, "middle": 8, "outer": 12}
    assert cards == {area.id: 4 for area in areas}


def test_six_couriers_face_three_officers_and_each_has_a_space_on_a_mat(loaded):
    parts = loaded.game.components
    assert list(loaded.player_counts) == [2]
    assert [len(parts[side].items) for side in ("couriers", "officers")] == [6, 3]
    assert [mat.fields["slots"] for mat in parts["mats"].items] == [6, 3]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_truth_starts_where_the_secret_card_says(loaded, seed):
    steps = punchboard.deal(loaded, seed=seed).to_json()["steps"]
    [headquarters], [destination] = steps["headquarters"], steps["destination"]
    assert list(steps["truth"]) == [headquarters["space"]]
    assert {*steps["truth"], *steps["decoys"]} == {"inner1", "inner2", "inner3", "inner4"}
    assert destination["name"] in {"Airport", "Dock", "Train Depot"}
    assert [len(hand) for hand in steps["hands"].values()] == [6, 6]
    assert len(steps["pile"]) == 96 - 2 - 12


def test_the_police_are_not_told_where_the_truth_is():
    steps = run("setup", GAME, "--seed", 1, "--seat", 2, "--json").json["steps"]
    seen = json.dumps([steps.get(step) for step in ("headquarters", "truth", "decoys")])
    assert "inner" not in seen


@pytest.mark.parametrize(
    ("pawn", "zone", "broken"),
    [
        (1, "inner", []),
        (2, "outer", ["inner-couriers"]),
        (3, "inner", ["middle-couriers"]),
        (4, "outer", ["middle-couriers"]),
        (5, "inner", ["outer-couriers"]),
        (6, "outer", []),
    ],
)
def test_a_courier_starts_only_in_its_own_zones(loaded, pawn, zone, broken):
    others = [f"Courier {number}" for number in range(1, 7) if number != pawn]
    couriers = {"middle1": others, f"{zone}2": [f"Courier {pawn}"]}
    report = punchboard.validate(loaded, {"players": 2, "steps": {"couriers": couriers}})
    errors = [found for found in report.to_json()["findings"] if found["severity"] == "error"]
    assert [found["rule"] for found in errors] == broken
