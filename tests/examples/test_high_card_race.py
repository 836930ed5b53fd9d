from collections import Counter
from itertools import product

import pytest

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

GAME = bundled("components", "high-card-race")


def test_the_deck_is_fifty_two_cards_with_no_joker():
    deck = run("count", GAME, "--json").json["components"]["deck"]
    cards = [(item["fields"]["suit"], item["fields"]["rank"]) for item in deck["items"]]
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    assert deck["total"] == 52
    assert set(cards) == set(product(["spades", "hearts", "clubs", "diamonds"], ranks))


@pytest.mark.parametrize(
    ("suit", "neighbours"),
    [
        ("spades", {"C4", "C6"}),
        ("hearts", {"B5", "D5"}),
        ("clubs", {"B4", "D6"}),
        ("diamonds", {"D4", "B6"}),
    ],
)
def test_each_suit_is_one_direction(suit, neighbours):
    course = punchboard.load(GAME).game.boards["course"]
    lines = [set(link[:2]) for link in course.links if link.fields["kind"] == suit]
    assert {end for line in lines if "C5" in line for end in line} - {"C5"} == neighbours


@pytest.mark.parametrize(
    ("players", "south", "north"), [(2, 2, 0), (4, 4, 0), (6, 3, 3), (8, 4, 4)]
)
def test_cars_start_on_different_points_and_large_games_use_both_ends(players, south, north):
    steps = run("setup", GAME, "--players", players, "--seed", 3, "--json").json["steps"]
    assert Counter(point[1:] for point in steps["grid"]) == Counter({"9": south, "1": north})
    assert [len(hand) for hand in steps["hands"].values()] == [5] * players


def test_two_cars_cannot_start_on_one_point(tmp_path):
    setup = tmp_path / "setup.yaml"
    setup.write_text("players: 2\nsteps:\n  grid: {A9: [Red, Blue]}\n")
    assert run("validate", GAME, setup).code == 1
    setup.write_text("players: 2\nsteps:\n  grid: {A9: Red, B9: Blue}\n")
    assert run("validate", GAME, setup).code == 0
