from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "rainbows-end")


def test_two_players_share_a_grid_of_seven_colours_with_a_secret_pad():
    loaded = punchboard.load(GAME)
    colours = Counter(space.fields["kind"] for space in loaded.game.boards["meadow"].cells)
    assert list(loaded.player_counts) == [2]
    assert list(colours.values()) == [7] * 7
    assert loaded.game.components["trail"].kind == "pads"
    assert loaded.game.values["rounds"] == 2


@pytest.mark.parametrize(("space", "status"), [("A4", 0), ("G7", 0), ("B2", 1), ("D4", 1)])
def test_the_first_trap_must_be_on_an_edge(tmp_path, space, status):
    setup = tmp_path / "setup.yaml"
    setup.write_text(f"players: 2\nsteps:\n  first-trap: {{{space}: Trap}}\n")
    assert run("validate", GAME, setup).code == status
