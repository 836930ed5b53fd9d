"""Every game on the pages about rules and setups proves, deals and validates."""

import re
from pathlib import Path
from random import Random

import pytest

import punchboard
from punchboard.api.check import check_rules
from punchboard.model.deal import Deal
from punchboard.reading.rules import RULES
from punchboard.reading.setup.keys import STEP
from punchboard.rules.setup import arrange
from punchboard.rules.setup.solver.knots import knots, setup_rules
from punchboard.rules.setup.solver.search import Clock
from support.games import make_game, run

DOCS = Path(__file__).parents[3] / "docs"
PAGES = {name: (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("rules", "setup")}
GAMES = {
    text.split("\n")[0].removeprefix("name: "): text
    for page in PAGES.values()
    for text in re.findall(r"```yaml\n(.*?)```", page, re.S)
}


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


def test_the_setup_file_on_the_page_is_legal(tmp_path):
    (setup,) = re.findall(r"```yml\n(.*?)```", PAGES["setup"], re.S)
    folder = make_game(tmp_path, GAMES["Harbour Towns"], mine_yaml=setup)
    result = run("validate", folder, folder / "mine.yaml", "--json")
    assert result.code == 0, result.out
    assert result.json["unchecked"] == {"steps": ["gold", "draw", "start"], "rules": []}


def test_the_pages_name_every_key():
    rule_keys = RULES.schema["additionalProperties"]["anyOf"][1]["properties"]
    assert [key for key in rule_keys if f"`{key}`" not in PAGES["rules"]] == []
    assert [key for key in STEP.keys if f"`{key}`" not in PAGES["setup"]] == []
