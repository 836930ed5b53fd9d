import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "conspiracy")
COLOURS = {"red", "black", "yellow", "blue", "green"}


@pytest.fixture(scope="module")
def game():
    return punchboard.load(GAME).game


def test_five_societies_each_have_a_card_minions_and_plots(game):
    for component in ("societies", "minions", "plots"):
        assert {item.fields["society"] for item in game.components[component].items} == COLOURS


def test_every_city_can_be_reached_and_the_pacific_is_one_step_wide(game):
    distances = game.boards["world"].distances("tokyo")
    assert len(distances) == 24
    assert distances["seattle"] == 1


def test_the_designers_two_plots_keep_their_colours_and_rewards(game):
    plots = {item.fields["name"]: item.fields for item in game.components["plots"].items}
    clone, ghost = plots["Install Clone Presidente"], plots["Summon Joan of Arc"]
    assert (clone["society"], clone["city"], clone["income"]) == ("blue", "Havana", 5)
    assert (ghost["society"], ghost["city"], ghost["reward"]) == ("red", "Paris", 10)


@pytest.mark.parametrize("players", [3, 5])
def test_each_player_starts_with_ten_influence_one_agenda_and_five_plots(players):
    steps = run("setup", GAME, "--players", players, "--seed", 2, "--json").json["steps"]
    shares = {"influence": 10, "societies": 1, "agendas": 1, "hands": 5, "current-plots": 1}
    for step, each in shares.items():
        assert [len(share) for share in steps[step].values()] == [each] * players
    assert sum(map(len, steps["minions"].values())) == 2 * players
    assert len(steps["minions"]) + len(steps["innocents"]) == 24
    assert not steps["minions"].keys() & steps["innocents"].keys()
