import pytest
from pypdf import PdfReader

import punchboard
from punchboard.core.findings import Findings
from punchboard.drawing.kinds.pieces import draw_pieces
from punchboard.drawing.studio import Studio
from support.faces import Printed
from support.games import build_kit, make_game, run
from support.pdfs import page_texts
from support.sheets import labelled_game, read_sides

LAYOUTS = """
layouts:
  navy: {background: navy}
  blue: {background: "#000080"}
  red: {background: red}
  named: {elements: {t: {text: "{{ name }}", box: [5, 5, 40, 9]}}}
  side: {elements: {t: {text: "Q{{ face }}", box: [5, 8, 10, 5], size: 7}}}
"""


def game(tmp_path, *components):
    lines = "".join(f"\n  {component}" for component in components)
    return make_game(tmp_path, f"name: Trial\nplayers: 2-3\ncomponents:{lines}{LAYOUTS}")


def printed_words(tmp_path, *components):
    return " ".join(page_texts(build_kit(game(tmp_path, *components)) / "pieces.pdf")).split()


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_die_shows_each_of_its_faces_once(tmp_path, sides):
    faces = [f"w{letter}" for letter in "abcdefghijklmnopqrst"[:sides]]
    text = "".join(printed_words(tmp_path, f"die: {{kind: dice, faces: {faces}}}"))
    assert [text.count(face) for face in faces] == [1] * sides


def test_die_faces_can_come_from_a_layout_and_differ_from_die_to_die(tmp_path):
    items = "[{faces: d4}, {faces: 'a, b, c, d, e, f'}]"
    text = "".join(printed_words(tmp_path, f"dice: {{kind: dice, front: side, items: {items}}}"))
    assert [text.count(f"Q{face}") for face in "1234abcdef"] == [1] * 10


def test_a_standee_has_its_back_upside_down_across_the_middle_fold(tmp_path):
    folder = make_game(tmp_path, labelled_game((1, True, "kind: standees, size: 25x40")))
    run("build", folder, "-o", tmp_path / "out")
    (side,) = read_sides(tmp_path / "out/pieces.pdf")
    back, front = sorted(side.labels)
    assert (front.heading, back.heading) == (1, -1)
    assert (back.at - front.at).real == pytest.approx(25 - 8, abs=0.02)
    assert 18 < (front.at - back.at).imag < 26


def test_a_box_grows_with_the_decks_that_it_holds(tmp_path):
    decks = "a: {items: {x: 40}}", "b: {size: mini, items: {x: 20}}", "c: {items: {x: 99}}"
    loaded = punchboard.load(
        game(tmp_path, *decks, "box: {kind: box, holds: [a, b], thickness: 0.4}")
    )
    (piece,) = draw_pieces(Studio(loaded.kit, Findings()), loaded.kit.components["box"])
    lengths = {round(abs(complex(*a) - complex(*b)), 2) for a, b in piece.front.folds}
    assert lengths == {63.5 + 1.5, 88.9 + 1.5, 60 * 0.4 + 1.5}


def test_a_box_pads_and_money_print_what_they_are_given(tmp_path):
    words = printed_words(
        tmp_path,
        "box: {kind: box, depth: 12}",
        "score: {kind: pads, total: 3, rows: [Ships, Total], columns: [Ann, Bo]}",
        "cash: {kind: money, currency: $, items: [{value: 500, count: 4}]}",
    )
    assert [words.count(word) for word in ("Ships", "Bo", "$500", "2–3")] == [3, 3, 4, 1]


def test_a_secret_pad_shows_a_small_copy_of_a_board(tmp_path):
    board = "boards: {sea: {grid: graph, spaces: {Reef: {}, Cove: {}}, links: [[Reef, Cove]]}}"
    words = printed_words(tmp_path, f"plan: {{kind: pads, grid_of: sea, total: 2}}\n{board}")
    assert words.count("Reef") == 2


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("kind: dice, faces: [a, b, c]", "bad-value", "3 faces"),
        ("kind: dice, faces: many", "bad-value", "many"),
        (
            "kind: dice, size: 8, faces: [1, 2, 3, a very long tale of what befalls you next]",
            "text-overflow",
            "tale",
        ),
        ("kind: box, holds: dek", "unknown-name", "dek"),
        ("kind: box", "missing-key", "nothing to hold"),
        ("kind: box, depth: 1", "bad-value", "too small"),
        ("kind: pads, rows: 200", "bad-value", "no room"),
        ("kind: pads, grid_of: sea", "unknown-name", "sea"),
        ("kind: standees, base: 0", "bad-value", "base"),
        ("items: [x], same_back: nope", "unknown-name", "nope"),
    ],
)
def test_a_piece_that_cannot_be_made_is_a_located_error(tmp_path, keys, code, words):
    finding = run("check", game(tmp_path, f"thing: {{{keys}}}"), "--json").findings(code)[0]
    assert words in finding["message"]
    assert (finding["severity"], finding["line"]) == ("error", 4)


@pytest.mark.parametrize(
    ("other", "why"),
    [
        ("back: blue", None),
        ("back: red", "their backs differ"),
        ("back: navy, size: bridge", "size or shape"),
        ("front: red", "only one of them"),
    ],
)
def test_backs_said_to_be_the_same_are_compared_as_drawn(tmp_path, other, why):
    folder = game(
        tmp_path, "a: {items: [x], back: navy, same_back: b}", f"b: {{items: [y], {other}}}"
    )
    found = run("check", folder, "--json").findings("backs-differ")
    assert [why in finding["message"] for finding in found] == [True] * bool(why)


@pytest.mark.parametrize("kind", ["cards", "standees"])
def test_a_back_that_shows_a_field_gives_its_own_pieces_away(tmp_path, kind):
    folder = game(tmp_path, f"a: {{kind: {kind}, items: [x, y], back: named, same_back: true}}")
    assert run("check", folder, "--json").findings("backs-differ")


def test_a_box_is_lettered_in_the_font_of_the_rulebooks_headings(tmp_path):
    box = "box: {kind: box, depth: 12, front: navy, back: navy}\nrulebook: {heading_font: gothic}"
    assert printed_words(tmp_path, box).count("Trial") >= 4
    fonts = PdfReader(tmp_path / "out/pieces.pdf").pages[0]["/Resources"]["/Font"].values()
    assert any("Grenze" in font.get_object()["/BaseFont"] for font in fonts)


def test_the_thumb_notch_bites_neither_panels_layout(tmp_path):
    manifest = """
    name: Trial
    components: {box: {kind: box, depth: 12, front: full, back: full}}
    layouts: {full: {elements: {all: {shape: rect, inset: 0.2, fill: "#ff0000"}}}}
    """
    kit = punchboard.load(make_game(tmp_path, manifest)).kit
    (piece,) = draw_pieces(Studio(kit, Findings()), kit.components["box"])
    red = Printed(piece.front).image().getchannel("G").point(lambda level: 255 * (level == 0))
    across, down = 63.5 + 1.1, 88.9 + 1.1
    assert red.histogram()[255] / 100 == pytest.approx(across * (2 * down - 5), rel=0.004)


@pytest.mark.parametrize(("keys", "warned"), [("", True), (", same_back: false", False)])
def test_a_few_odd_backs_under_one_layout_are_a_warning(tmp_path, keys, warned):
    items = ", ".join(f"{{title: c{n}, name: {'Odd' if n == 3 else 'Same'}}}" for n in range(8))
    deck = f"deck: {{front: red, back: named, items: [{items}]{keys}}}"
    result = run("check", game(tmp_path, deck), "--json")
    assert result.code == 0
    assert bool(result.findings("backs-differ")) == warned
