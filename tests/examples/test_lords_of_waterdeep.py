import pytest

import punchboard
from punchboard.core.bundled import bundled

WATERDEEP = bundled("components", "lords-of-waterdeep")


def sizes(step):
    return [len(pieces) for pieces in step.values()]


@pytest.mark.parametrize(("players", "agents"), [(2, 4), (3, 3), (4, 2), (5, 2)])
def test_the_deal_follows_the_player_count_and_the_seat(players, agents):
    game = punchboard.load(WATERDEEP, players=players)
    steps = punchboard.deal(game, seed=1).to_json()["steps"]
    assert sizes(steps["agents"]) == [agents] * players
    assert sizes(steps["gold"]) == [4, 5, 6, 7, 8][:players]
    assert sizes(steps["quests"]) == sizes(steps["intrigue"]) == [2] * players
    assert sizes(steps["lords"]) == [1] * players
    assert list(steps["extra-agent"]) == ["5"]
    assert sizes(steps["extra-agent"]) == [players]
    assert (len(steps["hall"]), len(steps["inn"])) == (3, 4)
    assert sizes(steps["round-tokens"]) == [3] * 8


@pytest.mark.parametrize(
    ("step", "shares", "legal"),
    [
        ("gold", (4, 5, 6), True),
        ("gold", (4, 4, 4), False),
        ("gold", (6, 5, 4), False),
        ("agents", (3, 3, 3), True),
        ("agents", (4, 4, 4), False),
    ],
)
def test_a_written_setup_for_three_is_judged(step, shares, legal):
    given = {str(seat): {"count": count} for seat, count in enumerate(shares, 1)}
    game = punchboard.load(WATERDEEP, players=3)
    assert punchboard.validate(game, {"players": 3, "steps": {step: given}}).ok == legal
