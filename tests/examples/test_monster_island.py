import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "monster-island")
MONSTERS = {"T-Rex", "Zombie Swarm", "Thing From Another Planet"}


@pytest.fixture(scope="module")
def loaded():
    return punchboard.load(GAME)


def dealt(seed):
    return run("setup", GAME, "--players", 3, "--seed", seed, "--json").json["steps"]


def test_two_to_five_play_with_the_designers_hands_and_goal(loaded):
    stated = {"goal": 3, "hand": 5, "monster_hand": 6, "monster_moves": 2}
    assert list(loaded.player_counts) == [2, 3, 4, 5]
    assert {name: loaded.game.values[name] for name in stated} == stated


def test_three_monsters_have_a_standee_a_camera_and_a_secret_pad(loaded):
    components = loaded.game.components
    assert (components["sightings"].kind, components["log"].kind) == ("standees", "pads")
    assert {item.fields["name"] for item in components["sightings"].items} == MONSTERS
    assert {item.fields["monster"] for item in components["deck"].items} >= MONSTERS


def test_every_land_is_on_as_many_cards_as_any_other(loaded):
    cards = loaded.game.components["deck"].items
    lands = {item.fields["name"] for item in loaded.game.components["tiles"].items}
    showing = {
        land: sum(card.copies for card in cards if land in card.fields["ways"].split(";"))
        for land in lands
    }
    assert showing == dict.fromkeys(["Forest", "Road", "Lake", "Hills", "Swamp"], 17)


def test_each_seed_makes_its_own_island_with_the_humans_in_camp():
    first, second = dealt(1), dealt(2)
    assert first["land"] != second["land"]
    assert len(first["land"]) == 40
    assert len(first["first-sightings"]) == 3
    assert first["teams"].keys() <= {"A2", "A3", "A4"}


@pytest.mark.parametrize(("space", "status"), [("E3", 0), ("B2", 1), ("K3", 1)])
def test_no_monster_starts_by_the_camp_or_on_a_ship(tmp_path, space, status):
    setup = tmp_path / "setup.yaml"
    others = "G1: Zombie Swarm, J4: Thing From Another Planet"
    setup.write_text(f"players: 2\nsteps:\n  first-sightings: {{{space}: T-Rex, {others}}}\n")
    assert run("validate", GAME, setup).code == status
