import punchboard
from punchboard.core.bundled import bundled
from support.games import run

ALIGNMENT = bundled("components", "shifting-alignment")


def test_auras_begin_at_6_12_19_and_27():
    aura = punchboard.load(ALIGNMENT).game.scope["aura"]
    assert [aura[n] for n in range(30)] == [0] * 6 + [1] * 6 + [2] * 7 + [3] * 8 + [4] * 3


def test_each_side_has_one_deed_for_each_of_1_to_5_points():
    deeds = run("count", ALIGNMENT, "--json").json["components"]["deeds"]["items"]
    found = sorted((deed["fields"]["side"], deed["fields"]["points"]) for deed in deeds)
    assert found == [(side, n) for side in ("Chaos", "Evil", "Good", "Law") for n in range(1, 6)]


def test_empowerment_multiplies_damage_from_a_moderate_aura_up():
    scope = punchboard.load(ALIGNMENT, variants=["aura-empowerment"]).game.scope
    assert [scope["empowerment"][level] for level in range(5)] == [1, 1, 1.25, 1.5, 2]


def test_as_written_the_example_takes_11_for_level_2():
    checked = run("check", ALIGNMENT, "--variant", "as-written", "--json")
    (broken,) = checked.findings("rule-failed")
    assert checked.code == 1
    assert (broken["rule"], broken["actual"], broken["expected"]) == ("example-aura", 1, 2)
