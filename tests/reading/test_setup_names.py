"""How a setup's steps and files may name fields and spaces."""

import pytest

import punchboard
from support.games import make_game

SHIPS = "Name,Cost (gold)\nSloop,2\nGalley,5\n"


@pytest.mark.parametrize("heading", ["Cost (gold)", "cost gold", "cost_gold"])
def test_a_field_may_be_named_as_its_column_is_headed(tmp_path, heading):
    text = f"""name: Port
components: {{ships: {{source: ships.csv}}}}
setup: {{dock: {{take: ships, which: {{{heading}: 5}}, to: dock, count: 1}}}}"""
    game = punchboard.load(make_game(tmp_path, text, ships_csv=SHIPS))
    assert [piece.sort.label for piece in punchboard.deal(game, 1).steps["dock"]] == ["Galley"]
    assert punchboard.validate(game, {"steps": {"dock": {heading: 5}}}).ok
    assert not punchboard.validate(game, {"steps": {"dock": {heading: 2}}}).ok


@pytest.mark.parametrize(("dice", "spaces"), [("2d6", 21), ("2d10", 55)])
def test_a_roll_can_name_every_space_of_a_board_made_from_those_dice(tmp_path, dice, spaces):
    text = f"""name: Cave
components: {{rocks: {{kind: parts, total: 60}}}}
boards: {{cave: {{spaces: {{rolls: {dice}, sorted: true}}}}}}
setup: {{falls: {{take: rocks, to: cave, roll: {dice}, count: {spaces}}}}}"""
    dealt = punchboard.deal(punchboard.load(make_game(tmp_path, text)), 1)
    assert len({piece.space for piece in dealt.steps["falls"]}) == spaces


def test_a_list_of_choices_does_not_run_into_the_advice_after_it(tmp_path):
    text = """name: Port
components: {ships: {total: 4}}
setup: {fleet: {take: ships, to: players, seats: pirates}}"""
    (fault,) = punchboard.load(make_game(tmp_path, text)).findings
    assert fault.hint == "use all or last (seat numbers such as 1 or 2-4 work too)"
