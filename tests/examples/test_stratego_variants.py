import pytest

import punchboard
from punchboard.core.bundled import bundled

STRATEGO = bundled("components", "stratego-variants")


@pytest.fixture(scope="module")
def reinforced():
    return punchboard.load(STRATEGO, variants=["reinforcements"])


def test_there_are_three_independent_modules_each_with_a_card(reinforced):
    variants = reinforced.game.variants
    assert list(variants) == ["informant-spy", "reinforcements", "river-travel"]
    assert not any(variant.requires or variant.excludes for variant in variants.values())
    cards = [item.fields["name"] for item in reinforced.game.components["orders"].items]
    assert cards == ["Informant Spy", "Reinforcements", "River Travel"]


def test_each_army_fills_its_own_four_rows_of_ten():
    field = punchboard.deal(punchboard.load(STRATEGO), seed=1).to_json()["steps"]["deploy"]
    for army, rows in {"red": range(7, 11), "blue": range(1, 5)}.items():
        squares = {square for square, (piece,) in field.items() if piece["army"] == army}
        assert squares == {f"{column}{row}" for column in "ABCDEFGHIJ" for row in rows}


@pytest.mark.parametrize(
    ("ranks", "legal"),
    [([], True), (["Scout"] * 3, True), (["Scout"] * 4, False), (["Flag"], False)],
)
def test_a_reserve_is_at_most_three_pieces_and_never_the_flag(reinforced, ranks, legal):
    reserve = [{"army": "red", "rank": rank} for rank in ranks]
    setup = {"players": 2, "steps": {"reserves": {"1": reserve, "2": []}}}
    assert punchboard.validate(reinforced, setup).ok == legal


def test_a_player_sees_none_of_the_enemy_ranks(reinforced):
    field = punchboard.deal(reinforced, seed=1).to_json(seat=1)["steps"]["deploy"]
    shown = {int(square[1:]) for square, pieces in field.items() if "rank" in str(pieces)}
    assert shown == {7, 8, 9, 10}
