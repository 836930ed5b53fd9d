import re
import subprocess
import sys
from collections import Counter

import pytest
from PIL import Image

from support.games import make_game, run
from support.pdfs import page_texts

GAME = """
name: Trial
values: {bonus: 1}
components:
  deck: {source: deck.csv, front: card, back: plain}
  chits: {kind: tiles, items: {Ruby: 2}}
layouts:
  plain: {background: navy}
  card:
    elements:
      name: {text: "{{ name }} {{ cost }}", box: [5, 5, 50, 10]}
      extra: {text: "+{{ bonus }}", box: [5, 20, 50, 10], when: name == 'Mage'}
      art: {image: art.png, box: [5, 40, 20, 20], when: name == 'Ogre'}
"""
DECK = "name,cost,notes,count\nScout,1,,3\nMage,2,,2\nOgre,5,,1\n"


class Playtest:
    def __init__(self, tmp_path):
        self.game, self.out = make_game(tmp_path, GAME, deck_csv=DECK), tmp_path / "out"
        self.paint("red")
        self.build()

    def paint(self, colour):
        Image.new("RGB", (300, 300), colour).save(self.game / "art.png")

    def edit(self, name, old, new):
        path = self.game / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def build(self, *flags):
        """The cards on the sheets, and those to take out."""
        result = run("build", self.game, "-o", self.out, "--json", *flags)
        assert result.code == 0, result.out
        sheets = self.out / "cards.pdf"
        text = " ".join(page_texts(sheets)) if sheets.exists() else ""
        notes = result.findings("take-out")
        gone = [(p["name"], p["copies"], p["version"]) for note in notes for p in note["pieces"]]
        return Counter(re.findall("Scout|Mage|Ogre|Troll", text)), gone


@pytest.fixture
def playtest(tmp_path):
    return Playtest(tmp_path)


def test_only_changed_cards_and_extra_copies_print_with_a_stamp_on_their_fronts(playtest):
    playtest.edit(
        "deck.csv", "Scout,1,,3\nMage,2,,2\nOgre,5,,1", "Troll,4,,1\nMage,3,,2\nScout,1,,4"
    )
    printed, gone = playtest.build("--changed")
    assert printed == {"Troll": 1, "Mage": 2, "Scout": 1}
    assert gone == [("Mage", 2, 1), ("Ogre", 1, 1)]
    assert [text.count("v2") for text in page_texts(playtest.out / "cards.pdf")] == [4, 0]
    assert not (playtest.out / "pieces.pdf").exists()
    assert "2 × Mage" in page_texts(playtest.out / "guide.pdf")[0]
    assert playtest.build("--changed") == ({}, [])
    playtest.edit("deck.csv", "Mage,3", "Mage,9")
    assert playtest.build("--changed") == ({"Mage": 2}, [("Mage", 2, 2)])
    assert page_texts(playtest.out / "cards.pdf")[0].count("v3") == 2


def test_an_edit_reprints_just_the_cards_that_show_it(playtest):
    playtest.edit("deck.csv", "Scout,1,,3", "Scout,1,too cheap?,2")
    assert playtest.build("--changed", "--paper", "letter") == ({}, [("Scout", 1, 1)])
    playtest.edit("game.yaml", "bonus: 1", "bonus: 2")
    assert playtest.build("--changed")[0] == {"Mage": 2}
    playtest.paint("blue")
    assert playtest.build("--changed")[0] == {"Ogre": 1}
    playtest.edit("game.yaml", "navy", "teal")
    assert playtest.build("--changed")[0] == {"Scout": 2, "Mage": 2, "Ogre": 1}


def test_printing_part_of_a_game_keeps_the_record_of_the_rest(playtest):
    playtest.edit("deck.csv", "Mage,2", "Mage,3")
    assert playtest.build("--only", "deck:name=Scout")[0] == {"Scout": 3}
    playtest.build("--only", "chits")
    assert playtest.build("--changed") == ({"Mage": 2}, [("Mage", 2, 1)])


def test_a_plain_build_gives_the_same_bytes_whatever_came_before_it(playtest, tmp_path):
    playtest.edit("deck.csv", "Mage,2", "Mage,3")
    playtest.build("--changed")
    playtest.build()
    program = "from punchboard.cli.main import main; main()"
    fresh = tmp_path / "fresh"
    subprocess.run([sys.executable, "-c", program, "build", playtest.game, "-o", fresh], check=True)
    for name in ("cards.pdf", "guide.pdf", "printed.json"):
        assert (fresh / name).read_bytes() == (playtest.out / name).read_bytes()


def test_with_no_record_everything_prints_and_a_damaged_one_is_an_error(playtest):
    (playtest.out / "printed.json").unlink()
    assert playtest.build("--changed")[0].total() == 6
    (playtest.out / "printed.json").write_text("{")
    result = run("build", playtest.game, "-o", playtest.out, "--changed", "--json")
    assert result.code == 1 and result.findings("bad-record")
