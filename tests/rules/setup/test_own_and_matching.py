"""`own` lets players pick any colour, and `for_each` follows what an earlier step dealt."""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

import punchboard
from punchboard.api.check import check_rules
from punchboard.rules.setup import arrange
from punchboard.rules.setup.instructions import instructions
from punchboard.rules.setup.solver.knots import knots
from punchboard.rules.setup.solver.search import Clock
from support.games import make_game

COLOURS = """
name: Test
players: 2
components:
  huts: {kind: parts, each: {colour: [red, blue, green]}, count: 2}
  roads: {kind: parts, each: {colour: [red, blue, green]}, count: 3}
boards:
  land: {rows: 4, columns: 3}
setup:
  homes: {take: huts, own: colour, to: land, where: {row: "{{ seat }}"}, count: 1}
  spare: {take: roads, own: colour, to: players, rest: true}
"""
PARTY = """
name: Test
players: 2
components:
  heroes:
    items: [{name: Knight, health: 3, count: 2}, {name: Scout, health: 1, count: 3}]
  figures: {kind: counters, size: 15, items: {Knight: 2, Scout: 3}}
  hearts: {kind: parts, items: {Heart: 8}}
boards:
  land: {rows: 1, columns: 4}
setup:
  party: {take: heroes, to: players, each: 2, face: up}
  enter: {take: figures, for_each: party, matching: name, to: land}
  life: {take: hearts, for_each: party, each: "{{ health }}", to: players}
"""
HANDS = {1: ["Knight", "Knight"], 2: ["Scout", "Scout"]}


def load(tmp_path, text):
    return punchboard.load(make_game(tmp_path, text))


def faults(game):
    return [finding for finding in check_rules(game) if finding.severity != "note"]


def errors(game, **steps):
    report = punchboard.validate(game, {"players": 2, "steps": steps})
    return [finding.message for finding in report.findings if finding.severity == "error"]


def test_a_setup_is_legal_exactly_when_each_seat_keeps_to_a_colour_of_its_own(tmp_path):
    game = load(tmp_path, COLOURS)
    for a, b, c, d in product(("red", "blue", "green"), repeat=4):
        found = errors(game, homes={"A1": a, "A2": b}, spare={1: {c: 3}, 2: {d: 3}})
        assert (not found) == (a == c != b == d), (a, b, c, d, found)


def test_colours_are_worked_out_from_where_the_pieces_stand(tmp_path):
    game = load(tmp_path, COLOURS)
    for one, other in permutations(("red", "blue", "green"), 2):
        assert errors(game, homes={"A1": one, "B2": other}) == []
    assert errors(game, homes={"A1": "green", "B2": "green"})


def test_colours_are_worked_out_from_amounts_that_differ_by_seat(tmp_path):
    game = load(
        tmp_path, COLOURS.replace('where: {row: "{{ seat }}"}, count: 1', 'count: "{{ seat }}"')
    )
    assert errors(game, homes={"A1": "red", "B1": "red", "C1": "green"}) == []
    assert errors(game, homes={"A1": "red", "B1": "blue", "C1": "green"})


def test_too_few_colours_is_an_error_and_one_short_colour_a_warning(tmp_path):
    (fault,) = faults(game := load(tmp_path, COLOURS.replace("players: 2", "players: 2-4")))
    assert (fault.severity, fault.code, fault.data["players"]) == ("error", "runs-out", [4])
    with pytest.raises(punchboard.Fault, match="a different colour for each player"):
        punchboard.deal(game, 1)
    (fault,) = faults(
        load(
            tmp_path,
            COLOURS.replace("green]}, count: 3", "pink]}, count: 3").replace(
                "rest: true", "each: 3"
            ),
        )
    )
    assert (fault.severity, fault.code, "green" in fault.message) == ("warning", "runs-out", True)


def test_the_instructions_name_no_colour(tmp_path):
    assert [text for _, text in instructions(load(tmp_path, COLOURS).game)][1] == (
        "Give each player their own roads."
    )
    (first, _) = instructions(load(tmp_path, COLOURS).game)
    assert first.text.startswith("Each player picks a different colour. ")
    assert "red" not in first.text


@pytest.mark.parametrize("shuffling", [True, False])
def test_each_player_gets_the_tokens_and_counters_of_their_own_cards(
    tmp_path, monkeypatch, shuffling
):
    game = load(tmp_path, PARTY)
    assert faults(game) == []
    if not shuffling:
        monkeypatch.setattr(arrange, "shuffle", lambda steps, *_: {step.id: () for step in steps})
    (knot,) = knots(game.game.setup.values())
    for seed, seat in product(range(4), (1, 2)):
        table = arrange.arrange(game.game, knot, Random(seed), Clock())
        party, figures, hearts = (
            Counter(piece.sort.label for piece in table[step] if piece.pile.seat == seat)
            for step in ("party", "enter", "life")
        )
        assert figures == party
        assert hearts["Heart"] == 3 * party["Knight"] + party["Scout"]


def test_tokens_that_do_not_match_the_cards_are_named(tmp_path):
    game = load(tmp_path, PARTY)
    right = {"A1": "Scout", "B1": "Knight", "C1": "Scout", "D1": "Knight"}
    assert errors(game, party=HANDS, enter=right, life={1: 6, 2: 2}) == []
    assert errors(game, party=HANDS, enter={**right, "B1": "Scout"}) == [
        "enter: land has 1 counter with name Knight, but party calls for 2",
        "enter: land has 3 counters with name Scout, but party calls for 2",
    ]
    swapped = {1: {"A1": "Scout", "C1": "Scout"}, 2: {"B1": "Knight", "D1": "Knight"}}
    assert (
        "enter: player 1 has 0 counters with name Knight"
        in errors(game, party=HANDS, enter=swapped)[0]
    )
    assert len(errors(game, party=HANDS, life={1: 2, 2: 6})) == 2
    assert errors(game, enter={"A1": "Scout"}), "four cards were dealt, whichever they were"


def test_a_shared_heap_need_not_say_who_put_each_piece_in(tmp_path):
    game = load(tmp_path, PARTY.replace('health }}", to: players', 'health }}", to: heap'))
    assert errors(game, party=HANDS, life={"count": 8}) == []
    assert errors(game, party=HANDS, life={"count": 7}) == [
        "life: heap has 7 pieces, but party calls for 8"
    ]


@pytest.mark.parametrize(
    ("old", "new", "severity", "figures"),
    [
        ("Heart: 8", "Heart: 7", "warning", (8, 7)),
        ("Heart: 8", "Heart: 5", "error", (8, 5)),
        ("Knight: 2, Scout: 3", "Knight: 1, Scout: 3", "warning", (2, 1)),
        ("Knight: 2, Scout: 3", "Scout: 3", "error", (2, 0)),
        ("columns: 4", "columns: 3", "error", (4, 3)),
    ],
)
def test_a_lack_of_matching_pieces_is_found_at_its_worst(tmp_path, old, new, severity, figures):
    (fault,) = faults(load(tmp_path, PARTY.replace(old, new)))
    assert (fault.severity, fault.code) == (severity, "runs-out")
    assert (fault.data["expected"], fault.data["actual"]) == figures


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("for_each: party, matching", "for_each: praty, matching", "did you mean 'party'"),
        ("for_each: party, matching", "matching", "goes only with `for_each`"),
        ("matching: name", "matching: health", "no piece of figures has a field 'health'"),
        ("matching: name", "count: 2", "does not go with `for_each`"),
        ('"{{ health }}"', "{at_most: 2}", "players do not choose"),
        ("matching: name", "own: colour", "has a field 'colour'"),
        ("each: 2, face: up", "own: name, each: 1, to: [players, spare]", "is about players"),
    ],
)
def test_a_slip_in_these_keys_is_explained(tmp_path, old, new, said):
    text = PARTY.replace(old, new).replace("to: players, own", "own")
    assert any(said in f"{f.message} {f.hint}" for f in faults(load(tmp_path, text)))
