import pytest

from punchboard.api.load import load
from punchboard.core.findings import Findings
from punchboard.rules.prose import check_prose
from support.games import make_game

GAME = """
name: Race
players: 2-4
components:
  deck: {items: [{name: Scout, count: 40}, {name: Tower, count: 12}]}
  coins: {kind: counters, items: {gold: 30}}
setup:
  hands: {take: deck, to: players, each: 5}
  purse: {take: coins, to: players, each: 3}
  market: {take: deck, to: market, count: 4}
rulebook: rules.md
"""


def found(tmp_path, text):
    loaded = load(make_game(tmp_path, GAME, rules_md=text))
    check_prose(loaded.game, findings := Findings(loaded.findings))
    return list(findings)


@pytest.mark.parametrize(
    ("text", "expected", "actual"),
    [
        ("# Setup\n\nDeal 6 cards to each player.", 5, 6),
        ("# Setup\nShuffle, then\ndeal each player **six** cards.", 5, 6),
        ("Welcome.\n\nDeal 6 cards.", 5, 6),
        ("# Play\n\nEach player starts with two coins.", 3, 2),
        ("# About\n\nThe deck has 54 cards.", 52, 54),
        ("# About\n\nUse the fifty-four card deck.", 52, 54),
        ("# In the box\n\n- 54 cards\n- 30 coins", 52, 54),
        ("# About\n\nRace is a game for two to six players.", [2, 3, 4], [2, 6]),
    ],
)
def test_a_typed_number_that_the_manifest_contradicts_is_found(tmp_path, text, expected, actual):
    [finding] = found(tmp_path, text)
    assert (finding.code, str(finding.place)) == ("stale-number", "rules.md:3")
    assert finding.data == {"expected": expected, "actual": actual}


def test_ordinary_rules_raise_no_alarm(tmp_path):
    text = """
    A game for 2-4 players, with a 52-card deck.

    # In the box
    - 52 cards
    - 12 Tower cards
    - {{ coins.total + 1 }} coins

    # Setup
    Deal five cards to each player. Give each player 3 coins. Deal 4 cards face up.
    With 2 players, deal 7 cards instead. Take 1 card and use it as a screen.

    ## Two-player game
    Deal 8 cards to each player.

    # Your turn
    Draw 2 cards on your turn. Play the Scout card. Deal 2 cards to each player after each round.
    If there are 10 cards in the discard pile, shuffle all 10 cards. Build a deck of 15 cards.
    With 3-4 players, each player draws 1 card. Pass 3 cards left. See [setup](#setup).

    > **Example:** deal 9 cards to each player.
    """
    assert found(tmp_path, text) == []


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("[[card: Scuot]]", "unknown-piece", "Scout"),
        ("Play a [spy](piece:Towr).", "unknown-piece", "Tower"),
        ("Then play the Wizard card.", "unknown-piece", "terms"),
        ("See [this](#scorng).", "broken-link", "#scoring"),
        ("See [this](javascript:alert(1)).", "broken-link", "https://"),
        ("[[table: fame]]", "unknown-name", "add one"),
        ("[[glosary]]", "unknown-part", "glossary"),
        ("![Map](map.png)", "missing-file", ""),
    ],
)
def test_a_reference_to_nothing_is_found_at_its_line(tmp_path, line, code, hint):
    [finding] = found(tmp_path, f"# Scoring\n\n{line}\n")
    assert (finding.code, str(finding.place)) == (code, "rules.md:3")
    assert hint in finding.hint
