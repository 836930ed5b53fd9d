from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "pioneers")
RESOURCES = ["gold", "metal", "oil", "stone", "wood"]


@pytest.fixture(scope="module")
def game():
    return punchboard.load(GAME).game


def tally(component, *fields):
    found = Counter()
    for item in component.items:
        found[tuple(item.fields[field] for field in fields)] += item.copies
    return found


def test_four_companies_have_the_same_cards_paths_and_buildings(game):
    assert list(tally(game.components["deeds"], "company", "terrain").values()) == [2] * 24
    assert list(tally(game.components["paths"], "company").values()) == [20] * 4
    assert list(tally(game.components["buildings"], "company").values()) == [6] * 4
    assert sum(item.copies for item in game.components["dice"].items) == 4


def test_each_resource_has_a_deck_of_thirty_five_cards_and_five_actions(game):
    assert tally(game.components["resources"], "deck", "type") == {
        (deck, kind): count
        for deck in RESOURCES
        for kind, count in [("resource", 35), ("action", 5)]
    }


def test_sixty_five_tiles_hide_twelve_cities(game):
    tiles = game.components["tiles"]
    counts = {"field": 12, "woods": 12, "water": 10, "foothills": 10, "mountain": 9, "impasse": 8}
    assert tally(tiles, "terrain") == {(name,): n for name, n in {**counts, "home": 4}.items()}
    assert sum(item.copies for item in tiles.items if item.fields["city"]) == 12


def test_land_costs_what_the_designer_charges(game):
    assert {terrain: Counter(cost) for terrain, cost in game.values["costs"].items()} == {
        "field": {"stone": 1, "oil": 2},
        "woods": {"metal": 2, "oil": 1},
        "foothills": {"wood": 1, "stone": 1, "metal": 1},
        "mountain": {"wood": 1, "oil": 2, "metal": 1},
        "water": {"stone": 2, "wood": 2},
        "impasse": {"wood": 2, "oil": 2},
    }


def test_the_land_is_a_hexagon_of_side_five_with_a_building_on_each_home():
    steps = run("setup", GAME, "--players", 3, "--seed", 1, "--json").json["steps"]
    rows = Counter(int(space[1:]) for space in steps["land"])
    assert [rows[row] for row in sorted(rows)] == [5, 6, 7, 8, 9, 8, 7, 6, 5]
    assert len(steps["homes"]) == 3
    assert steps["homesteads"].keys() == steps["homes"].keys()


def test_no_player_is_told_where_the_cities_are():
    deal = ("setup", GAME, "--players", 2, "--seed", 1, "--json")
    assert "Sawpit" in run(*deal).out
    assert "Sawpit" not in run(*deal, "--seat", 1).out


def test_as_written_the_contents_are_forty_cards_short():
    result = run("check", GAME, "--variant", "as-written", "--players", 2, "--json")
    [mismatch] = result.findings("total-mismatch")
    assert result.code == 1
    assert (mismatch["expected"], mismatch["actual"]) == (160, 200)
    assert [finding["rule"] for finding in result.findings("rule-failed")] == ["decks"]
