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


def test_a_file_that_is_no_table_is_not_read_as_one(tmp_path):
    (tmp_path / "script.py").write_text("import os\nprint(1, 2)\n")
    assert run("check", tmp_path / "script.py", "--json").findings("bad-file")
