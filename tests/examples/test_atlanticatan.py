import pytest

import punchboard
from punchboard.core.bundled import bundled

ATLANTICATAN = bundled("components", "atlanticatan")


@pytest.fixture(scope="module")
def loaded():
    return punchboard.load(ATLANTICATAN, players=3)


def test_twelve_points_win_and_the_island_sinks_after_year_ten(loaded):
    rules = loaded.game.rules
    assert "12 VP" in rules["winning"].text
    assert "end of year 11" in rules["sinking"].text
    assert "2 resources" in rules["bailing"].text
    assert "new-year" in rules


@pytest.mark.parametrize(
    ("variants", "spaces"), [((), 11), (("slow-tide",), 14), (("spring-tide",), 8)]
)
def test_the_track_has_each_calm_year_and_then_the_flood(variants, spaces):
    years = punchboard.load(ATLANTICATAN, variants=variants).game.boards["years"]
    assert years.collection().total == spaces


def test_the_island_sinks_in_rings_of_twelve_six_and_one(loaded):
    island = loaded.game.boards["island"].collection()
    assert [island.where(kind=ring).total for ring in ("coast", "inland", "heart")] == [12, 6, 1]
    assert island.where(kind="coast", rim=True).total == 12


def test_everyone_starts_with_two_settlements_and_two_roads(loaded):
    steps = punchboard.deal(loaded, seed=1).to_json()["steps"]
    for step in ("first-settlement", "first-road", "second-settlement", "second-road"):
        colours = sorted(piece["colour"] for space in steps[step].values() for piece in space)
        assert colours == ["blue", "red", "white"]


def test_the_count_cannot_start_from_an_inland_hex(loaded):
    setup = punchboard.deal(loaded, seed=1).to_json()
    numbers = setup["steps"]["numbers"]
    start = next(space for space, (token,) in numbers.items() if token["letter"] == "A")
    inland = next(space for space in ("C3", "B3") if space in numbers)
    numbers[start], numbers[inland] = numbers[inland], numbers[start]
    found = punchboard.validate(loaded, setup).to_json()["findings"]
    assert "first-letter" in {fault["rule"] for fault in found if fault["code"] == "rule-failed"}
