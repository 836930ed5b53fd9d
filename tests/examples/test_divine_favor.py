import punchboard
from punchboard.core.bundled import bundled
from support.games import run

FAVOR = bundled("components", "divine-favor")


def test_each_player_has_a_ledger_and_the_designers_four_gods_have_cards():
    box = run("count", FAVOR, "--players", 4, "--json").json["components"]
    named = {god["fields"].get("stands_for") for god in box["gods"]["items"]}
    assert box["ledgers"]["total"] == 4
    assert named >= {"Pelor", "the Raven Queen", "Vecna", "Orcus"}


def test_the_missing_charts_are_declared_as_assumed():
    assumed = run("check", FAVOR, "--players", 1, "--json").findings("assumed")
    assert any("charts that are missing" in finding["message"] for finding in assumed)


def test_a_level_earns_5_favor_only_with_generous_gods():
    assert punchboard.load(FAVOR).game.scope["level_gift"] == 0
    assert punchboard.load(FAVOR, variants=["generous-gods"]).game.scope["level_gift"] == 5


def test_a_skill_with_no_god_is_found(tmp_path):
    run("new", tmp_path / "copy", "--example", "divine-favor")
    gods = tmp_path / "copy" / "gods.csv"
    gods.write_text(gods.read_text("utf-8").replace("Thievery", "Bluff"), "utf-8")
    (broken,) = run("check", gods.parent, "--players", 1, "--json").findings("rule-failed")
    assert (broken["rule"], broken["actual"]) == ("every-skill", ["Thievery"])
