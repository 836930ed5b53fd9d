import punchboard
from punchboard.core.bundled import bundled
from support.games import run

OCTANT = bundled("components", "octant")


def validated(tmp_path, colours):
    places = ", ".join(f"outer{n}: {colour}" for n, colour in enumerate(colours.split(), 1))
    setup = tmp_path / "setup.yaml"
    setup.write_text(f"players: 2\nsteps:\n  counters: {{{places}}}\n")
    return run("validate", OCTANT, setup, "--json")


def test_two_players_have_four_counters_each_and_eight_red_spaces():
    loaded = punchboard.load(OCTANT)
    counters = loaded.game.components["counters"].items
    assert list(loaded.player_counts) == [2]
    assert {item.fields["name"]: item.copies for item in counters} == {"Black": 4, "White": 4}
    assert loaded.game.boards["dial"].collection().where(kind="red").total == 8


def test_the_colours_must_alternate_at_the_start(tmp_path):
    assert validated(tmp_path, "Black White " * 4).code == 0
    broken = validated(tmp_path, "Black Black White White " * 2).findings("rule-failed")
    assert {finding["rule"] for finding in broken} == {"black-alternates", "white-alternates"}
