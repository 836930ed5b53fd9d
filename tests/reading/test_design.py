import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.values import matches
from punchboard.reading.design import open_design
from support.designs import codes, counts, read, read_clean
from support.games import make_game

DECK = "\ncomponents: {deck: {total: 1}}"


@pytest.mark.parametrize(
    ("players", "expected"),
    [("2", (2,)), ("2–4", (2, 3, 4)), ("[15, 13]", (13, 15)), ("2, 4-5 players", (2, 4, 5))],
)
def test_a_game_is_read_at_its_largest_player_count(tmp_path, players, expected):
    game = read_clean(tmp_path, f"name: T\nplayers: {players}{DECK}")
    assert (game.about.player_counts, game.players) == (expected, expected[-1])


def test_values_see_players_options_and_earlier_values(tmp_path):
    manifest = """
        name: T
        players: 2-5
        options: {long-game: false, rounds: {choices: [3, 5], default: 5}}
        values:
          agents: {by_players: {2: 4, 3: 3, 4+: 2}}
          turns: {value: "{{ agents * rounds + 10 * long_game }}", assumed: A guess.}
        components: {deck: {total: "{{ turns }}"}}
    """
    game = read_clean(tmp_path, manifest, players=3, options={"long-game": "yes", "rounds": "3"})
    assert game.values == {"agents": 3, "turns": 19}
    assert game.assumptions == (("turns", "A guess.", Place("game.yaml", 6)),)
    assert read_clean(tmp_path, manifest).components["deck"].total == 10


@pytest.mark.parametrize(
    "choice",
    [{"players": 9}, {"options": {"n": 4}}, {"options": {"m": 3}}, {"variants": ["quick"]}],
)
def test_a_choice_that_the_game_lacks_is_wrong_usage(tmp_path, choice):
    with pytest.raises(Fault) as caught:
        read(tmp_path, "name: T\nplayers: 2\noptions: {n: [3, 5]}" + DECK, **choice)
    assert caught.value.finding.code == "usage"


def test_by_players_must_cover_each_count_once(tmp_path):
    _, findings = read(
        tmp_path, "name: T\nplayers: 2-6\nvalues: {a: {by_players: {2-3: 1, 3-4: 2}}}" + DECK
    )
    assert {f.code: f.data["players"] for f in findings} == {
        "table-overlap": [3],
        "table-gap": [5, 6],
    }


@pytest.mark.parametrize(
    ("over", "covered"),
    [("6-23", (6, 23, None)), ("2d6+1", (3, 13, "2d6+1")), ("players", (2, 4, None))],
)
def test_a_table_knows_what_it_must_cover(tmp_path, over, covered):
    tables = f"\ntables: {{fame: {{over: {over}, rows: {{10 or less: 1, 11+: 2}}}}}}"
    table = read_clean(tmp_path, "name: T\nplayers: 2-4" + tables + DECK).tables["fame"]
    assert (table.low, table.high, table.dice) == covered
    assert (table[10], table[99]) == (1, 2)


def test_one_reading_reports_every_fault(tmp_path):
    manifest = """
        nmae: T
        players: 5-2
        values: {deck: 1, b: "{{ c }}"}
        components:
          deck: {kind: card}
    """
    assert sorted(codes(read(tmp_path, manifest)[1])) == [
        ("bad-value", 2),
        ("bad-value", 5),
        ("missing-key", 1),
        ("name-clash", 5),
        ("unknown-key", 1),
        ("unknown-name", 3),
    ]


def test_a_newer_format_is_refused_before_its_keys_mislead(tmp_path):
    with pytest.raises(Fault, match="format 2") as caught:
        read(tmp_path, "format: 2\nholograms: 3")
    assert caught.value.finding.code == "newer-format"


def test_sections_may_stand_in_other_files_whose_paths_start_there(tmp_path):
    files = {
        "parts/a.yaml": "components:\n  deck: {source: cards.csv}",
        "parts/cards.csv": "name,count\nA,2\n",
        "b.yaml": "loot: {total: 3}",
    }
    game = read_clean(tmp_path, "name: T\ncomponents: [parts/a.yaml, b.yaml]", files)
    assert {key: c.total for key, c in game.components.items()} == {"deck": 2, "loot": 3}
    assert game.components["deck"].place == Place("parts/a.yaml", 2)
    assert {path.name for path in game.folder.files} == {
        "game.yaml",
        "a.yaml",
        "b.yaml",
        "cards.csv",
    }


@pytest.mark.parametrize("inner", ["a.yaml", "./a.yaml"])
def test_files_that_name_each_other_are_refused(tmp_path, inner):
    _, findings = read(tmp_path, "name: T\nvalues: a.yaml" + DECK, {"a.yaml": inner})
    assert codes(findings) == [("limit", 1)]


def test_values_that_double_each_other_are_refused(tmp_path):
    lines = [f"  v{n + 1}: ['{{{{ v{n} }}}}', '{{{{ v{n} }}}}']" for n in range(60)]
    _, findings = read(tmp_path, "\n".join(["name: T\nvalues:\n  v0: x", *lines]) + DECK)
    assert findings[0].code == "limit"


def test_a_bare_spreadsheet_is_one_guessed_deck(tmp_path):
    (file := tmp_path / "my-{{cards}}.csv").write_text("Title,Qty\nScout,3\n")
    findings = Findings()
    deck = open_design(file, findings).game(findings).components["cards"]
    assert (deck.guessed, counts(deck)) == (True, {"Scout": 3})
    assert [(finding.severity, "Qty" in finding.message) for finding in findings] == [
        ("note", True)
    ]


def test_a_folder_with_no_manifest_points_to_its_spreadsheet(tmp_path):
    (tmp_path / "cards.csv").touch()
    with pytest.raises(Fault) as caught:
        open_design(tmp_path, Findings())
    assert "cards.csv" in caught.value.finding.hint


def test_only_what_depends_on_the_player_count_is_read_again(tmp_path):
    manifest = """
        name: T
        players: 2-3
        components:
          deck: {source: a.csv, totl: 2}
          coins: {count: "{{ players }}"}
          purses: {count: "{{ coins.total }}"}
    """
    design = open_design(make_game(tmp_path, manifest, a_csv="name,count\nA,2\n"), Findings())
    replayed = Findings()
    two, three = design.game(Findings(), 2).components, design.game(replayed, 3).components
    assert two["deck"] is three["deck"]
    assert (two["purses"].total, three["purses"].total) == (2, 3)
    assert codes(replayed) == [("unknown-key", 4)]


def test_an_edited_file_is_read_anew(tmp_path):
    for count in (2, 3):
        files = {"a.csv": f"name,count\nA,{count}\n"}
        game = read_clean(tmp_path, "name: T\ncomponents: {deck: {source: a.csv}}", files)
        assert game.components["deck"].total == count


BILINGUAL = """
    name: Water
    name_de: Wasser
    components: {deck: {source: a.csv}}
    rules:
      draw: {text: Draw., text_de: Ziehe.}
      rest: {text: Rest.}
    rulebook: rules.md
    rulebook_de: regeln.md
"""
TEXTS = {"a.csv": "name,name_de\nWell,Brunnen\nSea,\n", "rules.md": "# A", "regeln.md": "# B"}


def test_a_language_replaces_fields_keys_and_files_and_lists_what_is_left(tmp_path):
    game, [left] = read(tmp_path, BILINGUAL, TEXTS, lang="de")
    deck = game.components["deck"]
    assert (game.about.name, game.about.language) == ("Wasser", "de")
    assert (game.rules["draw"].text, list(counts(deck))) == ("Ziehe.", ["Brunnen", "Sea"])
    assert "regeln.md" in {path.name for path in game.folder.files}
    assert matches(deck.items[0].fields["name"], "Well")
    assert [line.split(": ")[0] for line in left.details] == ["a.csv:3", "game.yaml:6"]


def test_translations_do_not_print_unless_asked_for(tmp_path):
    game = read_clean(tmp_path, BILINGUAL, TEXTS)
    assert (game.about.name, game.components["deck"].fields) == ("Water", ("name",))


KEYS = (
    "items each source count total fields changes size shape kind name from_spaces name_field "
    "value by_players choices default over rows set requires where file header text assumed "
    "components.a.items.a.count values.a a"
)
LEAVES = ["a", "", "3", "-1", "1-3", "true", "a.csv", "a.yaml", "'{{ a }}'", "'{{ [1, none] }}'"]
TREES = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: (
        st.lists(inner.filter(bool), max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3).map(
            lambda keys: "{" + ", ".join(f"{key}: {keys[key]}" for key in keys) + "}"
        )
    ),
    max_leaves=6,
)
SECTIONS = [
    "components",
    "values",
    "options",
    "tables",
    "variants",
    "terms",
    "assumed",
    "same_back",
]


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=120,
    suppress_health_check=list(HealthCheck),
)
@given(st.dictionaries(st.sampled_from(SECTIONS), TREES, min_size=1, max_size=3))
def test_any_manifest_gives_a_game_and_located_findings(tmp_path, sections):
    manifest = "name: T\n" + "".join(f"{key}: {{a: {tree}}}\n" for key, tree in sections.items())
    folder = make_game(tmp_path, manifest, a_csv="name,count\na,2\n", a_yaml="- a")
    findings = Findings()
    design = open_design(folder, findings)
    assert design.game(findings, variants=list(design.variants)).about.name == "T"
    assert all(finding.place and finding.hint for finding in findings)
