"""The one box that serves every player count."""

import pytest

import punchboard
from punchboard.model.kit import kit_of
from support.games import make_game


@pytest.mark.parametrize("name", ["spare_cards", "spare-cards", "spare cards"])
def test_templates_count_what_the_kit_holds(tmp_path, name):
    text = f"""name: Spares
players: 2-4
components: {{{name}: {{items: {{Ghost: "{{{{ 5 - players }}}}"}}}}}}"""
    game = punchboard.load(make_game(tmp_path, text))
    kit = kit_of([game.at(players) for players in (2, 3, 4)])
    assert kit.scope["spare_cards"].total == kit.components[name].total == 3
