from support.designs import read, read_clean
from support.games import make_game, run
from support.pdfs import page_texts

GAME = """
    name: Water
    values: {motto: Flow, motto_de: Fliesse}
    boards:
      sea:
        spaces: {a: {name: Port, name_de: Hafen}, b: {name: Reef}}
        links: [[Port, Reef]]
    components:
      deck:
        name_de: Stapel
        back: back-emblem
        with: {back_title: Deep, back_title_de: Tief}
        items: [{name: Witch, name_de: Hexe}]
      more:
        name: More
        items: [{name: Seer, name_de: Seherin}]
    terms: {Tide: The turn of the sea.}
    rules: {calm: Keep calm.}
    rulebook: rules.md
"""
RULES = {"rules.md": "# Wasser\n\n{{ motto }} mit [ihr](piece:Witch).\n\n[[card: Witch]]\n"}


def test_names_and_lone_sentences_are_listed_as_untranslated(tmp_path):
    _, [left] = read(tmp_path, GAME, RULES, lang="de")
    assert sorted(int(line.split(":")[1]) for line in left.details) == [5, 14, 16, 17, 18]


def test_values_spaces_and_ids_take_translations_and_keep_their_original_names(tmp_path):
    game, _ = read(tmp_path, GAME, RULES, lang="de")
    sea = game.boards["sea"]
    assert (game.values, game.components["deck"].name) == ({"motto": "Fliesse"}, "Stapel")
    assert (sea.spaces["a"].text("name"), sea.find("Port"), sea.find("Hafen")) == (
        "Hafen",
        "a",
        "a",
    )


def test_a_translated_kit_builds_from_a_rulebook_that_uses_the_original_names(tmp_path):
    out = tmp_path / "out"
    assert run("build", make_game(tmp_path, GAME, RULES), "--lang", "de", "-o", out).code == 0
    printed = " ".join(page_texts(out / "cards.pdf")).lower()
    assert "hexe" in printed
    assert "tief" in printed


def test_without_a_language_there_is_one_note_and_no_translation(tmp_path):
    game, findings = read(tmp_path, GAME, RULES)
    assert [finding.code for finding in findings] == ["translation"]
    assert game.values == {"motto": "Flow"}
    assert "name_de" not in read_clean(tmp_path, GAME, RULES).boards["sea"].spaces["a"].fields


def test_a_column_of_prose_is_listed_even_where_other_columns_are_translated(tmp_path):
    item = "{name: Imp, name_de: Kobold, icon: flame, text: Draw two cards.}"
    game = make_game(tmp_path, f"{{name: A, components: {{deck: {{items: [{item}]}}}}}}")
    (finding,) = run("check", game, "--lang", "de", "--json").findings("untranslated")
    assert finding["untranslated"] == ["game.yaml:1: deck has 'text' but no 'text_de'"]
