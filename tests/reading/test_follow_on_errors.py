"""One slip gives one error, however much depends on it."""

import pytest

from support.games import make_game, run

GAME = """
name: T
players: 2
values:
  hand: 2
  twice: "{{ hand * 2 }}"
tables:
  fame: {over: 1-3, rows: {1-3: 1}}
boards:
  land: {grid: hex, rows: 2, columns: 2}
components:
  deck: {source: cards.csv, total: 12, front: face}
  deeds: {kind: parts, from_spaces: land, total: 4}
  bits: {kind: parts, total: "{{ deck.total + twice }}"}
layouts: faces.yaml
rules:
  enough: {text: "Deal {{ hand }}.", check: "deck.total >= 4 * hand and fame[2] == 1"}
setup:
  hands: {take: deck, to: players, each: "{{ hand * 2 }}"}
rulebook: rules.md
"""
FILES = {
    "cards.csv": "Name,Count\nOrc,6\nElf,6\n",
    "faces.yaml": 'face: {elements: {t: {text: "{{ name }} {{ hand }}"}}}',
    "rules.md": "Deal {{ hand }}.\n\n[[board: land]]\n\n[[table: fame]]\n\n[[card: Orc]]\n",
}


def errors(tmp_path, *slips):
    files = {"game.yaml": GAME, **FILES}
    for right, wrong in slips:
        files = {name: text.replace(right, wrong, 1) for name, text in files.items()}
    found = run("check", make_game(tmp_path, files.pop("game.yaml"), files), "--json").json
    return [finding["code"] for finding in found["findings"] if finding["severity"] == "error"]


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("hand: 2", 'hand: "{{ 1 + }}"', "bad-expression"),
        ("hand: 2", 'hand: "{{ twice }}"', "unknown-name"),
        ("cards.csv", "crads.csv", "missing-file"),
        ("Orc,6", "Orc,six", "bad-count"),
        ("grid: hex", "grid: hexx", "bad-value"),
        ("rows: 2", "rows: 99999", "limit"),
        ("rows: {", "rowz: {", "unknown-key"),
        ("components:", "componnts:", "unknown-key"),
        ("source:", "sorce:", "unknown-key"),
        ("face: {", "face: [", "bad-yaml"),
        ("{source: cards.csv, total: 12, front: face}", "12", "bad-value"),
    ],
)
def test_what_only_follows_from_a_slip_is_not_reported(tmp_path, right, wrong, code):
    assert errors(tmp_path, (right, wrong)) == [code]


def test_a_separate_slip_is_still_reported(tmp_path):
    slips = ("grid: hex", "grid: hexx"), ("Deal {{ hand }}.\n", "{{ hnad }}\n"), ("12", "13")
    assert sorted(errors(tmp_path, *slips)) == ["bad-value", "total-mismatch", "unknown-name"]
