import pytest

from punchboard.api.check import check_rules
from support.boards import load_board

GRID = "rows: 3\ncolumns: 4\n"


def found(tmp_path, keys, rest=""):
    return list(check_rules(load_board(tmp_path, keys, rest)))


def test_a_stated_total_counts_spaces_but_not_corners(tmp_path):
    assert found(tmp_path, GRID + "sites: corners\ntotal: 12") == []
    [finding] = found(tmp_path, GRID + "total: 13")
    assert (finding.code, finding.place.line) == ("total-mismatch", 6)
    assert (finding.data["expected"], finding.data["actual"]) == (13, 12)


@pytest.mark.parametrize(
    ("keys", "severities"),
    [
        ("spaces: [a, b, C1]\nlinks: [[a, b]]", ["warning"]),
        ("spaces: [a, b, C1]\nlinks: [[a, b]]\nconnected: false", []),
        ("map: x . x", []),
        ("map: x . x\nconnected: true", ["error"]),
    ],
)
def test_a_space_that_cannot_be_reached_is_named(tmp_path, keys, severities):
    findings = found(tmp_path, keys)
    assert [finding.severity for finding in findings] == severities
    assert all(finding.data["spaces"] == ["C1"] for finding in findings)


def test_a_card_that_names_a_missing_space_is_found_on_its_own_line(tmp_path):
    cards = """\
    components:
      mines:
        names_spaces: {square: b}
        items:
          - {square: a1}
          - {square: "B2, E3"}
          - {square: ""}
    """
    [finding] = found(tmp_path, GRID, cards)
    assert (finding.code, finding.data["spaces"]) == ("unknown-space", ["E3"])
    assert finding.place.line == 11


@pytest.mark.parametrize(
    ("board", "shape", "size", "fits"),
    [
        (GRID, "square", 30, True),
        (GRID, "square", 32, False),
        (GRID, "circle", 30, True),
        ("side: 2\n", "hex", 30, True),
        ("side: 2\ntop: flat\n", "hex", 30, True),
        ("side: 2\n", "hex", 32, False),
        ("side: 2\n", "square", 26, False),
        ("spaces: [a]\n", "square", 21, True),
        ("spaces: [a]\n", "square", 23, False),
    ],
)
def test_a_piece_must_fit_the_spaces_that_hold_it(tmp_path, board, shape, size, fits):
    tiles = f"components: {{t: {{kind: tiles, shape: {shape}, size: {size}, items: {{x: 1}}}}}}"
    findings = found(tmp_path, board + "cell: 30\nholds: t", tiles)
    expected = [] if fits else [("error", "piece-too-large")]
    assert [(finding.severity, finding.code) for finding in findings] == expected


def test_a_setup_step_warns_of_an_overhang_and_names_a_size_that_cures_it(tmp_path):
    rest = """\
    components: {t: {kind: tiles, shape: square, size: 40, items: {x: 12}}}
    setup: {lay: {take: t, to: b}}
    """
    [finding] = found(tmp_path, GRID, rest)
    assert (finding.severity, finding.code) == ("warning", "piece-too-large")
    assert found(tmp_path, GRID + finding.hint.split("`")[1], rest) == []


@pytest.mark.parametrize(
    ("board", "step", "warns"),
    [
        ("spaces: {a: {at: [20, 20]}, b: {at: [52, 20]}}", "each: 2", False),
        ("spaces: {a: {at: [20, 20]}, b: {at: [45, 20]}}", "each: 2", True),
        ("spaces: {a: {at: [20, 20]}, b: {at: [45, 20]}}", "where: {id: a}", False),
        ("spaces: {a: {at: [20, 20]}, b: {at: [45, 20]}}", "count: 1", False),
        ("spaces: {a: {at: [20, 20]}, b: {at: [90, 20]}}\ncell: 20", "each: 2", True),
        ("spaces: {a: {at: [20, 20], size: 20}, b: {at: [90, 20]}}", "each: 2", True),
        ("spaces: [a, b, c, d, e]\nlinks: [[a, b, c, d, e, a], [a, c]]", "each: 2", False),
        ("grid: graph\nspaces: {a: {at: [0, 0]}, b: {at: [1, 0]}}", "each: 2", False),
    ],
)
def test_tiles_may_overhang_a_graphs_unsized_spaces_but_not_collide(tmp_path, board, step, warns):
    rest = f"""\
    components: {{t: {{kind: tiles, size: 30x30, items: {{x: 12}}}}}}
    setup: {{lay: {{take: t, to: b, {step}}}}}
    """
    findings = found(tmp_path, board + "\n", rest)
    assert [(f.severity, f.code) for f in findings] == [("warning", "piece-too-large")] * warns


@pytest.mark.parametrize(
    ("check", "codes"),
    [
        ("b.distance('A1', 'D3') == 5 and b.neighbours('B2').where(rim=true).total == 3", []),
        ("b.within(2, 'A1').total == 5 and b.links.total == 17 and b.corners.total == 20", []),
        ("b.adjacent('A1', 'B2') or b.has('E1')", ["rule-failed"]),
        ("b.distance('A1', 'Z9') > 1", ["unknown-space"]),
    ],
)
def test_a_check_can_ask_about_neighbours_and_distance(tmp_path, check, codes):
    rule = f'rules: {{r: {{text: So., check: "{check}"}}}}'
    assert [finding.code for finding in found(tmp_path, GRID + "sites: corners", rule)] == codes
