from collections import Counter

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "sheriffs-gold")


def dealt(players, *flags):
    return run("setup", GAME, "--players", players, "--seed", 3, "--json", *flags).json["steps"]


def test_half_the_tokens_are_blank_and_there_are_three_coaches():
    components = punchboard.load(GAME).game.components
    tokens = {item.fields["name"]: item for item in components["tokens"].items}
    assert tokens["Blank"].copies * 2 == components["tokens"].total
    assert (tokens["Feudal levy"].fields["roll"], tokens["Sheriff"].fields["roll"]) == ("3+", "6+")
    coaches = {item.fields["name"]: item.copies for item in components["coaches"].items}
    assert coaches == {"Royal coach": 1, "Decoy": 2}


@pytest.mark.parametrize(("players", "drawn"), [(2, [16]), (5, [5, 5, 5, 5])])
def test_a_sheriff_draws_16_and_a_team_20_to_lay_two_rows_of_8(players, drawn):
    steps = dealt(players)
    assert [len(hand) for hand in steps["drawing"].values()] == drawn
    assert Counter(space[1] for space in steps["laying"]) == {"7": 8, "8": 8}
    assert not {"C7", "F8"} & steps["laying"].keys()


@pytest.mark.parametrize(("allies", "each"), [("false", 5), ("true", 3)])
def test_rival_bands_have_5_integrity_and_allies_3(allies, each):
    steps = dealt(6, "--option", f"allies={allies}")
    assert [len(hearts) for hearts in steps["integrity"].values()] == [each, each]


@pytest.mark.parametrize(("space", "status"), [("E7", 0), ("A7", 1)])
def test_a_flood_goes_only_on_the_river(tmp_path, space, status):
    rows = {f"{column}{row}": "Blank" for column in "ABCDEFGHI" for row in (7, 8)}
    del rows["C7"], rows["F8"]
    rows[space] = "Flood"
    setup = tmp_path / "setup.yaml"
    setup.write_text(f"players: 2\nsteps:\n  laying: {rows}\n")
    assert run("validate", GAME, setup).code == status
