import io
import random
from datetime import date, datetime, time

import pytest
import xlwt

from punchboard.core.findings import Fault
from punchboard.reading.spreadsheets.number_formats import shown
from support.tables import ods, read_table, refusal, unzipped, with_sheet_xml, workbook, zipped

DECK = [["Name", "Qty"], ["Orc", 3], ["Elf", 2]]
CARDS = [(3, "Orc"), (2, "Elf")]


def text(words):
    return f'<c t="inlineStr"><is><t>{words}</t></is></c>'


def ods_cell(words, keys=""):
    return f"<table:table-cell {keys}><text:p>{words}</text:p></table:table-cell>"


def ods_table(*rows, keys='table:name="Deck"'):
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    return f"<table:table {keys}>{body}</table:table>"


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Deck")
    for row, cells in enumerate(DECK):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.write(0, 2, "Odds")
    sheet.write_merge(1, 2, 2, 2, 0.25, xlwt.easyxf(num_format_str="0%"))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (1 / 3, "General", "0.333333333"),
    (0.125, "0%", "13%"),
    (2.675, "0.00", "2.68"),
    (7, "000", "007"),
    (0.5, "#.0#", ".5"),
    (2, "+0;-0;0", "+2"),
    (-2, "+0;-0;0", "-2"),
    (0, "0;-0;", ""),
    (-1234.5, "#,##0.00_);[Red](#,##0.00)", "(1,234.50)"),
    (-3, '"$"0', "-$3"),
    (5, "#,##0 [$€-407]", "5 €"),
    (4, '0 "gold; or more"', "4 gold; or more"),
    (1, '[=1]0" die";0" dice"', "1 die"),
    (12000, '0,"k"', "12k"),
    (12345, "0.00E+00", "1.23E+04"),
    (1.5, "# ?/?", "1 1/2"),
    (0.5, "?/8", "4/8"),
    (6, 'General" VP"', "6 VP"),
    (date(2024, 3, 9), "dd.mm.yyyy", "09.03.2024"),
    (date(2024, 1, 2), "m/d", "1/2"),
    (date(2024, 3, 9), "[$-409]ddd d mmmm", "Sat 9 March"),
    (datetime(2024, 3, 9, 15, 5), "h:mm AM/PM", "3:05 PM"),
    (time(0, 1, 30), "m:ss", "1:30"),
    (1.5, "[h]:mm", "36:00"),
    (True, "General", "TRUE"),
    ("007", "@", "007"),
]


def test_cells_print_as_the_sheet_shows_them(tmp_path):
    def format_cells(book):
        for row, (_, code, _) in enumerate(SHOWN, 2):
            book["Deck"].cell(row, 2).number_format = code

    rows = [["Name", "Value"], *(["Card", value] for value, _, _ in SHOWN)]
    values = read_table(tmp_path, workbook(format_cells, Deck=rows)).column("value")
    assert list(map(str, values)) == [printed for _, _, printed in SHOWN]
    assert values[:5] == [3, 0.3, 0.333333333333333, 0.125, 2.675]


def test_any_format_code_gives_text():
    scraps = [*'0#?.,%/;"\\[]_*@ ymdhs5', "E+", "[<1]", "[h]", "AM/PM", "General", "[$"]
    chance = random.Random(1)
    for _ in range(3000):
        code = "".join(chance.choices(scraps, k=chance.randint(1, 7)))
        number = chance.choice([0.0, -1.5, 0.004, 45000.7, 1e308, 1e-300])
        assert isinstance(shown(number, code)[0], str)


def test_formulas_give_their_saved_results_and_a_sum_is_no_card(tmp_path):
    table = read_table(
        tmp_path,
        with_sheet_xml(
            f"<row>{text('Name')}{text('Qty')}{text('Text')}</row>"
            f'<row>{text("Orc")}<c><f>1+2</f><v>3</v></c><c t="str"><f>""</f><v/></c></row>'
            f'<row>{text("Elf")}<c><v>2</v></c><c t="e"><f>1/0</f><v>#DIV/0!</v></c></row>'
            f"<row>{text('All')}<c><f>SUM(B2:B3)</f><v>5</v></c></row>"
        ),
    )
    assert table.cards == [(3, "Orc", ""), (2, "Elf", "#DIV/0!")]
    assert table.said == [("skipped-row", 4), ("cell-error", 3)]


def test_a_formula_with_no_saved_result_is_an_error_unless_it_is_a_total(tmp_path):
    unsaved = workbook(Deck=[["Name", "Cost"], ["Orc", "=1+2"]])
    assert read_table(tmp_path, unsaved).said == [("unsaved-formula", 2)]
    total = read_table(tmp_path, workbook(Deck=[*DECK, ["Total", "=SUM(B2:B3)"]]))
    assert (total.cards, total.findings.ok) == (CARDS, True)


def test_rich_text_is_joined_without_its_reading_guide(tmp_path):
    runs = "<r><t>Deal </t></r><r><rPr><b/></rPr><t>3_x000A_now</t></r><rPh><t>guide</t></rPh>"
    rows = f'<row>{text("Name")}</row><row><c t="inlineStr"><is>{runs}</is></c></row>'
    assert read_table(tmp_path, with_sheet_xml(rows)).cards == [(1, "Deal 3\nnow")]


def test_a_cell_merged_down_fills_its_rows_and_one_merged_across_is_a_title(tmp_path):
    def merge(book):
        for cells in ("A1:C1", "A3:C3", "B4:B5"):
            book["Deck"].merge_cells(cells)

    rows = [["Deck"], ["Name", "Suit", "Qty"], ["Beasts"], ["Orc", "red", 3], ["Elf", None, 2]]
    table = read_table(tmp_path, workbook(merge, Deck=rows))
    assert table.cards == [(3, "Orc", "red"), (2, "Elf", "red")]


def test_the_lower_of_two_header_rows_names_the_columns(tmp_path):
    def merge(book):
        for cells in ("A1:A2", "B1:C1"):
            book["Deck"].merge_cells(cells)

    rows = [["Name", "Price"], [None, "Wood", "Stone"], ["Hut", 1, 2]]
    table = read_table(tmp_path, workbook(merge, Deck=rows))
    assert (table.rows.fields, table.cards) == (("name", "wood", "stone"), [(1, "Hut", "1", "2")])


def test_the_deck_is_the_first_shown_sheet_with_a_count_column(tmp_path):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    odds = [["Roll", "Odds"], [2, 3]]
    data = workbook(hide, Notes=[["Read me"]], Old=DECK[:2], Odds=odds, Deck=DECK)
    table = read_table(tmp_path, data)
    [note] = table.findings
    assert table.cards == CARDS
    assert "Notes, Old (hidden) or Odds" in note.message
    assert str(table.rows.items[1].place) == "cards.csv[Deck]:3"
    assert read_table(tmp_path, data, sheet="old").cards == CARDS[:1]
    assert "Deck" in refusal(tmp_path, data, sheet="Dek").hint


def test_without_a_count_column_the_deck_is_the_first_table(tmp_path):
    data = workbook(Notes=[["Read me"], ["first"]], Deck=[["Name", "Cost"], ["Orc", 1]])
    assert read_table(tmp_path, data).cards == [(1, "Orc", "1")]


def test_hidden_rows_are_read_with_a_note(tmp_path):
    def hide(book):
        book["Deck"].row_dimensions[2].hidden = True

    table = read_table(tmp_path, workbook(hide, Deck=DECK))
    assert (table.cards, table.said) == (CARDS, [("hidden-rows", 2)])


def test_content_tells_the_kind_of_file_whatever_its_extension(tmp_path):
    assert read_table(tmp_path, workbook(Deck=DECK), "cards.csv").cards == CARDS
    assert read_table(tmp_path, "Name\tQty\nOrc\t3\nElf\t2", "cards.xlsx").cards == CARDS


def test_an_old_excel_file_keeps_its_formats_and_merges(tmp_path):
    assert read_table(tmp_path, xls()).cards == [(3, "Orc", "25%"), (2, "Elf", "25%")]


def test_an_ods_sheet_prints_as_libreoffice_showed_it(tmp_path):
    comment = "<office:annotation><text:p>too strong?</text:p></office:annotation>"
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    deck = ods_table(
        ods_cell("Name") + ods_cell("Odds") + ods_cell("A") + ods_cell("B") + empty,
        f'<table:table-cell>{comment}<text:p>Big<text:s text:c="2"/><text:span>Orc</text:span>'
        "</text:p><text:p>Chief</text:p></table:table-cell>"
        + ods_cell("12,5 %", 'office:value="0.125" table:number-rows-spanned="2"')
        + ods_cell("1", 'table:number-columns-repeated="2"'),
        ods_cell("Elf") + "<table:covered-table-cell/>" + ods_cell("2"),
    )
    old = ods_table(*[ods_cell("Name") + ods_cell("Qty")] * 2, keys='table:style-name="h"')
    style = (
        '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    )
    table = read_table(tmp_path, ods(old + deck, style))
    assert table.cards == [
        (1, "Big  Orc\nChief", "12,5 %", "1", "1"),
        (1, "Elf", "12,5 %", "2", ""),
    ]
    assert table.column("odds") == [0.125, 0.125]


def repeated_ods():
    row = ods_cell("x", 'table:number-columns-repeated="16000"')
    return ods(ods_table(row).replace("-row>", '-row table:number-rows-repeated="90000">', 1))


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_sheet_xml(" " * 101_000_000),
        lambda: with_sheet_xml("<c/>" * 9_000_000),
        lambda: with_sheet_xml('<row><c r="XFD1"><v>1</v></c></row>' * 200),
        lambda: with_sheet_xml("<a>" * 100),
        lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><a/>'}),
        repeated_ods,
    ],
)
def test_a_small_file_that_unfolds_without_end_is_refused(tmp_path, make):
    assert refusal(tmp_path, make()).code == "limit"


@pytest.mark.parametrize(
    "make", [lambda: workbook(Deck=DECK)[:-200], lambda: zipped({"a": ""}), lambda: xls()[:700]]
)
def test_a_damaged_workbook_is_refused(tmp_path, make):
    assert refusal(tmp_path, make()).code == "bad-file"


def test_a_workbook_damaged_anywhere_gives_a_table_or_a_finding(tmp_path):
    chance = random.Random(2)
    deck = ods(ods_table(ods_cell("Name"), ods_cell("1", 'office:value="1"')))
    books = [unzipped(workbook(Deck=DECK)), unzipped(deck)]
    outcomes = set()
    for _ in range(200):
        parts = dict(chance.choice(books))
        name = chance.choice(
            [name for name in parts if "docProps" not in name and "theme" not in name]
        )
        pieces = parts[name].replace(">", ">\0").replace('"', '\0"\0').split("\0")
        pieces[chance.randrange(len(pieces))] = chance.choice(
            ["", "-1", "1e999", "nan", "ZZZ9", "s"]
        )
        try:
            outcomes.add(bool(read_table(tmp_path, zipped(parts | {name: "".join(pieces)})).cards))
        except Fault as fault:
            outcomes.add(fault.finding.code)
    assert {True, "bad-file"} <= outcomes
