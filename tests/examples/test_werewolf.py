from collections import Counter

import pytest

from punchboard.core.bundled import bundled
from support.games import run
from support.pdfs import page_texts

WEREWOLF = bundled("components", "werewolf")
PAIRS = dict.fromkeys(["Wolf", "Vampire", "Witch"], 2)
SINGLES = dict.fromkeys(["Necromancer", "Priest", "Wolf Hunter", "Vampire Hunter"], 1)


@pytest.mark.parametrize(
    ("players", "lovers", "others"),
    [
        (13, "no", {"Villager": 3}),
        (15, "no", {"Villager": 5}),
        (15, "yes", {"Villager": 3, "Lover": 2}),
        (17, "no", {"Villager": 5, "Lover": 2}),
    ],
)
def test_everyone_is_dealt_one_of_the_designers_roles(players, lovers, others):
    dealt = run("setup", WEREWOLF, "--players", players, "--option", f"lovers={lovers}", "--json")
    hands = dealt.json["steps"]["roles"].values()
    assert Counter(role["name"] for (role,) in hands) == PAIRS | SINGLES | others


def test_a_player_is_told_their_own_role_and_no_other():
    def roles_told(*flags):
        told = run("setup", WEREWOLF, "--players", 13, "--seed", 1, *flags).out
        return [name for name in [*PAIRS, "Necromancer", "Priest", "Villager"] if name in told]

    assert roles_told() == []
    assert len(roles_told("--seat", 4)) == 1


def test_as_written_the_roles_never_make_14_and_can_make_17():
    checked = run("check", WEREWOLF, "--variant", "as-written", "--json")
    broken = {finding["rule"]: finding for finding in checked.findings("rule-failed")}
    assert checked.code == 1
    assert broken["one-role-each"]["expected"] == 14
    assert (broken["stated-total"]["actual"], broken["stated-total"]["expected"]) == (17, 15)


def test_the_german_edition_leaves_nothing_untranslated(tmp_path):
    assert run("build", WEREWOLF, "--lang", "de", "--strict", "-o", tmp_path).code == 0
    cards = " ".join(page_texts(tmp_path / "cards.pdf"))
    rules = " ".join(page_texts(tmp_path / "rulebook.pdf"))
    assert "Vampirjägerin" in cards
    assert "Die Nacht" in rules
    assert not {"the", "you", "players"} & set(f"{cards} {rules}".split())
