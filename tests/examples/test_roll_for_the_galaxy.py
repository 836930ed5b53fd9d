import pytest

import punchboard
from punchboard.core.bundled import bundled

GALAXY = bundled("components", "roll-for-the-galaxy")


@pytest.mark.parametrize(("players", "pool"), [(2, 24), (3, 36), (4, 48), (5, 60)])
def test_the_deal_follows_the_player_count(players, pool):
    steps = punchboard.deal(punchboard.load(GALAXY, players=players), seed=1).to_json()["steps"]
    assert len(steps["pool"]) == pool
    assert ("spare-die" in steps) == (players == 2)
    shares = {"cup": 3, "citizenry": 2, "faction": 1, "home-world": 1, "construction": 2}
    for step, share in shares.items():
        assert [len(pieces) for pieces in steps[step].values()] == [share] * players


@pytest.mark.parametrize(
    ("steps", "legal"),
    [
        ({"pool": {"VP": 24}, "cup": {"1": {"count": 3}, "2": {"count": 3}}}, True),
        ({"pool": {"VP": 36}}, False),
        ({"cup": {"1": {"count": 3}, "2": {"count": 2}}}, False),
        ({"faction": {"1": "Faction 4", "2": "Faction 7"}}, True),
        ({"faction": {"1": "Faction 4", "2": "Faction 4"}}, False),
    ],
)
def test_a_written_setup_for_two_is_judged(steps, legal):
    game = punchboard.load(GALAXY, players=2)
    assert punchboard.validate(game, {"players": 2, "steps": steps}).ok == legal


def test_the_aid_gives_the_four_trade_prices():
    (aid,) = punchboard.load(GALAXY).game.components["aids"].items
    assert "blue $3, brown $4, green $5, yellow $6." in aid.fields["phases"][-1]["words"]
