"""Every game on the pages about rules and setups proves, deals and validates."""

from random import Random

import pytest

import punchboard
from punchboard.api.check import check_rules
from punchboard.model.deal import Deal
from punchboard.rules.setup import arrange
from punchboard.rules.setup.solver.knots import knots, setup_rules
from punchboard.rules.setup.solver.search import Clock
from support.games import make_game, run
from support.manual import blocks, name_of

GAMES = {name_of(game): game for page in ("rules", "setup") for game in blocks(page, "yaml")}


@pytest.mark.parametrize("name", GAMES)
def test_what_setup_writes_is_what_validate_accepts(tmp_path, name):
    folder = make_game(tmp_path, GAMES[name])
    game = punchboard.load(folder)
    assert not [finding for finding in check_rules(game) if finding.severity != "note"]
    for players in game.player_counts:
        for suffix in ("yaml", "json"):
            file = tmp_path / f"deal.{suffix}"
            assert run("setup", folder, "--players", players, "--seed", 3, "-o", file).code == 0
            result = run("validate", folder, file, "--json")
            assert result.code == 0, result.out
            assert not result.findings("unchecked")


@pytest.mark.parametrize("name", GAMES)
def test_the_solver_can_do_every_kind_of_step_without_a_shuffle(tmp_path, name, monkeypatch):
    game = punchboard.load(make_game(tmp_path, GAMES[name]))
    monkeypatch.setattr(arrange, "shuffle", lambda steps, *_: {step.id: () for step in steps})
    table = {}
    for knot in knots(game.game.setup.values(), setup_rules(game.game)):
        table |= arrange.arrange(game.game, knot, Random(1), Clock())
    assert all(table.values())
    assert punchboard.validate(game, Deal(game.game, 0, table)).ok


@pytest.mark.parametrize("name", GAMES)
def test_any_one_step_may_be_left_out_or_given_alone(tmp_path, name):
    game = punchboard.load(make_game(tmp_path, GAMES[name]))
    dealt = punchboard.deal(game, 5)
    whole = dealt.to_json()
    for step, pieces in whole["steps"].items():
        others = {key: value for key, value in whole["steps"].items() if key != step}
        report = punchboard.validate(game, {**whole, "steps": others})
        assert report.ok
        assert step in report.to_json()["unchecked"]["steps"]
        assert punchboard.validate(game, {**whole, "steps": {step: pieces}}).ok
    for seat in range(game.game.players + 1):
        assert punchboard.validate(game, dealt.to_json(seat)).ok
