from collections import Counter
from itertools import combinations

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "asteroid-mining")
RESOURCES = ("water", "diamonds", "iron", "energite")


@pytest.fixture(scope="module")
def box():
    return run("count", GAME, "--json").json["components"]


def test_the_fifty_tiles_come_in_three_sets(box):
    counts = {
        (item["fields"]["set"], item["fields"]["name"]): item["count"]
        for item in box["resources"]["items"]
    }
    assert box["resources"]["total"] == 50
    assert {letter: [counts[letter, name] for name in RESOURCES] for letter in "ABC"} == {
        "A": [2, 4, 8, 6],
        "B": [1, 2, 10, 7],
        "C": [2, 4, 2, 2],
    }


def test_every_pair_is_a_five_dollar_ship_and_every_triple_a_ten_dollar_one(box):
    ships = [item["fields"] for item in box["ships"]["items"]]
    assert box["ships"]["total"] == 10
    assert {frozenset(ship["cargo"].split("; ")): ship["cost"] for ship in ships} == {
        frozenset(cargo): cost
        for holds, cost in ((2, 5), (3, 10))
        for cargo in combinations(RESOURCES, holds)
    }
    assert box["tokens"]["items"] == box["ships"]["items"]


def test_five_players_start_with_ten_piles_two_ships_each_and_thirty_fuel(box):
    steps = run("setup", GAME, "--players", 5, "--seed", 1, "--json").json["steps"]

    def sizes(step):
        return Counter(len(pieces) for pieces in steps[step].values())

    assert box["fuel"]["total"] == 200
    assert "base" not in steps["piles"]
    assert sizes("piles") == {5: 10}
    assert sizes("hire") == {2: 5}
    assert sizes("survey-fuel") == {10: 5}
    assert sizes("mining-fuel") == {20: 5}


def test_the_base_pays_most_for_water():
    answer = " ".join(run("rules", GAME, "selling").out.split())
    assert "water $20, diamonds $10, iron $5, energite $5" in answer


def test_as_written_a_player_can_be_left_with_five_dollars_and_only_dear_ships():
    result = run("check", GAME, "--variant", "as-written", "--players", 2, "--json")
    (stall,) = result.findings("dead-end")
    assert result.code == 1
    assert (stall["step"], stall["expected"], stall["actual"]) == ("hire", 10, 5)


def test_the_token_of_each_hired_ship_starts_on_the_base():
    steps = punchboard.deal(punchboard.load(GAME, players=3), 1).to_json()["steps"]
    hired = {(int(seat), ship["name"]) for seat, ships in steps["hire"].items() for ship in ships}
    assert list(steps["launch"]) == ["base"]
    assert {(token["placed_by"], token["name"]) for token in steps["launch"]["base"]} == hired
