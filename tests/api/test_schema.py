import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from punchboard.api.schema import schema
from punchboard.core.bundled import bundled

GOOD = """
format: 1
name: Water
name_de: Wasser
players: 2-5
options: {lovers: false, rounds: {choices: [3, 5], default: 3}}
values: {pile: 5, prices: {a: 1}, agents: {by_players: {2: 4, 3-5: 2}}}
tables: {fame: {over: 2d6, rows: {2-12: 1}}}
components:
  deck: {kind: cards, size: poker, total: "{{ pile }}", source: [a.csv, {file: b.xlsx, sheet: B}]}
  coins: {kind: counters, items: {gold: 3}}
boards: boards.yaml
rules: {piles: {text: Five., check: deck.total == 5}}
setup: {hands: {take: deck, to: players, each: 1}}
variants: {long: {set: {values.pile: 6}}}
rulebook: rules.md
"""


@pytest.fixture(scope="module")
def validator():
    Draft202012Validator.check_schema(schema())
    return Draft202012Validator(schema())


def as_json(text):
    return json.loads(json.dumps(yaml.safe_load(text), default=str))


def test_a_good_manifest_fits_the_schema(validator):
    validator.validate(as_json(GOOD))


def test_every_shipped_game_fits_the_schema(validator):
    manifests = sorted(bundled("components").glob("*/game.yaml"))
    faulty = [path for path in manifests if not validator.is_valid(as_json(path.read_bytes()))]
    assert manifests
    assert faulty == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("name: Water", "title: Water"),
        ("kind: cards", "kind: crads"),
        ("size: poker", "sise: poker"),
        ('total: "{{ pile }}"', "total: -1"),
        ("file: b.xlsx, ", ""),
        ("default: 3", "defualt: 3"),
        ("{by_players:", "{assume: x, by_players:"),
        ("items: {gold: 3}", "items: 3"),
        ("check:", "chekc:"),
    ],
)
def test_a_faulty_manifest_does_not_fit_the_schema(validator, right, wrong):
    assert not validator.is_valid(as_json(GOOD.replace(right, wrong)))
