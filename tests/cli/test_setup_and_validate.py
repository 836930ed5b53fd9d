"""`setup` and `validate`, through their files."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest

import punchboard
from support.games import make_game, run
from support.pdfs import page_texts, render

GAME = """
name: Isle
players: 2-3
options: {long: false}
components:
  tiles: {kind: tiles, size: 24, items: {forest: 3, hills: 2, heath: 1}}
  roles: {items: {Traitor: 1, Loyalist: 3}}
  deck: {each: {suit: [cups, wands], rank: [1, 2, 3, 4, 5]}}
  spy: {kind: parts, items: {Agent: 1}}
boards:
  land: {rows: 2, columns: 3}
rules:
  woods: {text: No two forests touch., apart: {these: {name: forest}}}
  mixed: {text: Nobody has three of a suit., holds: {place: hands, per: suit, at_most: 2}}
  pretty: {text: It should look nice., manual: true}
setup:
  terrain: {take: tiles, to: land}
  roles: {take: roles, to: players}
  lair: {take: spy, to: land, count: 1, seats: 1, secret: true}
  draw: {take: deck, to: pile}
  hands: {take: pile, to: players, each: 3}
"""
LEGAL = "forest hills forest\n    hills forest heath"


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, GAME)


def validated(game, steps, *flags, head="players: 2\n"):
    (file := game / "mine.yaml").write_text(f"{head}steps:\n  {steps}\n", encoding="utf-8")
    return run("validate", game, file, "--json", *flags)


def test_a_seed_gives_the_same_deal_in_any_process(game):
    script = "from punchboard.cli.main import main; main()"
    command = [sys.executable, "-c", script, "setup", game, "--seed", "4", "--json"]
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    elsewhere = subprocess.run(command, capture_output=True, env=environment, check=True).stdout
    run("setup", game, "--seed", 9)
    assert run("setup", game, "--seed", 4, "--json").json == json.loads(elsewhere)


def test_without_a_seed_one_is_picked_and_shown(game):
    dealt = run("setup", game, "--json").json
    assert run("setup", game, "--seed", dealt["seed"], "--json").json == dealt
    assert dealt["steps"]["roles"]["1"][0] in ({"name": "Traitor"}, {"name": "Loyalist"})


def test_a_roll_places_as_often_as_the_dice_would(tmp_path):
    text = """
    name: Rocks
    components: {rocks: {kind: parts, total: 1}}
    boards: {line: {grid: track, length: 12}}
    setup: {fall: {take: rocks, to: line, roll: 2d6}}
    """
    loaded = punchboard.load(make_game(tmp_path, text))
    landed = Counter(punchboard.deal(loaded, n).steps["fall"][0].space for n in range(360))
    assert "1" not in landed
    assert landed["7"] > 3 * landed["2"] > 0


def test_secrets_stay_out_of_the_public_view(game, tmp_path):
    whole = run("setup", game, "--seed", 2, "--json").json["steps"]
    (lair,) = whole["lair"]
    for name in ("deal.pdf", "deal.svg"):
        public = run("setup", game, "--seed", 2, "-o", tmp_path / name).out
    ElementTree.parse(tmp_path / "deal.svg")
    for text in (public, "".join(page_texts(tmp_path / "deal.pdf"))):
        assert "Forest: " in text
        assert not any(word in text for word in ("Traitor", "Loyalist", "cups", f"Agent: {lair}"))
    own = run("setup", game, "--seed", 2, "--seat", 1).out
    assert f"Player 1: {whole['roles']['1'][0]['name']}" in own
    assert f"Agent: {lair}" in own
    assert "Player 2: 1 card, face down" in own
    other = run("setup", game, "--seed", 2, "--seat", 2, "--json").json["steps"]
    assert "lair" not in other
    assert other["roles"] == {"1": {"count": 1}, "2": whole["roles"]["2"], "3": {"count": 1}}


def test_a_broken_rule_comes_with_its_words_its_spaces_and_a_marked_picture(game, tmp_path):
    def red_pixels(steps):
        result = validated(game, steps, "-o", tmp_path / "marked.pdf")
        colours = render(tmp_path / "marked.pdf", 0, 50).convert("RGB").getcolors(1 << 24)
        return result, sum(n for n, (r, g, b) in colours if r > 190 and g < 50 and b < 60)

    result, marked = red_pixels("terrain: |\n    f f hi\n    hi he f")
    (fault,) = result.findings("rule-failed")
    assert (result.code, fault["rule"], fault["spaces"]) == (1, "woods", ["A1", "B1"])
    assert "No two forests touch." in fault["message"]
    assert marked > red_pixels(f"terrain: |\n    {LEGAL}")[1] + 100


def test_what_cannot_be_checked_is_listed(game):
    result = validated(game, "hands: {1: {count: 3}, 2: {count: 3}}")
    assert result.code == 0
    assert result.json["unchecked"] == {
        "steps": ["terrain", "roles", "lair", "draw"],
        "rules": ["woods", "mixed", "pretty"],
    }


def test_a_broken_rule_about_hands_names_the_pieces(game):
    cups = [{"suit": "cups", "rank": rank} for rank in (1, 2, 3)]
    (fault,) = validated(game, f"hands: {{1: {cups}, 2: {{count: 3}}}}").findings("rule-failed")
    assert (fault["pieces"], fault["expected"]) == (["cups 1", "cups 2", "cups 3"], 2)


@pytest.mark.parametrize(("count", "code"), [(10, 0), (4, 0), (3, 1), (11, 1)])
def test_a_pile_may_be_given_as_dealt_or_as_it_lies(game, count, code):
    assert validated(game, f"draw: {{count: {count}}}").code == code


@pytest.mark.parametrize(
    ("steps", "code", "said"),
    [
        ("roles: {1: Traitor, 2: traitor}", "wrong-pieces", "only 1"),
        ("roles: {1: Traitor, 2: []}", "wrong-pieces", "player 2 has 0"),
        ("roles: {1: Traitor, 2: Loyalst}", "wrong-pieces", "'Loyalist'?"),
        ("roles: {1: Traitor, 2: Loyalist, 3: Loyalist}", "wrong-pieces", "players:"),
        ("hands: {1: [{rank: 1, count: 3}], 2: {count: 3}}", "wrong-pieces", "only 2"),
        ("hands: {1: {count: three}, 2: {count: 3}}", "bad-count", "three"),
        ("hands: {1: [{siut: cups}], 2: {count: 3}}", "unknown-key", "'suit'?"),
        ("terrain: {A1: forest}", "wrong-pieces", "B1, C1, A2, B2 and C2"),
        ("terrain: {A9: forest}", "unknown-space", "A9"),
        ("terrain: |\n    f h f\n    hi f he", "bad-value", "hills or heath"),
        ("terain: {}", "unknown-key", "'terrain'?"),
        ("lair: {A1: Agent, a1: Agent}", "duplicate-key", "same space"),
    ],
)
def test_a_slip_in_a_setup_file_is_located_and_explained(game, steps, code, said):
    result = validated(game, steps)
    (fault,) = [finding for finding in result.json["findings"] if finding["severity"] == "error"]
    assert (result.code, fault["code"], fault["file"]) == (1, code, "mine.yaml")
    assert fault["line"] >= 3
    assert said in f"{fault['message']} {fault['hint']}"


@pytest.mark.parametrize("head", ["players: 9\n", "options: {lnog: true}\n", "variants: [x]\n"])
def test_a_choice_that_the_game_lacks_is_a_fault_of_the_file(game, head):
    result = validated(game, "roles:", head=head)
    assert (result.code, result.json["findings"][0]["line"]) == (1, 1)


def test_setup_never_overwrites_a_file_that_a_person_wrote(game):
    assert run("setup", game, "-o", game / "game.yaml").code == 1
    assert run("setup", game, "-o", game / "deal.txt").code == 2
    assert "No two forests" in (game / "game.yaml").read_text()


def test_no_mangled_setup_crashes_the_reader(game):
    loaded, dice = punchboard.load(game), random.Random(1)
    whole = punchboard.deal(loaded, 1).to_json()
    junk = [
        None,
        "",
        "?",
        "²",
        -1,
        1.5,
        10**9,
        [],
        {},
        [[]],
        "a\nb",
        "1",
        True,
        "forest,",
        {"map": 3},
    ]
    junk += [{"count": 2}, {"1": {"A1": "Agent"}}, {"placed_by": 7}, {"name": {"x": []}}, {"": ""}]

    def mangled(value):
        if dice.random() < 0.04:
            return dice.choice(junk)
        if isinstance(value, dict):
            keys = [str(dice.choice(junk)) if dice.random() < 0.02 else key for key in value]
            return dict(zip(keys, map(mangled, value.values()), strict=True))
        return [*map(mangled, value)] if isinstance(value, list) else value

    reports = [
        punchboard.validate(loaded, {**whole, "steps": mangled(whole["steps"])}) for _ in range(200)
    ]
    assert all(finding.place for report in reports for finding in report.findings)
    assert sum(not report.ok for report in reports) > 100


def test_hidden_fields_do_not_show_in_any_players_view(tmp_path):
    text = """
    name: Ruins
    components: {ruins: {kind: tiles, items: [{name: Ruin, count: 3}, {name: Ruin, gold: true}]}}
    boards: {row: {rows: 1, columns: 4, cell: 30}}
    setup: {lay: {take: ruins, to: row, hide: [gold]}}
    """
    game = make_game(tmp_path, text)
    for seed in range(4):
        assert "Ruin: A1, B1, C1, D1" in run("setup", game, "--seed", seed).out
    assert "gold" not in run("setup", game, "--seat", 1, "--json").out
    assert "gold" in run("setup", game, "--json").out


def test_without_players_the_hands_show_how_many_play(game):
    result = validated(game, "roles: {1: Traitor, 2: Loyalist}", head="")
    assert (result.code, result.json["players"]) == (0, 2)


def test_yes_and_no_fields_survive_the_trip_through_a_file(tmp_path):
    text = """
    name: Map cards
    boards: {town: {rows: 3, columns: 3}}
    components: {areas: {from_spaces: town, fields: {open: yes, tags: [true, 1.0]}}}
    setup: {pile: {take: areas, to: pile}}
    """
    loaded = punchboard.load(make_game(tmp_path, text))
    assert not punchboard.validate(loaded, punchboard.deal(loaded, 1).to_json()).findings


def test_one_run_reports_every_slip_and_no_echo_of_one(game):
    result = validated(game, "roles: {1: Traitor, 2: [], 3: Loyalist}\n  terrain: {A1: forest}")
    assert len(result.findings("wrong-pieces")) == 3
    assert "woods" in result.json["unchecked"]["rules"]
