"""What `check` says about a setup that cannot work, or might not."""

import subprocess
import sys

import pytest

import punchboard
from punchboard.api.check import check_rules
from punchboard.core import limits
from punchboard.rules.setup.instructions import instructions
from support.games import make_game, run

BOX = """
name: Test
players: 2-5
components:
  deck: {items: [{name: Scout, type: crew, count: 18}, {name: Galley, type: ship, count: 4}]}
  tiles: {kind: tiles, size: 20, items: {forest: 5, desert: 2}}
  pawns: {kind: parts, each: {colour: [red, blue]}, count: 5}
boards:
  land: {rows: 2, columns: 3}
"""


def faults(tmp_path, text, **choices):
    game = punchboard.load(make_game(tmp_path, BOX + text), **choices)
    return [finding for finding in check_rules(game) if finding.severity != "note"]


def test_a_deck_that_runs_out_names_the_player_count_and_the_figures(tmp_path):
    (fault,) = faults(tmp_path, "setup: {hands: {take: deck, to: players, each: 5}}")
    assert fault.code == "runs-out"
    assert (fault.data["players"], fault.data["expected"], fault.data["actual"]) == ([5], 25, 22)


def test_an_unlucky_shuffle_is_found_and_the_other_order_is_fine(tmp_path):
    hands = "  hands: {take: deck, to: players, each: 2}\n"
    market = "  market: {take: deck, which: {type: ship}, to: market, count: 2}\n"
    (fault,) = faults(tmp_path, "setup:\n" + hands + market, players=2)
    assert (fault.severity, "unlucky" in fault.message) == ("warning", True)
    assert (fault.data["expected"], fault.data["actual"]) == (2, 0)
    assert faults(tmp_path, "setup:\n" + market + hands) == []


@pytest.mark.parametrize(
    "step",
    [
        "{take: deck, which: {type: ship}, to: market, count: 4}",
        "{take: deck, which: {type: ship}, to: [left, right], evenly: true}",
        "{draft: deck, which: {type: ship}, each: 2}",
    ],
)
def test_bad_luck_is_a_warning_and_is_never_dealt(tmp_path, step):
    text = f"setup:\n  hands: {{take: deck, to: players, each: 8}}\n  next: {step}"
    assert [(f.severity, f.code) for f in faults(tmp_path, text, players=2)] == [
        ("warning", "runs-out")
    ]
    game = punchboard.load(make_game(tmp_path, BOX + text), players=2)
    for seed in range(8):
        steps = punchboard.deal(game, seed).steps
        assert len(steps["hands"]) == 16
        assert len(steps["next"]) in ((0, 2, 4) if "evenly" in step else (4,))


def test_a_step_that_no_shuffle_can_serve_is_an_error_even_after_an_unlucky_one(tmp_path):
    text = """setup:
      hands: {take: deck, to: players, each: 2}
      market: {take: deck, which: {type: ship}, to: market, count: 2}
      fleet: {take: deck, which: {type: ship}, to: fleet, count: 3}"""
    found = [(f.severity, f.data["step"]) for f in faults(tmp_path, text, players=2)]
    assert sorted(found) == [("error", "fleet"), ("warning", "market")]


def test_an_arrangement_for_one_player_count_does_not_vouch_for_another(tmp_path):
    text = """setup: {camps: {take: pawns, to: land, seats: all, count: 1}}
rules: {room: {apart: {these: {component: pawns}}}}"""
    for _ in range(2):  # The second time, every proof of the first is remembered.
        (fault,) = faults(tmp_path, text)
        assert (fault.code, fault.data["players"]) == ("impossible", [4, 5])
    (fault,) = faults(tmp_path, text.replace("pawns}}", "pawns}, distance: 3}"))
    assert fault.data["players"] == [3, 4, 5]


def test_a_rule_can_rule_bad_luck_out(tmp_path):
    text = """setup:
      hands: {take: deck, to: players, each: 2}
      market: {take: deck, which: {type: ship}, to: market, count: 2}\n"""
    rule = "rules: {few: {holds: {place: hands, these: {type: ship}, at_most: 1}}}"
    assert faults(tmp_path, text + rule, players=2) == []


def test_pieces_for_spaces_that_a_shuffle_picks_are_counted_at_their_worst(tmp_path):
    text = """setup:
      lay: {take: tiles, to: land}
      camp: {take: deck, which: {type: ship}, to: land, where: {name: forest}}"""
    (fault,) = faults(tmp_path, text)
    assert (fault.code, fault.data["expected"], fault.data["actual"]) == ("runs-out", 5, 4)


def test_an_uneven_deal_is_found(tmp_path):
    found = faults(tmp_path, "setup: {all: {take: pawns, to: players, evenly: true}}")
    assert {n for fault in found for n in fault.data["players"]} == {3, 4}


def test_too_few_spaces_are_found(tmp_path):
    (fault,) = faults(tmp_path, "setup: {p: {take: pawns, to: land, where: {row: 1}, count: 4}}")
    assert (fault.code, fault.data["expected"], fault.data["actual"]) == ("runs-out", 4, 3)


def test_a_rule_about_the_bare_board_is_tested_without_a_setup(tmp_path):
    (fault,) = faults(tmp_path, "rules: {thin: {apart: {these: {column: A}}}}")
    assert (fault.code, fault.data["spaces"]) == ("rule-failed", ["A1", "A2"])


def test_a_rule_about_hands_that_no_deal_meets_is_impossible(tmp_path):
    text = """setup: {hands: {take: deck, to: players, each: 3}}
rules: {fleet: {holds: {place: hands, these: {type: ship}, at_least: 1}}}"""
    (fault,) = faults(tmp_path, text)
    assert (fault.code, fault.data["rules"], fault.data["players"]) == (
        "impossible",
        ["fleet"],
        [5],
    )


def test_the_time_limit_gives_undecided_and_never_impossible(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_SECONDS", 0)
    text = "setup: {lay: {take: tiles, to: land}}\nrules: {gaps: {apart: {these: {name: forest}}}}"
    (fault,) = faults(tmp_path, text, players=2)
    assert (fault.severity, fault.code) == ("warning", "undecided")
    result = run("setup", tmp_path / "game", "--seed", 1, "--json")
    assert (result.code, result.json["findings"][0]["code"]) == (1, "undecided")


def test_a_plain_setup_is_proved_without_z3(tmp_path):
    text = """setup:
      lay: {take: tiles, to: land}
      pawns: {take: pawns, to: land, count: 2, where: {not: {component: pawns}}}
      hands: {take: deck, to: players, each: 3}
      draw: {take: deck, to: pile, rest: true}"""
    script = (
        "import sys, punchboard; from punchboard.api.check import check_rules;"
        "sys.exit(not check_rules(punchboard.load(sys.argv[1])).ok or 'z3' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, make_game(tmp_path, BOX + text)], check=True)


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("setup: {a: {take: dek, to: players}}", "unknown-name", "deck"),
        ("setup: {a: {take: deck, to: lnad, where: {row: 1}}}", "unknown-name", "land"),
        ("setup: {a: {take: deck, to: p, which: {tpye: ship}}}", "unknown-name", "type"),
        ("setup: {a: {take: deck, to: p, which: {type: shp}}}", "unknown-value", "ship"),
        ("setup: {a: {take: deck, to: p, where: {type: ship}}}", "bad-value", "which"),
        ("setup: {a: {take: deck, to: p, count: 2, rest: true}}", "bad-value", "one"),
        ("setup: {a: {take: deck, to: each player, each: 2}}", "unknown-value", "players"),
        ("setup: {a: {take: deck, to: lands}}", "unknown-value", "land"),
        ("setup: {a: {take: deck, each: 2}}", "missing-key", "to"),
        ("setup: {a: {take: deck, to: players, eech: 2}}", "unknown-key", "each"),
        ("setup: {a: {take: deck, to: land, roll: lots}}", "bad-value", "2d6"),
        ("rules: {a: {spaces: {these: {row: 1}}}}", "missing-key", "at_least"),
        ("rules: {a: {apart: {board: lan, these: {}}}}", "unknown-name", "land"),
        ("rules: {a: {manual: true, check: players > 1}}", "bad-value", "two rules"),
        ("rules: {a: {holds: {place: hand, at_most: 1}}}", "unknown-name", "when"),
    ],
)
def test_a_slip_in_a_step_or_rule_is_located_and_explained(tmp_path, text, code, hint):
    (fault,) = faults(tmp_path, text)
    assert (fault.code, fault.place.line) == (code, 9)
    assert hint in fault.hint


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (
            "take: deck, to: players, each: 4",
            "Shuffle the deck and deal 4 cards to each player, face down.",
        ),
        ("take: tiles, to: land", "Shuffle the tiles and put one on each space of the land."),
        (
            "take: pawns, which: {colour: red}, to: land, where: {id: B2}, each: 4",
            "Put 4 red pawns on B2.",
        ),
    ],
)
def test_a_step_reads_as_a_rulebook_would_say_it(tmp_path, step, sentence):
    game = punchboard.load(make_game(tmp_path, f"{BOX}setup: {{a: {{{step}}}}}"))
    assert instructions(game.game) == [("a", sentence)]


def test_spaces_may_say_how_many_pieces_they_get(tmp_path):
    text = """  fort: {rows: 1, columns: 3, spaces: {A1: {guards: 4}, C1: {guards: GUARDS}}}
setup: {man: {take: pawns, to: fort, each: "{{ guards }}"}}"""
    (fault,) = faults(tmp_path, text.replace("GUARDS", "7"))
    assert (fault.code, fault.data["expected"], fault.data["actual"]) == ("runs-out", 11, 10)
    assert faults(tmp_path, text.replace("GUARDS", "6")) == []
    game = punchboard.load(tmp_path / "game")
    dealt = punchboard.deal(game, 1).to_json()["steps"]["man"]
    assert {space: len(pawns) for space, pawns in dealt.items()} == {"A1": 4, "C1": 6}
    assert not punchboard.validate(
        game, {"steps": {"man": {"A1": dealt["C1"], "C1": dealt["A1"]}}}
    ).ok


def test_a_space_that_asks_for_nothing_is_not_held_to_its_neighbours_number(tmp_path):
    text = """  fort: {rows: 1, columns: 3, spaces: {A1: {guards: 2}, C1: {guards: 3}}}
setup: {man: {take: pawns, to: fort, each: "{{ guards }}"}}"""
    game = punchboard.load(make_game(tmp_path, BOX + text), players=2)
    placed = {"A1": {"count": 2}, "C1": {"count": 3}, "B1": {"count": 2}}
    (fault,) = punchboard.validate(game, {"steps": {"man": placed}}).findings
    assert fault.message == "man: no piece may go on B1"


def test_a_step_that_is_only_words_can_be_translated(tmp_path):
    text = "setup: {dusk: {text: Night falls., text_de: Es wird Nacht.}}"
    game = punchboard.load(make_game(tmp_path, BOX + text), lang="de")
    assert instructions(game.game) == [("dusk", "Es wird Nacht.")]
