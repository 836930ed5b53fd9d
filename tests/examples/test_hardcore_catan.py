import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

HARDCORE = bundled("components", "hardcore-catan")
REQUIREMENTS = {
    "new-year": set(),
    "settling-nomads": set(),
    "famine": set(),
    "thieving-robber": set(),
    "prison-break": {"mega-catan"},
    "barbarian-advance": {"cities-and-knights"},
    "baggage-train-damage": {"traders-and-barbarians"},
    "river-crossings": {"traders-and-barbarians", "rivers"},
    "no-ties": set(),
    "vicious-barbarians": {"cities-and-knights"},
    "pair-of-boots": {"fishermen"},
    "overfishing": {"fishermen", "new-year"},
    "upkeep": {"new-year"},
    "impoverished-settler": {"rivers"},
    "no-maritime-trade": set(),
    "no-vp-cards": set(),
}


def dealt(*variants):
    game = punchboard.load(HARDCORE, players=3, variants=variants)
    return punchboard.deal(game, seed=1).to_json()["steps"]


def test_each_module_is_a_variant_with_its_requirements_and_a_card():
    game = punchboard.load(HARDCORE).game
    assert {name: set(game.variants[name].requires) for name in REQUIREMENTS} == REQUIREMENTS
    cards = {item.fields["name"] for item in game.components["house-rules"].items}
    assert REQUIREMENTS.keys() <= {name.lower().replace(" ", "-") for name in cards}


def test_nomads_start_with_one_settlement_one_road_and_one_gold():
    steps = dealt("settling-nomads")
    assert len(steps["first-settlement"]) == len(steps["first-road"]) == 3
    assert not {"second-building", "second-road"} & steps.keys()
    assert [len(purse) for purse in steps["gold"].values()] == [1, 1, 1]


def test_overfishing_brings_the_new_year_with_it():
    steps = dealt("overfishing")
    assert {card["name"] for card in steps["house-rules"]} == {"New Year", "Overfishing"}
    assert list(steps["new-year"]) == ["1"]


@pytest.mark.parametrize(("players", "fish"), [(3, 1), (4, 2)])
def test_one_fish_returns_for_every_two_players(players, fish):
    assert punchboard.load(HARDCORE, players=players).game.scope["fish_returned"] == fish


def test_nomads_cannot_play_a_module_that_needs_mega_catan():
    chosen = ("--variant", "settling-nomads", "--variant", "prison-break")
    assert run("count", HARDCORE, *chosen, "--json").findings("variant-conflict")
