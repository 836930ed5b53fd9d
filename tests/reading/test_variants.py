import pytest

from support.designs import codes, counts, read, read_clean

GAME = """\
name: T
players: 2-4
values: {rounds: 3}
components:
  listed: {items: [{name: Scout, cost: 1}, {name: Dr. No, count: 2}]}
  mapped: {items: {Scout: 1, Dr. No: 2}}
  filed: {source: a.csv}
variants:
"""
FILES = {"a.csv": "Title,Cost,Qty\nScout,1,1\nDr. No,,2\n"}


@pytest.mark.parametrize("deck", ["listed", "mapped", "filed"])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("Scout.count: 5", {"Scout": 5, "Dr. No": 2}),
        ("Scout: 5", {"Scout": 5, "Dr. No": 2}),
        ("Dr. No.count: '{{ players }}'", {"Scout": 1, "Dr. No": 4}),
        ("Dr. No: null", {"Scout": 1}),
        ("Dragon: {count: 3}", {"Scout": 1, "Dr. No": 2, "Dragon": 3}),
    ],
)
def test_a_path_reaches_an_item_by_name_wherever_it_is_listed(tmp_path, deck, change, expected):
    manifest = GAME + f"  v: {{set: {{components.{deck}.items.{change}}}}}"
    assert (
        counts(read_clean(tmp_path, manifest, FILES, variants=["v"]).components[deck]) == expected
    )
    assert counts(read_clean(tmp_path, manifest, FILES).components[deck]) == {
        "Scout": 1,
        "Dr. No": 2,
    }


def test_a_variant_adds_replaces_and_removes_in_any_section(tmp_path):
    manifest = GAME + (
        "  v:\n    text: Play {{ rounds }} rounds.\n    set:\n      players: 5-6\n"
        "      values.rounds: 5\n      components.filed: null\n      rules.extra: {text: More.}"
    )
    game = read_clean(tmp_path, manifest, FILES, variants=["v"])
    assert (game.players, game.variants["v"].text) == (6, "Play 5 rounds.")
    assert (list(game.components), list(game.rules)) == (["listed", "mapped"], ["extra"])


def test_a_variant_that_is_not_chosen_is_described_with_its_own_values(tmp_path):
    variant = "  v: {text: '{{ rounds }} of {{ goal }}', set: {values.rounds: 5, values.goal: 9}}"
    game = read_clean(tmp_path, GAME + variant, FILES)
    assert (game.variants["v"].text, game.values) == ("5 of 9", {"rounds": 3})


PAIR = GAME + "  a: {set: {values.rounds: 4}}\n  b: {set: {values.rounds: 5}, %s}"


def test_a_required_variant_comes_first_and_may_be_overruled(tmp_path):
    game = read_clean(tmp_path, PAIR % "requires: [a]", FILES, variants=["b", "a"])
    assert (game.chosen_variants, game.values["rounds"]) == (("a", "b"), 5)


def test_two_variants_cannot_set_one_path_differently(tmp_path):
    _, findings = read(tmp_path, PAIR % "", FILES, variants=["a", "b"])
    assert codes(findings) == [("variant-conflict", 10)]


def test_excluded_variants_cannot_be_combined(tmp_path):
    _, findings = read(tmp_path, GAME + "  a: {}\n  b: {excludes: a}", FILES, variants=["a", "b"])
    assert codes(findings) == [("variant-conflict", 10)]


@pytest.mark.parametrize(
    ("change", "meant"),
    [
        ("components.lsted.total: 3", "listed"),
        ("components.listed.items.Scuot.count: 3", "Scout"),
        ("components.filed.items.Scuot.count: 3", "Scout"),
        ("components.listed.totl: 3", "total"),
        ("values.ronds: null", "rounds"),
        ("values.ronds: 5", "rounds"),
        ("valeus.rounds: 5", "values"),
    ],
)
def test_a_misspelt_path_gets_a_suggestion_at_its_line(tmp_path, change, meant):
    _, [finding] = read(tmp_path, GAME + f"  v: {{set: {{{change}}}}}", FILES, variants=["v"])
    assert (finding.place.line, finding.hint) == (9, f"did you mean '{meant}'?")
