"""What the commands answer about small games, against figures worked out by hand."""

import pytest

from support.games import make_game, run

ORCHARD = """
    name: Orchard
    players: 2-5
    options: {frost: false, rows: {choices: [3, 4], default: 3}}
    tables:
      fame: {over: 6-23, rows: {6-10: 1, 11-15: 2, 16+: 4}}
    components:
      fruit:
        front: automatic
        items:
          - {name: Pear, size: 1, count: 3}
          - {name: Plum, size: 2, count: 2}
          - {name: Fig, size: 2, count: 5}
    terms: {Harvest: The end of the game.}
"""


def orchard(tmp_path, *more):
    return make_game(tmp_path, ORCHARD + "".join(f"    {line}\n" for line in more))


def checked(tmp_path, test):
    return run("check", orchard(tmp_path, f"rules: {{r: {{text: Words., {test}}}}}"), "--json")


@pytest.mark.parametrize(
    ("conditions", "chance"),
    [
        (["name=Pear", "name=Plum"], "2/9"),
        (["name=Pear,Plum"], "2/9"),
        (["name=pear"], "1/15"),
        (["name=Pear", "name=Plum", "size=2"], "1/45"),
    ],
)
def test_odds_take_any_value_of_one_field_and_all_of_several_fields(tmp_path, conditions, chance):
    flags = [word for condition in conditions for word in ("--which", condition)]
    answer = run("odds", orchard(tmp_path), "--draw", 2, "--exactly", 2, *flags, "--json")
    assert answer.json["probability"] == chance


def test_a_condition_without_a_value_is_wrong_usage(tmp_path):
    answer = run("odds", orchard(tmp_path), "--which", "name")
    assert answer.code == 2
    assert "FIELD=VALUE" in answer.err


def test_a_table_and_a_number_give_that_row_first(tmp_path):
    first = run("rules", orchard(tmp_path), "fame 11", "--json").json["results"][0]
    assert (first["title"], first["text"]) == ("Fame 11", "2")


def test_a_word_that_the_game_uses_is_not_taken_for_a_slip(tmp_path):
    results = run("rules", orchard(tmp_path), "fame", "--json").json["results"]
    assert [result["id"] for result in results] == ["fame"]


def test_a_finding_names_only_the_options_that_make_it_fail(tmp_path):
    (failed,) = checked(tmp_path, "check: rows * players <= 16").findings("rule-failed")
    assert (failed["players"], failed["options"]) == ([5], {"rows": 4})


def test_a_check_that_compares_nothing_is_a_warning(tmp_path):
    answer = checked(tmp_path, "check: fruit.total")
    (finding,) = answer.json["findings"]
    assert (answer.code, finding["severity"], finding["rule"]) == (0, "warning", "r")


def test_check_lists_the_rules_that_are_left_to_the_players(tmp_path):
    answer = checked(tmp_path, "manual: true")
    assert answer.code == 0
    assert [finding["rule"] for finding in answer.findings("manual")] == ["r"]


def test_a_table_over_players_fails_only_at_the_counts_at_fault(tmp_path):
    hand = "      hand: {over: players, rows: {2: 7, 4-5: 5, 5: 4}}\n"
    game = make_game(tmp_path, ORCHARD.replace("      fame:", f"{hand}      fame:"))
    found = run("check", game, "--json").json["findings"]
    assert {f["code"]: f["players"] for f in found} == {"table-gap": [3], "table-overlap": [5]}
    assert run("check", game, "--players", 4).code == 0


def test_a_wrong_total_is_broken_down_by_a_field_that_groups_the_pieces(tmp_path):
    deck = "{each: {id: [a, b, c], rank: [1]}, items: [{id: d, rank: 2}], total: 5}"
    game = make_game(tmp_path, f"name: Few\ncomponents: {{deck: {deck}}}")
    (finding,) = run("check", game, "--json").findings("total-mismatch")
    assert finding["details"] == ["rank 1 has 3, rank 2 has 1"]
