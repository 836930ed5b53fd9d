from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.dice import parse_roll
from punchboard.rules.odds import draw_chances, roll_chances
from support.games import make_game, run

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=60)

GAME = """
name: Odds
components:
  deck:
    each: {suit: [hearts, spades, clubs, diamonds], rank: [1,2,3,4,5,6,7,8,9,10,11,12,13]}
  bones: {kind: dice, faces: [gold, gold, oil, stone, wood, blank], items: {Bone: 3}}
tables:
  loot: {over: 2d6, rows: {2-6: dust, 7: coin, 8+: gem}}
"""


def by_counting(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


@SEEDED
@given(st.integers(1, 4), st.integers(1, 6), st.integers(1, 4), st.sampled_from("hl"), st.data())
def test_rolls_agree_with_enumeration(number, sides, other, end, data):
    kept = data.draw(st.integers(1, number))
    roll = parse_roll(f"{number}d{sides}k{end}{kept} - d{other} + 2")
    expected = by_counting(
        sum(sorted(dice, reverse=end == "h")[:kept]) - last + 2
        for *dice, last in product(*[range(1, sides + 1)] * number, range(1, other + 1))
    )
    assert roll_chances(roll) == expected
    assert roll.bounds == (min(expected), max(expected))


@SEEDED
@given(st.lists(st.integers(-2, 4), min_size=1, max_size=10), st.data())
def test_draws_agree_with_enumeration(cards, data):
    drawn = data.draw(st.integers(1, len(cards)))
    assert draw_chances(Counter(cards), drawn) == by_counting(map(sum, combinations(cards, drawn)))


def test_dice_need_no_game():
    answer = run("odds", "2d6", "--at-least", 8, "--json").json
    assert (answer["probability"], answer["decimal"]) == ("5/12", 5 / 12)
    assert "5/12 = 41.67%" in run("odds", "2d6", "--at-least", 8).out


@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ("--from deck --draw 5 --which suit=hearts --at-least 2", Fraction(953_940, 2_598_960)),
        ("--from deck --draw 5 --which suit=hearts --exactly 5", Fraction(1_287, 2_598_960)),
        ("--from deck --which suit=hearts,spades --which rank=1", Fraction(2, 52)),
        ("--from deck --draw 2 --sum rank --at-most 2", Fraction(6, 1_326)),
        ("--from bones --which face=gold", 1 - Fraction(4, 6) ** 3),
        ("--from bones --draw 1 --which face=gold", Fraction(1, 3)),
    ],
)
def test_draws_and_rolls_use_the_games_own_pieces(tmp_path, question, chance):
    answer = run("odds", make_game(tmp_path, GAME), *question.split(), "--json").json
    assert Fraction(answer["probability"]) == chance


def test_each_row_of_a_dice_table_has_its_chance(tmp_path):
    rows = run("odds", make_game(tmp_path, GAME), "--table", "loot", "--json").json["outcomes"]
    chances = [(row["result"], row["probability"]) for row in rows]
    assert chances == [("dust", "5/12"), ("coin", "1/6"), ("gem", "5/12")]


def test_a_misspelt_value_is_not_answered_with_a_chance_of_zero(tmp_path):
    result = run("odds", make_game(tmp_path, GAME), "--from", "deck", "--which", "suit=haerts")
    assert result.code == 2
    assert "did you mean 'hearts'" in result.err


def test_a_huge_roll_is_refused():
    assert run("odds", "99999d99999", "--json").findings("limit")
