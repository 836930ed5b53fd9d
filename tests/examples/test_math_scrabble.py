import pytest

from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "math-scrabble")


@pytest.fixture(scope="module")
def box():
    return run("count", GAME, "--json").json["components"]


def test_each_tile_has_the_designers_count_and_points(box):
    tiles = {
        item["fields"]["name"]: (item["count"], item["fields"]["points"])
        for item in box["tiles"]["items"]
    }
    assert tiles == {
        "Zero": (5, 2),
        "One": (10, 2),
        **dict.fromkeys(["Two", "Three", "Four", "Five", "Six", "Seven"], (8, 4)),
        "Eight": (6, 4),
        "Nine": (5, 4),
        "Plus": (7, 2),
        "Minus": (7, 2),
        "Times": (6, 4),
        "Divide": (4, 8),
        "Blank": (2, 0),
    }


def test_a_hundred_tiles_are_worth_350_points(box):
    assert box["tiles"]["total"] == 100
    assert sum(item["count"] * item["fields"]["points"] for item in box["tiles"]["items"]) == 350


def test_equals_tiles_stay_out_of_the_racks_and_the_bag():
    steps = run("setup", GAME, "--players", 4, "--seed", 1, "--json").json["steps"]
    racks = list(steps["hands"].values())
    drawn = [tile["name"] for tiles in (*racks, steps["rest"]) for tile in tiles]
    assert [len(rack) for rack in racks] == [7] * 4
    assert len(drawn) == 100
    assert "Equals" not in drawn
    assert {tile["name"] for tile in steps["pile"]} == {"Equals"}
