import pytest

from punchboard.core.findings import Fault, Place
from punchboard.reading.boards.text_map import read_map
from punchboard.reading.nodes import ScalarNode
from support.boards import load_board, read_board

GRID = "rows: 2\ncolumns: 2\n"


@pytest.mark.parametrize(
    ("keys", "code", "line", "words"),
    [
        ("map: |\n  a a a\n  a a\n  a a a", "ragged-map", 6, "row 2"),
        ("grid: hex\nmap: |\n  a a a\n  a\n  a a a", "ragged-map", 7, "1 symbol"),
        ("map: |\n  a a\n  a q\nlegend: {a: land}", "unknown-symbol", 6, "'q'"),
        ("map: |\n  aab\nlegend: {a: x, b: y}", "unknown-symbol", 5, "put a space"),
        ("spaces: [base, mine]\nlinks:\n  - [base, mien]", "unknown-space", 6, "'mine'?"),
        ("spaces: [a, b]\nlinks: [a, b]", "bad-link", 5, "[a, b]"),
        ("spaces: [a, b]\nlinks: [[a, a]]", "bad-link", 5, "different"),
        ("spaces: [a, a]", "bad-board", 4, "two spaces"),
        ("cell: 30\nspaces:\n  a: {at: [0, 0]}\n  b: {at: [20, 0]}", "spaces-overlap", 7, "20 mm"),
        ("spaces:\n  a: {at: [9, 9]}\n  b: {at: [9, 9]}", "spaces-overlap", 6, "'a' and 'b'"),
        ("spaces:\n  a: {at: 4}", "bad-value", 5, "two numbers"),
        (GRID + "walls: [[A1, B2]]", "bad-link", 6, "not neighbours"),
        (GRID + "spaces: {C9: lake}", "unknown-space", 6, "C9"),
        (GRID + "spaces:\n  A1:\n    fill:", "bad-colour", 8, "blank"),
        (GRID + "spaces: {A1: {fill: bleu}}", "bad-colour", 6, "'blue'"),
        (GRID + "grid: square\nside: 3", "unknown-key", 7, "hex"),
        (GRID + "cell: 60\nsize: 100", "off-the-board", 7, "10 mm"),
        (GRID + "label: '{{ cots }}'", "unknown-name", 6, "cots"),
        ("grid: square\nrows: 3", "missing-key", 3, "columns"),
        ("rows: 0\ncolumns: 9", "bad-board", 3, "no spaces"),
        ("rings: {inner: 0}", "bad-board", 4, "inner"),
        ("grid: regions\nspaces: {a: {kind: x}}", "bad-board", 5, "outline"),
        ("rows: 100000\ncolumns: 100000", "limit", 4, "10,000"),
        ("side: 99999", "limit", 4, "10,000"),
        ("length: 999999999", "limit", 4, "10,000"),
        ("rings: {a: 999999999}", "limit", 4, "10,000"),
        ("spaces: {rolls: 99d99}", "limit", 4, "10,000"),
        (GRID + "cell: 4000", "limit", 6, "5,000"),
    ],
)
def test_bad_geometry_gets_a_located_message(tmp_path, keys, code, line, words):
    finding = next(one for one in load_board(tmp_path, keys).findings if one.code == code)
    assert (finding.severity, finding.place.line) == ("error", line)
    assert words in finding.message + finding.hint


def test_a_hex_map_that_relies_on_indentation_is_warned_of(tmp_path):
    keys = "grid: hex\nmap: |\n  a a\n  a a a\n  a a"
    [finding] = load_board(tmp_path, keys).findings
    assert (finding.severity, finding.code) == ("warning", "ragged-map")


def typed_map(text):
    return ScalarNode(text, Place("setup.yaml", 3), plain=False, block=True)


def test_a_setup_map_gives_the_symbol_on_each_space(tmp_path):
    board = read_board(tmp_path, "side: 2")
    found = read_map(typed_map(". a b\n c . e\n. f g\n"), board)
    assert found == {"B1": "a", "C1": "b", "A2": "c", "C2": "e", "B3": "f", "C3": "g"}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (". a b\nc d\n. f g\n", "ragged-map", 5),
        (". a b\nc d e\n", "ragged-map", 3),
        ("x a b\nc d e\n. f g\n", "unknown-space", 4),
    ],
)
def test_a_setup_map_must_have_the_shape_of_its_board(tmp_path, text, code, line):
    with pytest.raises(Fault) as caught:
        read_map(typed_map(text), read_board(tmp_path, "side: 2"))
    assert (caught.value.finding.code, caught.value.finding.place.line) == (code, line)
