"""Faults that users of other card tools have reported, each tried with an input of our own."""

import pytest

from support.games import make_game, run
from support.pdfs import page_texts, render
from support.pictures import halves, saved, svg
from support.tables import read_table, workbook

MANIFEST = """
name: Trial
components:
  deck: {source: %s, front: face}
layouts:
  face:
    elements:
      art: {image: "{{ art }}", box: [0, 0, 63.5, 88.9], fit: stretch}
"""


def build(tmp_path, game):
    return run("build", game, "-o", tmp_path / "out", "--json")


def colours(tmp_path):
    page = render(tmp_path / "out" / "cards.pdf", dpi=20)
    return {colour for count, colour in page.getcolors(100_000) if count > 500}


def test_art_filled_with_current_color_is_not_invisible(tmp_path):
    """https://github.com/andymeneely/squib/issues/155"""
    art = svg('<path d="M0 0H100V100H0z" style="fill:currentColor"/>')
    game = make_game(tmp_path, MANIFEST % "cards.csv", cards_csv="name,art\nOrc,a.svg", a_svg=art)
    assert build(tmp_path, game).code == 0
    assert (0, 0, 0) in colours(tmp_path)


def test_spaces_around_a_workbook_cell_do_not_make_another_value(tmp_path):
    """https://github.com/andymeneely/squib/issues/79"""
    rows = [["Name ", " Suit"], [" Orc", "red\xa0"], ["Elf\n", " red"]]
    assert read_table(tmp_path, workbook(Deck=rows)).cards == [(1, "Orc", "red"), (1, "Elf", "red")]


def test_a_quantity_column_can_be_switched_off(tmp_path):
    """https://github.com/andymeneely/squib/issues/222"""
    manifest = "name: Trial\ncomponents: {deck: {source: {file: cards.csv, count: none}}}"
    game = make_game(tmp_path, manifest, cards_csv="Name,Qty\nOrc,5\nElf,4")
    assert run("count", game, "--json").json["components"]["deck"]["total"] == 2


def test_a_first_column_of_ids_is_not_a_count(tmp_path):
    """https://github.com/nhmkdev/cardmaker/issues/68"""
    table = read_table(tmp_path, "objectid,name\n174430,Orc\n161936,Elf\n")
    assert ([card[0] for card in table.cards], table.said) == ([1, 1], [])


def test_a_picture_named_in_a_cell_prints_or_is_reported_at_its_row(tmp_path):
    """https://github.com/nhmkdev/cardmaker/issues/116"""
    rows = "name,art\nOrc,art\\new orc.png\n"
    files = {"art/new orc.png": saved(halves("RGB", "red", "red", (600, 600)), "PNG")}
    assert build(tmp_path, make_game(tmp_path, MANIFEST % "a.csv", files, a_csv=rows)).code == 0
    assert (255, 0, 0) in colours(tmp_path)
    game = make_game(tmp_path, MANIFEST % "a.csv", files, a_csv=rows + "Elf,e:\\art\\elf.png\n")
    errors = [f for f in build(tmp_path, game).json["findings"] if f["severity"] == "error"]
    assert [(error["file"], error["line"]) for error in errors] == [("a.csv", 3)]


def test_several_cells_with_line_breaks_do_not_hide_the_separator(tmp_path):
    """https://github.com/lifelike/countersheetsextension/issues/115"""
    table = read_table(tmp_path, 'kind,skill\nOrc,"Hit;\nrun;\nhide"\nElf,"Look;\ndraw;\npass"\n')
    assert table.column("skill") == ["Hit;\nrun;\nhide", "Look;\ndraw;\npass"]


def test_a_letter_is_never_taken_for_the_separator(tmp_path):
    """https://github.com/lifelike/countersheetsextension/issues/102"""
    table = read_table(tmp_path, "NAME;BACK\nAXE;WAR\nMAP;SEA;\nBAG;TAX;;\n")
    assert table.column("back") == ["WAR", "SEA", "TAX"]


def test_a_heading_with_accents_is_a_field_that_layouts_can_use(tmp_path):
    """https://github.com/lifelike/countersheetsextension/issues/59"""
    manifest = (MANIFEST % "a.csv").replace('image: "{{ art }}"', 'text: "{{ stärke }} dice"')
    rows = "Name;Stärke\nOrc;7\n".encode("cp1252")
    game = make_game(tmp_path, manifest.replace(", fit: stretch", ""), a_csv=rows)
    assert build(tmp_path, game).code == 0
    assert "7 dice" in page_texts(tmp_path / "out" / "cards.pdf")[0]


def test_a_count_before_padded_cells_is_not_taken_for_the_name(tmp_path):
    """https://github.com/chilli-axe/mpc-autofill/issues/222"""
    table = read_table(tmp_path, "Quantity, Front, Front ID, Back\n2,Old Well,     ,Moss   \n")
    assert (table.cards, table.rows.name_field) == ([(2, "Old Well", "", "Moss")], "front")


@pytest.mark.parametrize("cell", ['"Ada ""Gears" Vane"', '"Ada "Gears" Vane"'])
def test_quotes_that_an_exporter_did_not_double_are_kept(tmp_path, cell):
    """https://github.com/dekkerglen/CubeCobra/issues/2393"""
    table = read_table(tmp_path, f'name,cost,text\n{cell},3,"Hit"\n"Orc",1,"Run, hide"\n')
    assert table.cards == [(1, 'Ada "Gears" Vane', "3", "Hit"), (1, "Orc", "1", "Run, hide")]


def test_a_name_with_a_comma_and_undoubled_quotes_stays_in_one_cell(tmp_path):
    """https://github.com/dekkerglen/CubeCobra/issues/2234"""
    table = read_table(tmp_path, 'name,cost\n"Bo, "Old Owl"",4\n""Not yet . . ."",3\n')
    assert table.cards == [(1, 'Bo, "Old Owl"', "4"), (1, '"Not yet . . ."', "3")]


def test_a_row_that_starts_with_a_hash_is_a_card(tmp_path):
    """https://github.com/nishit546/OpenPrep-AI/issues/1228"""
    table = read_table(tmp_path, 'front,back\n#1 fan,Cheer\nList,"# a\n# b"\n#2 fan,Boo\n')
    assert table.column("front") == ["#1 fan", "List", "#2 fan"]
