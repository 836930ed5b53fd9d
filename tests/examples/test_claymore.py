import shutil

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "claymore")


def test_sixty_mines_name_sixty_different_spaces_beside_fifty_actions():
    loaded = punchboard.load(GAME)
    components = loaded.game.components
    mines = [item.fields["space"] for item in components["mines"].items]
    assert list(loaded.player_counts) == [3, 4, 5]
    assert sorted(mines) == sorted(f"{column}{row}" for column in "ABCDEF" for row in range(2, 12))
    assert {name: sum(item.copies for item in part.items) for name, part in components.items()} == {
        "mines": 60,
        "actions": 50,
        "soldiers": 6,
    }


def test_the_designers_four_actions_cost_two_points():
    actions = punchboard.load(GAME).game.components["actions"].items
    costs = {item.fields["name"]: item.fields["cost"] for item in actions}
    assert [costs[name] for name in ("Rations", "Detection", "Meditation", "Body Armor")] == [2] * 4


@pytest.mark.parametrize(("players", "stack"), [(3, 15), (4, 12), (5, 10)])
def test_mines_make_one_more_equal_stack_than_there_are_players(players, stack):
    steps = run("setup", GAME, "--players", players, "--seed", 1, "--json").json["steps"]
    assert [len(pile) for pile in steps["stacks"].values()] == [stack] * (players + 1)
    assert [len(hand) for hand in steps["hands"].values()] == [5] * players
    assert [space[1:] for space in steps["soldiers"]] == ["12"] * players


def test_a_sixth_player_would_break_the_deal(tmp_path):
    manifest = shutil.copytree(GAME, tmp_path / "game") / "game.yaml"
    text = manifest.read_text(encoding="utf-8")
    manifest.write_text(text.replace("3-5", "3-6").replace("5: 10", "5-6: 10"), encoding="utf-8")
    result = run("check", manifest.parent, "--players", 6, "--json")
    assert result.code == 1
    assert [finding["step"] for finding in result.findings("runs-out")] == ["stacks"]
