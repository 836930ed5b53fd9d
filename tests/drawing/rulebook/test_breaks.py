import re
from contextlib import closing

import pypdfium2

from support.games import make_game, run
from support.pdfs import page_texts

BOOK = "name: Race\nrulebook: rules.md\n"
GAME = BOOK + "components: {cubes: {kind: parts, total: 3}}"


def rulebook(tmp_path, text, manifest=GAME):
    result = run("build", make_game(tmp_path, manifest, rules_md=text), "-o", tmp_path / "out")
    assert result.code == 0, result.out
    return tmp_path / "out/rulebook.pdf"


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
