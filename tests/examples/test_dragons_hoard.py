from collections import Counter
from functools import cache

import punchboard
from punchboard.core.bundled import bundled
from support.games import run

HOARD = bundled("components", "dragons-hoard")
CLASSES = ("fighters", "rogues", "spellcasters")


@cache
def box():
    return run("count", HOARD, "--json").json["components"]


def test_each_of_four_colours_has_six_pairs_of_tokens():
    tokens = box()["tokens"]["items"]
    assert [item["count"] for item in tokens] == [2] * 24
    labels = Counter(item["fields"]["label"] for item in tokens)
    assert labels == dict.fromkeys(["F1", "F2", "R1", "R2", "S1", "S2"], 4)


def test_there_are_20_focus_12_modifier_and_six_pairs_of_corpse_counters():
    assert (box()["focus"]["total"], box()["modifiers"]["total"]) == (20, 12)
    assert [item["count"] for item in box()["corpses"]["items"]] == [2] * 6


def test_the_life_counters_keep_the_twelve_healthiest_alive():
    health = sorted(item["fields"]["health"] for deck in CLASSES for item in box()[deck]["items"])
    assert box()["life"]["total"] == sum(health[-12:])


def test_fame_sells_for_1_2_4_or_6_wealth():
    fame = punchboard.load(HOARD, players=2).game.scope["fame"]
    assert [fame[n] for n in range(1, 24)] == [0] * 5 + [1] * 5 + [2] * 5 + [4] * 7 + [6]


def test_action_and_treasure_cards_share_a_back():
    components = punchboard.load(HOARD, players=2).game.components
    backs = {name: components[name].back.source for name in ("actions", "treasure", "finds")}
    assert backs["actions"] == backs["treasure"] != backs["finds"]


def test_players_start_with_a_mixed_party_within_24_wealth_and_five_cards():
    steps = run("setup", HOARD, "--players", 4, "--seed", 3, "--json").json["steps"]
    assert (list(steps["fame"]), list(steps["wealth"])) == (["0"], ["24"])
    for seat in "1234":
        party = steps["hire"][seat]
        assert sorted(Counter(one["class"] for one in party).values()) in ([1, 1, 1], [1, 2])
        assert sum(one["cost"] for one in party) + 3 * len(steps["shop"][seat]) <= 24
        assert len(steps["hands"][seat]) == 5


def test_a_party_of_three_rogues_is_refused(tmp_path):
    setup = tmp_path / "setup.yaml"
    hired = "{1: [Bard, Jester, Ninja], 2: [Samurai, Cleric, Fence]}"
    setup.write_text(f"players: 2\nsteps:\n  hire: {hired}\n")
    broken = run("validate", HOARD, setup, "--json").findings("rule-failed")
    assert [finding["rule"] for finding in broken] == ["mixed-party"]


def test_each_adventurer_starts_with_its_life_and_a_token_of_its_own():
    steps = punchboard.deal(punchboard.load(HOARD, players=2), 1).to_json()["steps"]
    for seat, party in steps["hire"].items():
        tokens = [t for ts in steps["enter"].values() for t in ts if t["placed_by"] == int(seat)]
        assert Counter(t["class"] for t in tokens) == Counter(card["class"] for card in party)
        assert len({token["label"] for token in tokens}) == 3
        assert len(steps["health"][seat]) == sum(card["health"] for card in party)
