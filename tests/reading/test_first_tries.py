"""What a designer types before reading the manual either works, or leads to what does."""

import pytest

from support.designs import read, read_clean
from support.games import make_game, run

DECK = "name: T\nvalues: {hand: 2}\ncomponents:\n  deck: {each: {suit: [S, H, D]}%s}\n"


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("deck.distinct('suit') == 3", True),
        ("deck.distinct('suit') == 4", False),
        ("2 < deck.distinct('suit') * 1 <= 3", True),
        ("deck.distinct('suit') == ['H', 'D', 'S']", True),
        ("deck.distinct('suit') == ['H', 'D']", False),
        ("{{ deck.total == 3 }}", True),
        ("{{ deck.total == 4 }}", False),
    ],
)
def test_a_check_means_what_it_seems_to(tmp_path, check, holds):
    game = make_game(tmp_path, DECK % "" + f'rules: {{it: {{check: "{check}"}}}}')
    findings = run("check", game, "--json").json["findings"]
    errors = [finding["code"] for finding in findings if finding["severity"] == "error"]
    assert errors == ([] if holds else ["rule-failed"])


@pytest.mark.parametrize(
    ("manifest", "hint"),
    [
        (DECK % ", count: hand", '"{{ hand }}"'),
        (DECK % ", total: players * 2", '"{{ players * 2 }}"'),
        (DECK % ", total: many", "write 0, 1, 2"),
        (DECK % ", kind: tokens", "'counters'"),
        (DECK % ", shape: round", "'circle'"),
        (DECK % "" + "author: Me", "'designer'"),
        (DECK % "" + "zzz: 1", "rulebook"),
    ],
)
def test_the_hint_names_what_was_meant(tmp_path, manifest, hint):
    _, [finding] = read(tmp_path, manifest)
    assert hint in finding.hint


def test_the_players_default_to_what_the_sides_add_up_to(tmp_path):
    game = read_clean(tmp_path, DECK % "" + "seats: {guard: 1-4, thief: 1-2}")
    assert game.about.player_counts == (2, 3, 4, 5, 6)


@pytest.mark.parametrize("name", ["script.py", "~$cards.xlsx"])
def test_a_file_that_is_no_table_is_not_read_as_one(tmp_path, name):
    (tmp_path / name).write_text("import os\nprint(1, 2)\n")
    assert run("check", tmp_path / name, "--json").findings("bad-file")


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("#\xa0Turn\n\n-\xa0Draw\n\n1.\xa0Play", "# Turn\n\n- Draw\n\n1. Play"),
        ("•\tDraw\n\uf0b7 Play", "- Draw\n- Play"),
        ("##Turn\n\n#1 wins\n\n#c0ffee", "## Turn\n\n\\#1 wins\n\n\\#c0ffee"),
        ("---\ntitle: T\ntags:\n  - a\n---\n# Turn", "\n\n\n\n\n# Turn"),
        ("<!-- too {{ strong\n-->\nDraw `<!--a-->`", "\n\nDraw `<!--a-->`"),
    ],
)
def test_pasted_rules_read_like_clean_markdown(tmp_path, pasted, clean):
    def blocks(text):
        files = {"rules.md": text.encode()}
        return read_clean(tmp_path, DECK % "" + "rulebook: rules.md", files).rulebook.blocks

    assert blocks(pasted) == blocks(clean)


def test_a_fenced_map_is_left_as_typed(tmp_path):
    game = read_clean(tmp_path, DECK % "" + "rulebook: a.md", {"a.md": "```\n#X#\n• x\n```"})
    assert "#X#" in repr(game.rulebook.blocks)


@pytest.mark.parametrize(
    ("rows", "line"), [('"w w\\nw w\\nw"', 4), ("|\n      w w\n      w w\n      w", 7)]
)
def test_a_ragged_map_is_reported_on_a_line_that_holds_it(tmp_path, rows, line):
    _, [finding] = read(tmp_path, f"name: T\nboards:\n  land:\n    map: {rows}\n")
    assert (finding.code, finding.place.line) == ("ragged-map", line)
