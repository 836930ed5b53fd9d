import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.findings import Fault
from support.tables import read_table, refusal

CLEAN = "Name,Qty,Text\nOrc,3,Hit\nElf,2,Run\nImp,1,Hide\n"
CARDS = [(3, "Orc", "Hit"), (2, "Elf", "Run"), (1, "Imp", "Hide")]
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        "sep=:\n" + CLEAN.replace(",", ":"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace("\n", "," * 1000 + "\n"),
        "".join(f",,{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("Name,Qty", " NAME , card  quantity"),
        CLEAN.replace("Qty", "Anzahl").replace("3", "3.0").replace("2", "2x").replace("1", ""),
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_table_saved_another_way_gives_the_same_cards(tmp_path, content):
    table = read_table(tmp_path, content)
    assert (table.cards, table.rows.fields, table.said) == (CARDS, ("name", "text"), [])


@pytest.mark.parametrize(
    ("content", "skipped"),
    [
        ("My deck\n\n" + CLEAN, [1]),
        ("My deck,,\nVersion,2,\n" + CLEAN, [1, 2]),
        ("Deck; draft 3; do not share\n" + CLEAN, [1]),
        (CLEAN + "Total,6,\n", [5]),
        (CLEAN + "Total,7,\n", [5]),
        (CLEAN + "\n,6,\n", [6]),
        (CLEAN + ",=SUM(B2:B4),\n", [5]),
        (CLEAN + "Summe:,6\nDraft\n", [5, 6]),
        (CLEAN + "\nLast changed on Friday\n", [6]),
        (CLEAN.replace("Elf", "Name,Qty,Text\nElf"), [3]),
        (CLEAN + ",,FALSE\n,,FALSE\n", [5]),
        (
            "|Name|Qty|Text|\n|---|--:|---|\n|Orc|3|Hit|\n|Elf|2|Run|\n|Imp|1|Hide|".replace(
                "--:", "---:"
            ),
            [2],
        ),
    ],
)
def test_a_row_that_is_no_card_is_skipped_with_a_note(tmp_path, content, skipped):
    table = read_table(tmp_path, content)
    assert table.cards == CARDS
    assert sorted(table.said) == [("skipped-row", row) for row in skipped]


@pytest.mark.parametrize("last", ["Total,6,Add every die", "Sum,4,", "Total War,6,", "\nJoker,,"])
def test_a_last_card_that_resembles_totals_is_kept(tmp_path, last):
    assert len(read_table(tmp_path, f"{CLEAN}{last}\n").cards) == 4


def test_a_blank_tile_is_not_taken_for_totals(tmp_path):
    table = read_table(tmp_path, "Letter,Points,Count\nA,1,1\nB,3,1\n,0,2\n")
    assert table.cards[-1] == (2, "", "0")


def test_lines_that_excel_left_whole_in_one_column_are_split(tmp_path):
    content = "".join(f'"{line}"\n' for line in CLEAN.splitlines())
    assert read_table(tmp_path, content).cards == CARDS


def test_a_card_whose_words_resemble_headings_does_not_become_the_header(tmp_path):
    table = read_table(tmp_path, "english,german\ndog,Hund\nname,Name\ncat,Katze\n")
    assert table.column("english") == ["dog", "name", "cat"]


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("Name;Text\nOrc;Hit, run, hide\nElf;Draw, look, pass\n", ("Orc", "Hit, run, hide")),
        ("Name,Text\nOrc,Hit; run; hide\nElf,Draw; look; pass\n", ("Orc", "Hit; run; hide")),
        ("Name;Cost, in gold\nOrc;1,5\nElf;2,5\n", ("Orc", "1,5")),
        ("Question\nWho, me?\nWhat, now?\n", ("Who, me?",)),
        ('Question\n"Who, me?"\n"What, now?"\n', ("Who, me?",)),
        ('Name\tText\nOrc\t"Run" he said\n', ("Orc", '"Run" he said')),
        ('Name,Text\nOrc,Move 6" away\n', ("Orc", 'Move 6" away')),
        ('Name,Text\nOrc,"One\r\nTwo"\n', ("Orc", "One\nTwo")),
        ("Name,Text\nOrc,One\\nTwo\n", ("Orc", "One\nTwo")),
        ("Name,Art\nOrc,art\\night.png\n", ("Orc", "art\\night.png")),
    ],
)
def test_punctuation_in_a_cell_stays_in_it(tmp_path, content, first):
    assert read_table(tmp_path, content).cards[0][1:] == first


@pytest.mark.parametrize(
    "content",
    ["Orc,3,Hit\nElf,2,Run\n", "Attack,red\nBlock,red\nHeal,blue\n", "Orc,a.png\nElf,b.png\n"],
)
def test_with_no_header_the_first_row_is_a_card(tmp_path, content):
    table = read_table(tmp_path, content)
    assert len(table.cards) == content.count("\n")
    assert table.rows.fields[:2] == ("column_a", "column_b")
    [warning] = table.findings
    assert (warning.code, "header:" in warning.hint) == ("no-header", True)


@pytest.mark.parametrize("content", ["Lion,Tiger\nApple,Pear\n", "Lion\nTiger\nBear\n"])
def test_a_first_row_that_could_be_either_is_never_settled_in_silence(tmp_path, content):
    assert read_table(tmp_path, content).said in ([("guessed-header", 1)], [("no-header", 1)])


def test_columns_headed_by_player_counts_are_a_header(tmp_path):
    assert read_table(tmp_path, "Role,5,6,7\nSpy,2,2,3\nAgent,3,4,4\n").cards[0][1] == "Spy"


def test_the_source_can_say_where_the_header_is(tmp_path):
    assert read_table(tmp_path, "a,b,c\n" + CLEAN, header=2).cards == CARDS
    assert read_table(tmp_path, CLEAN[14:], header=["Name", "Qty", "Text"]).cards == CARDS
    assert read_table(tmp_path, CLEAN[14:], header=False, count="B").cards == CARDS
    assert refusal(tmp_path, CLEAN, header=9).code == "no-header"


def test_bad_counts_are_all_reported_by_spreadsheet_row(tmp_path):
    table = read_table(tmp_path, 'Name,Qty\n"Two\nlines",0\n\nB,2.5\nC,-1\nD,three\nE,2\n')
    assert table.said == [("bad-count", 4), ("bad-count", 5), ("bad-count", 6)]
    assert [card[0] for card in table.cards] == [0, 0, 0, 0, 2]


def test_two_count_columns_need_a_choice(tmp_path):
    content = "Name,Qty,Copies\nOrc,2,3\n"
    assert refusal(tmp_path, content).code == "ambiguous-count"
    assert read_table(tmp_path, content, count="copies").cards == [(3, "Orc", "2")]
    assert "Copies" in refusal(tmp_path, content, count="Copys").hint


def test_a_column_that_may_be_a_count_is_pointed_out_and_not_used(tmp_path):
    table = read_table(tmp_path, "Name,Amount\nA,2\nB,2\nC,1\nD,3\n")
    assert (table.said, table.cards[0]) == ([("possible-count", None)], (1, "A", "2"))


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "007": 7,
        "1.10": 1.1,
        "+1": 1,
        "−2": -2,
        "1,5": 1.5,
        "1.234,5": 1234.5,
        "50%": 0.5,
        "1 200": 1200,
        "$-3": -3,
        "4 €": 4,
        "１２": 12,
        "1.5E+02": 150,
        **dict.fromkeys(
            ["1/2", "NA", "None", "=1+1", "{{ x }}", "<b>", "10:30:15", "*", "1,2,3", "2²"]
        ),
    }.items(),
)
def test_a_cell_prints_as_typed_and_counts_if_it_is_a_number(tmp_path, text, number):
    [value] = read_table(tmp_path, f"Name\tValue\nOrc\t{text}\n").column("value")
    assert str(value) == text
    assert value == (text if number is None else number)


def test_a_thousands_separator_is_told_by_other_numbers_or_else_noted(tmp_path):
    proven = read_table(tmp_path, "Name\tGold\tWeight\nOrc\t1.250\t2,5\n")
    assert (proven.column("gold"), proven.said) == ([1250], [])
    unsure = read_table(tmp_path, "Name;Gold\nOrc;1.250\n")
    assert (unsure.column("gold"), unsure.said) == ([1250], [("ambiguous-number", 2)])


def test_repeated_and_missing_headings_are_kept_apart(tmp_path):
    table = read_table(tmp_path, "Name,Cost,cost,,Cost 2\nOrc,1,2,3,4\n")
    assert table.rows.fields == ("name", "cost", "cost_3", "column_d", "cost_2")
    assert table.cards == [(1, "Orc", "1", "2", "3", "4")]
    assert table.said == [("duplicate-column", 1), ("unnamed-column", 1)]


def test_quoting_slips_are_reported_at_their_row(tmp_path):
    assert read_table(tmp_path, CLEAN.replace("Run", "Run, far")).said == [("extra-cells", 3)]
    assert refusal(tmp_path, CLEAN.replace("Run", '"Run')).place.line == 3
    paired = CLEAN.replace("Hit", '"Hit').replace("Hide", 'Hide"')
    assert read_table(tmp_path, paired).said == [("swallowed-rows", 2)]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("type,title,title length\nA,B,1\n", "title"),
        ("id,Unit Name\n1,Orc\n", "unit_name"),
        ("id,beast,kind\n1,Orc,a\n2,Elf,a\n", "beast"),
        ("id,word1,word2\n1,Lion,Bear\n2,Pear,Plum\n", None),
    ],
)
def test_the_name_column_is_guessed(tmp_path, content, name):
    table = read_table(tmp_path, content, explain=True)
    assert (table.rows.name_field, table.said) == (name, [("guessed-columns", None)])


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: "", "empty-table"),
        (lambda: "Name,Qty\n", "empty-table"),
        (lambda: "<!DOCTYPE html><title>Sign in</title>", "bad-file"),
        (lambda: "Name,Qty\nOrc,999999999\n", "limit"),
        (lambda: "a," * 2_100_000, "limit"),
    ],
)
def test_a_file_with_no_usable_table_is_refused(tmp_path, make, code):
    assert refusal(tmp_path, make()).code == code


@SEEDED
@given(
    st.lists(st.tuples(*[st.text('aé ,;|\t"\n', max_size=8)] * 2), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_a_csv_writer_saves_is_read_back(tmp_path_factory, cells, separator, quoting):
    rows = [(f"x{name}x", 2, f"y{text}y") for name, text in cells]
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=separator, quoting=quoting)
    writer.writerows([("Name", "Qty", "Text"), *rows])
    table = read_table(tmp_path_factory.getbasetemp(), stream.getvalue())
    assert table.cards == [(2, name, text) for name, _, text in rows]


SCRAPS = [*b'Name Qty Total sep= , , ; " "" 1 2,5 - 0 =SUM(A1: \\n'.split(), b"\n", b"\n", b"\t"]


@SEEDED
@given(st.lists(st.sampled_from(SCRAPS) | st.binary(max_size=2), max_size=30).map(b"".join))
def test_any_bytes_give_a_table_or_a_finding_with_a_hint(tmp_path_factory, data):
    try:
        table = read_table(tmp_path_factory.getbasetemp(), data)
    except Fault as fault:
        assert fault.finding.hint
    else:
        assert all(tuple(item.fields) == table.rows.fields for item in table.rows.items)
