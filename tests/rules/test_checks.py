"""Totals, `check:` rules and tables, over player counts, options and variants."""

from support.games import make_game, run


def checked(tmp_path, manifest, *flags):
    return run("check", make_game(tmp_path, manifest), "--json", *flags)


TILES = """
name: Tiles
components:
  resources:
    kind: tiles
    total: 50
    items:
      - {set: A, name: water, count: 20}
      - {set: B, name: iron, count: 21}
      - {set: C, name: iron, count: 10}
"""


def test_a_wrong_total_shows_its_line_the_groups_and_the_cure(tmp_path):
    result = run("check", make_game(tmp_path, TILES))
    assert result.code == 1
    assert result.out.splitlines()[-6:-2] == [
        "error[total-mismatch]: resources has 51 tiles, but the rules say 50",
        "  game.yaml:5    total: 50",
        "  set A has 20, set B 21, set C 10",
        "  hint: remove 1 tile, or change the total",
    ]


DEAL = """
name: Deal
players: 2-6
options: {extra: false}
components:
  deck: {items: {Scout: 22}}
rules:
  enough:
    text: Everyone gets a hand.
    check: deck.total >= players * 5
variants:
  thin: {set: {components.deck.items.Scout: 3}}
"""


def test_a_rule_that_fails_at_some_counts_is_one_finding_with_both_sides(tmp_path):
    (finding,) = checked(tmp_path, DEAL).findings("rule-failed")
    assert (finding["rule"], finding["players"], finding["line"]) == ("enough", [5, 6], 9)
    assert (finding["actual"], finding["expected"]) == (22, 25)
    assert "deck.total is 22, but must be at least players * 5, which is 25" in finding["message"]
    assert "which is 30" in finding["details"][-1]


def test_a_fixed_player_count_is_the_only_one_checked(tmp_path):
    assert checked(tmp_path, DEAL, "--players", 4).json == {"ok": True, "findings": []}


def test_all_variants_tries_each_one_and_names_it(tmp_path):
    result = checked(tmp_path, DEAL, "--players", 4, "--all-variants")
    assert [finding["variant"] for finding in result.findings("rule-failed")] == ["thin"]


ROLES = """
name: Roles
players: 13-15
options: {villagers: {choices: [3, 5], default: 3}}
components:
  roles: {items: {Seer: 10, Villager: "{{ villagers }}"}}
rules:
  one-each: {text: One role each., check: roles.total == players, for_some: [villagers]}
"""


def test_for_some_fails_only_where_no_choice_fits(tmp_path):
    (finding,) = checked(tmp_path, ROLES).findings("rule-failed")
    assert finding["players"] == [14]
    assert [("is 13" in d, "is 15" in d) for d in finding["details"][1:]] == [(1, 0), (0, 1)]


def test_without_for_some_every_choice_must_fit(tmp_path):
    result = checked(tmp_path, ROLES.replace(", for_some: [villagers]", ""))
    assert result.findings("rule-failed")[0]["players"] == [13, 14, 15]


def test_every_kind_of_fault_comes_in_one_run(tmp_path):
    manifest = """
    name: Faults
    components:
      deck: {total: 3, itmes: [], items: {Scout: 2}}
    tables:
      fame: {over: 6-23, rows: {6-10: 1, 12-16: 2, 16-21: 4}}
    rules:
      typo: {text: Count them., check: dekc.total > 0}
    """
    messages = {
        f["code"]: f["message"] + f["hint"] for f in checked(tmp_path, manifest).json["findings"]
    }
    assert "no row for 11, 22-23" in messages["table-gap"]
    assert "two rows for 16: 12-16 and 16-21" in messages["table-overlap"]
    assert "did you mean 'deck'" in messages["unknown-name"]
    assert "did you mean 'items'" in messages["unknown-key"]
    assert "has 2 cards" in messages["total-mismatch"]


def test_assumptions_are_listed_and_do_not_fail_a_strict_check(tmp_path):
    manifest = "{name: A, components: {deck: {items: {Scout: 2}, assumed: Two seemed enough.}}}"
    result = checked(tmp_path, manifest, "--strict")
    assert result.code == 0
    assert "Two seemed enough." in result.findings("assumed")[0]["message"]
