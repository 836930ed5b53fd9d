from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "devour-spaceport-epsilon")


@pytest.fixture(scope="module")
def game():
    return punchboard.load(GAME).game


def regions(game, *kinds):
    return [space for space in game.boards["planet"].cells if space.fields["kind"] in kinds]


def test_regions_hold_one_to_three_snacks_and_the_spaceport_three(game):
    snacks = Counter(
        space.fields["snacks"] for space in regions(game, "red", "green", "yellow", "blue")
    )
    assert snacks.keys() == {1, 2, 3}
    assert snacks[1] > snacks[2] > snacks[3]
    assert [space.fields["snacks"] for space in regions(game, "spaceport")] == [3]


def test_each_lair_has_one_monster_and_all_are_equally_far_from_the_spaceport(game):
    lairs, (spaceport,) = regions(game, "lair"), regions(game, "spaceport")
    homes = [item.fields["lair"] for item in game.components["monsters"].items]
    steps = game.boards["planet"].distances(spaceport.id)
    assert sorted(homes) == sorted(lair.fields["name"] for lair in lairs)
    assert {steps[lair.id] for lair in lairs} == {4}


def test_the_designers_sample_powers_and_moves_are_in_the_box(game):
    powers = {item.fields["power"] for item in game.components["monsters"].items}
    moves = {
        (item.fields["from"], item.fields["to"], item.fields["points"])
        for item in game.components["rampages"].items
    }
    assert powers >= {"Flight", "Teleport", "Tunnelling"}
    assert moves >= {("", "red; green", ""), ("yellow; blue", "", ""), ("", "", -2)}


def test_each_player_gets_a_monster_and_a_card_on_offer_and_one_gets_the_button():
    steps = run("setup", GAME, "--players", 4, "--seed", 1, "--json").json["steps"]
    assert [len(hand) for hand in steps["monsters"].values()] == [1] * 4
    assert len(steps["offer"]) == 4
    assert [len(held) for held in steps["button"].values()] == [1]


def test_the_public_setup_names_no_monster(game):
    told = run("setup", GAME, "--players", 5, "--seed", 1)
    names = [item.fields["name"] for item in game.components["monsters"].items]
    assert told.code == 0
    assert [name for name in names if name in told.out] == []
