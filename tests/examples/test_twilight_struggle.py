from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled

TWILIGHT = bundled("components", "twilight-struggle")


@pytest.fixture(scope="module")
def loaded():
    return punchboard.load(TWILIGHT)


def influence(steps):
    return Counter(
        piece["name"]
        for step in ("ussr-fixed", "ussr-free", "us-fixed", "us-free", "bid")
        for country in steps.get(step, {}).values()
        for piece in country
    )


def test_the_opening_has_hands_of_eight_and_influence_of_15_and_25(loaded):
    steps = punchboard.deal(loaded, seed=1).to_json()["steps"]
    assert [len(hand) for hand in steps["hands"].values()] == [8, 8]
    assert list(steps["china"]) == ["1"]
    assert influence(steps) == {"USSR": 15, "US": 25}
    assert list(steps["defcon"]) == ["5"]
    assert loaded.game.boards["calendar"].collection().total == 10


def test_a_bid_adds_to_the_us_influence():
    game = punchboard.load(TWILIGHT, options={"bid": 2})
    assert influence(punchboard.deal(game, seed=1).to_json()["steps"]) == {"USSR": 15, "US": 27}


@pytest.mark.parametrize(
    ("step", "countries", "legal"),
    [
        ("ussr-free", {"Poland": 4, "East Germany": 1, "Austria": 1}, True),
        ("ussr-free", {"Poland": 4, "East Germany": 3}, False),
        ("ussr-free", {"Poland": 4, "Italy": 2}, False),
        ("us-free", {"West Germany": 4, "Italy": 3}, True),
        ("us-free", {"West Germany": 4, "Italy": 2}, False),
        ("us-free", {"West Germany": 4, "Iran": 3}, False),
    ],
)
def test_free_influence_is_six_in_the_east_and_seven_in_the_west(loaded, step, countries, legal):
    placed = {country: {"count": count} for country, count in countries.items()}
    assert punchboard.validate(loaded, {"players": 2, "steps": {step: placed}}).ok == legal
