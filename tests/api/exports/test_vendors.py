import csv
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import ImageChops

from support.colours import BLUE, GREEN, RED, WHITE
from support.exports import FLAT, boxes, export, middle, opened
from support.games import make_game
from support.pdfs import page_texts, render

BLACK = (0, 0, 0)


def deck(size="poker", back="back: under,", more=""):
    return (
        f"""
components:
  deck: {{size: {size}, front: flat, {back} {more} items: [
    {{name: Ada, colour: red, under: blue, count: 2}}, {{name: Ada, colour: lime, under: blue}}]}}
{FLAT}""".replace("colour: red", 'colour: "#f00"')
        .replace("lime", '"#0f0"')
        .replace("under: blue", 'under: "#00f"')
    )


def images(done):
    return {path.name: opened(path) for path in sorted(done.folder.glob("deck/*.png"))}


def test_drivethrucards_gets_a_back_then_a_face_for_every_copy(tmp_path):
    path = export(tmp_path, deck(), "drivethrucards").folder / "deck.pdf"
    colours = [middle(render(path, page, 10)) for page in range(len(page_texts(path)))]
    assert [colour.index(max(colour)) for colour in colours] == [2, 0, 2, 0, 2, 1]
    media, bleed, trim = boxes(path)
    assert media == bleed == [0, 0, 69.85, 95.25]
    assert trim == pytest.approx([3.175, 3.175, 66.675, 92.075], abs=0.011)
    assert b"PDF/X-1a:2003" in path.read_bytes() and b"/Separation" not in path.read_bytes()


@pytest.mark.parametrize(
    ("to", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("gamecrafter", "3.5in", (1125, 1125)),
        ("gamecrafter", "jumbo", (1125, 1725)),
        ("gamecrafter", "3.25in, shape: hex", (1200, 1050)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "63x88", (816, 1110)),
        ("png", "poker", (750, 1050)),
    ],
)
def test_images_have_the_vendors_pixels_and_colour_to_the_edge(tmp_path, to, size, pixels):
    done = export(tmp_path, deck(size), to, "--only", "deck:colour=#f00")
    assert len(images(done)) >= 2
    for image in images(done).values():
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1))
        assert image.getpixel((0, 0)) in (RED, BLUE)


def test_gamecrafter_names_carry_the_order_and_the_quantity(tmp_path):
    done = export(tmp_path, deck(), "gamecrafter")
    found = images(done)
    assert {name: middle(image) for name, image in found.items()} == {
        "001-Ada[face,2].png": RED,
        "002-Ada[face,1].png": GREEN,
        "back.png": BLUE,
    }
    spot = ImageChops.invert(found["001-Ada[face,2].png"].getchannel("R")).getbbox()
    assert spot == pytest.approx([37.5 + mm / 25.4 * 300 for mm in (4, 4, 8, 8)], abs=1.1)
    rows = list(csv.reader((done.folder / "contents.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["deck", "Ada", "2", "deck/001-Ada[face,2].png", "deck/back.png", "poker"]


def test_makeplayingcards_gets_every_copy_with_its_own_back_where_backs_differ(tmp_path):
    game = deck().replace('under: "#00f"}', 'under: "#fff"}')
    found = images(export(tmp_path, game, "makeplayingcards"))
    assert [name[:9] for name in found] == [
        *("back-001-", "back-002-", "back-003-", "front-001", "front-002", "front-003")
    ]
    assert [middle(image) for image in found.values()] == [BLUE, BLUE, WHITE, RED, RED, GREEN]


def test_one_sided_cards_get_a_blank_back_and_a_note(tmp_path):
    done = export(tmp_path, deck(back=""), "gamecrafter")
    assert done.codes == ["blank-back"]
    assert images(done)["back.png"].getextrema() == ((255, 255),) * 3
    pdf = export(tmp_path, deck(back=""), "drivethrucards").folder / "deck.pdf"
    assert len(page_texts(pdf)) == 6 and middle(render(pdf, 0, 10)) == WHITE


def test_a_near_size_is_centred_unstretched_on_the_size_that_is_sold(tmp_path):
    done = export(tmp_path, deck("63x88"), "gamecrafter")
    assert "poker" in done.finding("size-fitted")["message"]
    image = images(done)["001-Ada[face,2].png"]
    spot = ImageChops.invert(image.getchannel("R")).getbbox()
    expected = [37.5 + mm / 25.4 * 300 for mm in (4.25, 4.45, 8.25, 8.45)]
    assert image.size == (825, 1125) and spot == pytest.approx(expected, abs=1.1)


def test_a_wide_card_is_turned_so_that_both_tops_are_on_one_edge(tmp_path):
    found = images(export(tmp_path, deck("poker landscape"), "gamecrafter"))
    assert found["001-Ada[face,2].png"].getpixel((825 - 108, 108)) == BLACK
    assert found["back.png"].getpixel((108, 1125 - 108)) == BLACK


def test_a_size_that_is_not_sold_stops_the_export_and_names_the_nearest(tmp_path):
    done = export(tmp_path, deck("60x100"), "gamecrafter", status=1)
    finding = done.finding("size-not-sold")
    assert finding["component"] == "deck" and "bridge" in finding["hint"] and finding["line"] == 4
    assert list(done.contents()) == ["rejected-proof.pdf"]


def test_what_a_vendor_does_not_make_is_left_out_with_a_note(tmp_path):
    coins = "components:\n  coins: {kind: counters, items: [A]}"
    done = export(tmp_path, deck().replace("components:", coins), "drivethrucards")
    assert done.finding("left-out")["component"] == "coins"
    assert list(done.contents()) == ["deck.pdf"]
    assert "nothing-to-export" in export(tmp_path, coins, "drivethrucards", status=1).codes


def test_a_board_takes_the_smallest_folding_board_that_holds_it(tmp_path):
    board = "boards: {sea: {grid: square, size: 440x220, rows: 1, columns: 2}}"
    assert opened(export(tmp_path, board, "gamecrafter").folder / "sea.png").size == (2775, 5475)
    large = board.replace("440", "600")
    assert export(tmp_path, large, "gamecrafter", status=1).codes == ["size-not-sold"]


def test_two_items_with_one_name_keep_both_files(tmp_path):
    (tmp_path / "own.yaml").write_text('extends: svg\nfront_name: "{name}"')
    done = export(tmp_path, deck(), tmp_path / "own.yaml")
    fronts = [data for name, data in done.contents().items() if "Ada" in name]
    assert len(set(fronts)) == 2
    assert ElementTree.fromstring(fronts[0]).get("width") == "63.5mm"


def test_a_round_piece_is_clear_outside_its_cut(tmp_path):
    image = images(export(tmp_path, deck("30, shape: circle"), "png"))["001-Ada.png"]
    assert image.getpixel((0, 0))[3] == 0 and image.getpixel((177, 177)) == (*RED, 255)


def test_a_name_is_never_a_formula_or_a_path(tmp_path):
    done = export(tmp_path, 'components: {deck: {items: ["=../../up"]}}', "svg")
    assert set(done.contents()) == {"deck/001-up.svg", "contents.csv"}
    assert b",'=../../up," in done.contents()["contents.csv"]


def test_an_unguarded_spawning_script_shares_out_the_work_and_runs_once(tmp_path):
    items = ", ".join(f'{{name: c{n}, colour: "#{n:02x}8080"}}' for n in range(16))
    game = make_game(
        tmp_path, f"name: T\ncomponents: {{deck: {{front: flat, items: [{items}]}}}}{FLAT}"
    )
    (game / "json.py").write_text("raise SystemExit('a game ran code')")
    (tmp_path / "script.py").write_text(
        "import multiprocessing, resource, punchboard, punchboard.writers.png\n"
        "multiprocessing.set_start_method('spawn')\n"
        "punchboard.writers.png.cores = lambda: 2\n"
        "seen = []\n"
        "report = punchboard.export(punchboard.load(), 'png', progress=lambda *s: seen.append(s))\n"
        "print(report.ok, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime > 0, *seen[-1])\n"
    )
    done = subprocess.run([sys.executable, tmp_path / "script.py"], cwd=game, capture_output=True)
    assert done.stdout.decode().splitlines() == ["True True Rendering images 16 16"], done.stderr
    paths = sorted(game.glob("output/game/png/deck/*.png"))
    assert [middle(opened(path))[0] for path in paths] == list(range(16))
