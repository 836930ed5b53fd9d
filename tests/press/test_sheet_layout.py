import math

import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfReader

from punchboard.core.geometry import Box
from punchboard.drawing.faces.silhouette import silhouette
from punchboard.drawing.outlines import points_of, transformed
from punchboard.press.lattice import lattices
from support.games import make_game, run
from support.pdfs import page_texts, render
from support.sheets import labelled_game, read_sides

PIXELS = 10
RED_CARDS = """
name: Trial
components:
  deck: {front: red, back: red, items: {one: 9}}
layouts:
  red: {background: "#ff0000"}
"""


def build(tmp_path, manifest, *flags):
    result = run("build", make_game(tmp_path, manifest), "-o", tmp_path / "out", "--json", *flags)
    return result, tmp_path / "out"


def in_mm(box):
    return [side / PIXELS for side in box]


def red_part(page):
    red, green, _ = page.split()
    return ImageChops.subtract(red, green).point(lambda level: 255 * (level > 127))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_block_is_centred_and_bled_and_no_mark_crosses_a_face(tmp_path, paper):
    _, out = build(tmp_path, RED_CARDS, "--paper", paper)
    page = render(out / "cards.pdf", 0, PIXELS * 25.4)
    width, height = in_mm(page.size)
    left, top = (width - 190.5) / 2, (height - 266.7) / 2
    bleed = 2 if paper == "a4" else 1.35
    wanted = [left - 2, top - bleed, width - left + 2, height - top + bleed]
    assert in_mm(red_part(page).getbbox()) == pytest.approx(wanted, abs=0.2)
    for index in range(9):
        face = Box(left + index % 3 * 63.5, top + index // 3 * 88.9, 63.5, 88.9).grown(-0.3)
        crop = page.crop([round(side * PIXELS) for side in (*face[:2], face.right, face.bottom)])
        assert [colour for _, colour in crop.getcolors()] == [(255, 0, 0)]
    for row in range(4):
        x, y = round((left - 3) * PIXELS), round((top + row * 88.9) * PIXELS)
        assert page.crop((x, y - 2, x + 1, y + 2)).convert("L").getextrema()[0] < 128
    assert "Trial · Deck · sheet 1 of 1 · front" in page_texts(out / "cards.pdf")[0]
    assert "50 mm" in page_texts(out / "cards.pdf")[1]


def test_ink_keeps_five_millimetres_from_the_edge(tmp_path):
    _, out = build(tmp_path, RED_CARDS)
    page = render(out / "cards.pdf", 0, PIXELS * 25.4)
    left, top, right, bottom = in_mm(ImageChops.invert(page).getbbox())
    assert min(left, top, 210 - right, 297 - bottom) > 4.85


def test_gap_and_bleed_space_cards_out_and_the_page_turns_to_fit_more(tmp_path):
    _, out = build(tmp_path, labelled_game((8, False, "kind: cards")), "--bleed", 3, "--gap", 1)
    (side,) = read_sides(out / "cards.pdf")
    at = {label.text: label.at for label in side.labels}
    assert side.width > side.height
    assert at["F5"] - at["F0"] == pytest.approx(70.5 + 95.9j, abs=0.02)


def test_eight_small_sets_of_different_sizes_share_one_sheet(tmp_path):
    shapes = ["rect", "circle"] * 4
    sets = [(6, True, f"kind: tiles, shape: {s}, size: {18 + n}") for n, s in enumerate(shapes)]
    _, out = build(tmp_path, labelled_game(*sets))
    assert [len(side.labels) for side in read_sides(out / "pieces.pdf")] == [48, 48]


def test_a_repeated_face_is_stored_once(tmp_path):
    _, out = build(tmp_path, labelled_game((1, True, "count: 90")))
    assert sum(len(side.labels) for side in read_sides(out / "cards.pdf")) == 180
    forms = {
        form.idnum
        for page in PdfReader(out / "cards.pdf").pages
        for form in page["/Resources"]["/XObject"].values()
    }
    assert len(forms) <= 4  # the front, the back, the ruler and the cut guides


POLYGONS = [("hex", (40, 46.188)), ("hex-flat", (46.188, 40)), ("triangle", (40, 34.641))]


@pytest.mark.parametrize(("form", "size"), [*POLYGONS, ("triangle", (20, 60)), ("rect", (30, 20))])
@pytest.mark.parametrize("spacing", [0, 3])
def test_a_piece_bleeds_round_itself_and_never_onto_another(form, size, spacing):
    def mask(outline, placing):
        image = Image.new("1", (560, 560))
        corners = [(x * 4, y * 4) for x, y in points_of(transformed(outline, placing))]
        ImageDraw.Draw(image).polygon(corners, fill=1, outline=0, width=2)
        return image

    for lattice in lattices(form, size, spacing):
        cells = lattice.cells(128, 128)[:-1][:14]
        placed = [(lattice.area(c, cells, 2, (2, 2)), lattice.placing(c, (6, 6))) for c in cells]
        areas = [mask(*slot) for slot in placed]
        outline = silhouette(form, Box(0, 0, *size).grown(-0.7))
        faces = [mask(outline, placing) for _, placing in placed]
        for face, area in zip(faces, areas, strict=True):
            assert ImageChops.logical_and(face, area).tobytes() == face.tobytes()
            assert sum(bool(ImageChops.logical_and(f, area).getbbox()) for f in faces) == 1
        assert areas[0].histogram()[0] < faces[0].histogram()[0] - 500


@pytest.mark.parametrize(("form", "size"), POLYGONS)
def test_a_straight_cut_along_any_edge_of_a_hex_or_triangle_harms_no_other(form, size):
    lattice = lattices(form, size, 0)[0]
    outline = silhouette(form, Box(0, 0, *size))
    cells = lattice.cells(200, 200)
    pieces = [points_of(transformed(outline, lattice.placing(cell, (0, 0)))) for cell in cells]
    assert len(pieces) >= 14
    for piece in pieces:
        for (ax, ay), (bx, by) in zip(piece, piece[1:] + piece[:1], strict=True):
            length = math.hypot(bx - ax, by - ay)
            for other in pieces:
                off = [((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length for x, y in other]
                assert min(off) > -0.01 or max(off) < 0.01


def test_a_piece_larger_than_the_paper_is_a_located_error(tmp_path):
    result, out = build(tmp_path, labelled_game((1, False, "kind: tiles, size: 250x250")))
    (finding,) = result.findings("too-large")
    assert (result.code, finding["file"], finding["line"]) == (1, "game.yaml", 3)
    assert "--paper a3" in finding["hint"]
    assert not (out / "pieces.pdf").exists()


def test_a_mat_larger_than_the_paper_is_tiled_with_blank_backs_between(tmp_path):
    sets = (2, True, "kind: tiles"), (1, False, "kind: mats, size: 350x240")
    result, out = build(tmp_path, labelled_game(*sets))
    texts = page_texts(out / "pieces.pdf")
    assert result.code == 0
    assert [bool(text) for text in texts] == [True, True, True, False, True, False]
    assert "F2" in texts[2]


def test_a_piece_too_large_to_fold_has_its_back_printed_apart(tmp_path):
    result, out = build(
        tmp_path, labelled_game((1, True, "kind: mats, size: 180x250")), "--sides", "fold"
    )
    assert result.findings("backs-apart")
    assert [side.labels[0].text for side in read_sides(out / "pieces.pdf")] == ["F0", "B0"]


@pytest.mark.parametrize(
    "flags",
    [("--paper", "a44"), ("--paper", "8x10"), ("--offset", "1"), ("--gap", "-1"), ("--bleed", "x")],
)
def test_a_wrong_print_setting_is_a_usage_error_with_a_hint(tmp_path, flags):
    result, _ = build(tmp_path, RED_CARDS, *flags)
    assert result.code == 2
    assert result.findings("usage")[0]["hint"]
