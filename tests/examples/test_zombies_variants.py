import pytest

import punchboard
from punchboard.core.bundled import bundled

ZOMBIES = bundled("components", "zombies-variants")
CARDS = {
    "skateboard-weapon": "Skateboard as a Weapon",
    "running-over-zombies": "Running Over Zombies",
    "in-store-weaponry": "In-store Weaponry",
    "shotgun-shells": "Shotgun Shells",
    "healthy-movement": "Healthy Movement",
    "protected-helipad": "Protected Helipad",
    "radioactive-zombies": "Radioactive Zombies",
    "exploration": "Exploration",
}


def dealt(*variants):
    game = punchboard.load(ZOMBIES, players=6, variants=variants)
    return punchboard.deal(game, seed=1).to_json()["steps"]


@pytest.mark.parametrize("variant", CARDS)
def test_each_house_rule_lays_out_its_own_card(variant):
    steps = dealt(variant)
    assert [card["name"] for card in steps["house-rules"]] == [CARDS[variant]]
    assert ("enhanced" in steps) == (variant in {"protected-helipad", "radioactive-zombies"})


def test_all_the_house_rules_can_be_played_together():
    assert len(dealt(*CARDS)["house-rules"]) == 8


def test_items_that_are_found_in_stores_are_never_drawn():
    steps = dealt("in-store-weaponry")
    drawn = [card for hand in steps["hands"].values() for card in hand] + steps["deck"]
    assert {card["name"] for card in drawn} == {"Other event"}


def test_the_figures_match_the_designers_examples():
    scope = punchboard.load(ZOMBIES).game.scope
    assert [scope["stamina"][life] for life in range(1, 6)] == [0, 1, 1, 2, 2]
    assert [roll for roll in range(1, 7) if scope["search"][roll] != "Nothing"] == [5, 6]
    assert scope["car_moves"] == 2 + 2 + 6
    assert scope["shell_bonus"] == 2
