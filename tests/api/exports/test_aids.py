import pytest

from support.exports import boxes, export
from support.pdfs import page_texts

GAME = """
players: 2-3
components: {deck: {items: {Ox: 2}}}
rulebook:
  aids:
    turn: {text: Draw and play., size: poker, copies: "{{ players }}"}
    scores: {text: Most oxen wins.}
"""


def test_a_print_shop_gets_every_aid_at_its_own_size(tmp_path):
    folder = export(tmp_path, GAME, "print-shop").folder
    for name, words, width in (("turn", "Draw and play.", 63.5), ("scores", "Most oxen", 210)):
        assert words in page_texts(folder / f"aid-{name}.pdf")[0]
        left, _, right, _ = boxes(folder / f"aid-{name}.pdf")[2]
        assert right - left == pytest.approx(width, abs=0.02)


def test_a_card_vendor_gets_the_aids_that_are_cards_and_a_note_of_the_rest(tmp_path):
    exported = export(tmp_path, GAME, "gamecrafter")
    assert any("aid-turn" in name for name in exported.contents())
    assert "Scores" in exported.finding("left-out")["message"]
