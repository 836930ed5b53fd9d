import re
from contextlib import closing

import pypdfium2
import pytest

from support.games import build_kit, make_game, run
from support.pdfs import page_texts

BOOK = "name: Race\nrulebook: rules.md\n"
GAME = BOOK + "components: {cubes: {kind: parts, total: 3}}"


def rulebook(tmp_path, text, manifest=GAME):
    return build_kit(make_game(tmp_path, manifest, rules_md=text)) / "rulebook.pdf"


def at_every_height(tmp_path, ending):
    """The pages of a book in which `ending` starts a line further down in each chapter."""
    chapters = (
        "Filler.\n\n" * lines + f"{ending}\n\n[[page break]]\n\n" for lines in range(19, 28)
    )
    return page_texts(rulebook(tmp_path, "".join(chapters)))


def test_a_heading_and_its_one_line_stay_with_the_list_that_follows(tmp_path):
    pages = at_every_height(
        tmp_path, "# Turns\n\nDo this.\n\n1. Alpha\n2. Beta\n3. Gamma\n4. Delta"
    )
    opened = [page for page in pages if "Do this." in page]
    assert {"Filler" in page for page in opened} == {True, False}
    assert all("Beta" in page for page in opened)


def test_a_table_leaves_at_least_three_rows_on_either_side_of_a_break(tmp_path):
    table = "| A | B |\n|---|---|\n" + "| row | x |\n" * 8
    rows = {len(re.findall("row", page)) for page in at_every_height(tmp_path, table)}
    assert 3 in rows
    assert rows.isdisjoint({1, 2})


def test_a_narrow_column_set_to_the_right_keeps_clear_of_the_next(tmp_path):
    table = f"| N | Effect |\n|--:|---|\n| 7 | Q{' and so on' * 30} |"
    with closing(pypdfium2.PdfDocument(rulebook(tmp_path, table))) as pdf:
        text = pdf[1].get_textpage()
        seven, next_ = (
            text.get_charbox(text.search(c, match_case=True).get_next()[0]) for c in "7Q"
        )
    assert next_[0] - seven[2] > 8


def test_lists_of_sentences_and_yes_or_no_fields_read_as_prose(tmp_path):
    deck = "components: {deck: {items: [{name: Ox, rules: [Pull., Rest.], tame: true}]}}"
    text = page_texts(rulebook(tmp_path, "[[card index]]", BOOK + deck))[1]
    assert "Pull. Rest." in text
    assert "yes" in text


SIDES = """
name: Race
players: 2-3
seats: {guard: 1, thief: 1-2}
values: {hand: {by_players: {2: 7, 3: 5}}}
components:
  deck: {items: {Ox: 30}}
  hero: {kind: standees, items: {Zed: 1}, text: The Ox's friend.}
setup:
  hands: {take: deck, to: players, each: "{{ hand }}"}
rulebook: rules.md
"""


def test_generated_parts_name_sides_stand_standees_up_and_say_each_figure_once(tmp_path):
    _, page, back = page_texts(rulebook(tmp_path, "[[components]]\n\n[[diagram]]", SIDES))
    assert all(seat in page for seat in ("Player 1: Guard", "Player 3: Thief"))
    assert page.count("Zed") == 1
    assert "The Ox’s friend." in page
    assert back.count("7 5") == 1


def test_a_values_short_text_labels_it_in_tables(tmp_path):
    manifest = SIDES.replace("{by_players", "{text: Cards held, by_players")
    assert "Cards held 7 5" in page_texts(rulebook(tmp_path, "[[values]]", manifest))[1]


def test_a_diagram_is_dealt_for_the_player_count_that_it_names(tmp_path):
    page = page_texts(rulebook(tmp_path, "[[diagram: 2]]", SIDES))[1]
    assert "× 7" in page and "2 players" in page
    assert "Player 3" not in page
    result = run("check", make_game(tmp_path, SIDES, rules_md="[[diagram: 9]]"), "--json")
    assert result.findings("unknown-name")


def test_type_shrinks_a_little_to_be_rid_of_a_nearly_empty_last_page(tmp_path):
    def set_in(lines):
        """The pages between the covers, and the width of a word on the first."""
        path = rulebook(tmp_path, "Filler.\n\n" * lines)
        assert "".join(page_texts(path)).count("Filler.") == lines
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            text = pdf[1].get_textpage()
            start, _ = text.search("Filler").get_next()
            return len(pdf) - 2, text.get_charbox(start + 5)[2] - text.get_charbox(start)[0]

    (_, usual), (pages, tighter), longer = map(set_in, (10, 28, 40))
    assert pages == 1
    assert 0.9 < tighter / usual < 0.96
    assert longer == (2, pytest.approx(usual, abs=0.01))
