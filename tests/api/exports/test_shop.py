import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter
from pypdf import PdfReader

from punchboard.core.bundled import bundled
from support.exports import FLAT, boxes, expanded, export, inks_at, most_ink, plates
from support.pdfs import page_texts
from support.pictures import saved
from support.programs import tool

GAME = (
    """
boards:
  sea: {grid: square, size: 420x200, rows: 2, columns: 4, picture: red.png}
components:
  crew:
    front: words
    back: back-plain
    items: [{name: Ada, count: 2}, {name: Bram}]
  land:
    kind: tiles
    shape: hex
    size: 40
    front: flat
    back: under
    items: [{name: A, colour: "cmyk(100,0,0,0)", under: "cmyk(0,0,100,0)", count: 2}]
  coins:
    kind: counters
    size: 30
    front: picture
    items: [{name: Coin, art: disc.png, count: 3}]
  fate: {kind: dice, faces: 6, fields: {colour: "cmyk(0,100,0,0)"}}
  pawns: {kind: parts, items: {Meeple: 4}}
rulebook: rules.md
"""
    + FLAT
    + """
  words:
    elements:
      title: {text: "{{ name }} :coin:", box: [5, 5, 50, 10], size: 12, color: "#1a1c20"}
"""
)
CLEAR = """
components: {deck: {front: clear, items: [Ada]}}
layouts:
  clear:
    background: "cmyk(100,0,0,0)"
    elements:
      night: {shape: rect, box: [5, 60, 20, 20], fill: black}
      photo: {image: dark.png, box: [30, 60, 10, 10]}
      under: {text: Under, box: [20, 32, 30, 10], size: 20, color: black}
      free: {text: Free, box: [5, 5, 30, 10], size: 12, color: black}
      veil: {shape: rect, box: [10, 30, 40, 20], fill: "cmyk(0,0,100,0)", opacity: 0.5}
      over: {text: Over, box: [12, 42, 30, 7], size: 12, color: black}
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    disc = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(disc).ellipse((0, 0, 399, 399), "red")
    return export(
        tmp_path_factory.mktemp("shop"),
        GAME,
        "print-shop",
        red_png=saved(Image.new("RGB", (42, 20), "red")),
        disc_png=saved(disc),
        rules_md="# Rules\n\nSee [the site](https://example.org).\n",
    ).folder


def clear(tmp_path, to, *flags):
    dark = Image.new("RGBA", (120, 120), (5, 0, 20, 255))
    dark.paste((0, 0, 0, 0), (0, 0, 120, 40))
    return export(tmp_path, CLEAR, to, *flags, dark_png=saved(dark)).folder / "deck.pdf"


def test_each_printed_thing_has_a_sound_pdf_in_cmyk_with_its_fonts(shop):
    names = {"crew", "land", "coins", "fate", "sea", "rulebook", "punchboards", "specification"}
    assert {path.stem for path in shop.glob("*.pdf")} == names | {"proof"}
    for name in names:
        data = expanded(shop / f"{name}.pdf")
        assert not re.search(rb"/DeviceRGB|/Annots|[\d.]+ [\d.]+ [\d.]+ (rg|RG)\s", data), name
        fonts = tool("pdffonts", shop / f"{name}.pdf")
        assert all(line.split()[-5] == "yes" for line in fonts.splitlines()[2:])


def test_a_card_has_three_mm_of_bleed_and_a_board_its_wrap(shop):
    whole = [0, 0, 69.5, 94.9]
    assert boxes(shop / "crew.pdf") == [whole, whole, [3, 3, 66.5, 91.9]]
    assert boxes(shop / "sea.pdf") == [[0, 0, 456, 236], [0, 0, 456, 236], [18, 18, 438, 218]]


def test_every_copy_is_a_front_and_then_a_back(shop):
    texts = page_texts(shop / "crew.pdf")
    assert texts[::2] == ["Ada", "Ada", "Bram"]
    assert len(texts) == 6 and len(set(texts[1::2])) == 1


def test_a_rulebook_has_whole_sheets(shop):
    assert len(page_texts(shop / "rulebook.pdf")) % 4 == 0


def test_x4_names_its_standard_press_and_identity_and_agrees_with_itself(shop):
    pdf = PdfReader(shop / "crew.pdf")
    root = pdf.trailer["/Root"]
    [intent] = (each.get_object() for each in root["/OutputIntents"])
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "FOGRA39")
    icc = bundled("layouts", "icc", "FOGRA39L_coated.icc").read_bytes()
    assert intent["/DestOutputProfile"].get_data() == icc
    assert pdf.pdf_header == "%PDF-1.6" and len(pdf.trailer["/ID"]) == 2
    xmp = {
        node.tag.rpartition("}")[2]: node.text
        for node in ElementTree.fromstring(root["/Metadata"].get_data()).iter()
    }
    assert xmp["GTS_PDFXVersion"] == "PDF/X-4"
    assert (xmp["Trapped"], pdf.metadata["/Trapped"]) == ("False", "/False")
    assert xmp["li"] == pdf.metadata.title == "Trial: Crew"
    assert xmp["CreateDate"] == pdf.metadata.creation_date.isoformat()
    assert xmp["ModifyDate"] == pdf.metadata.modification_date.isoformat()
    assert xmp["VersionID"] and xmp["RenditionClass"] == "default"
    assert xmp["DocumentID"].encode() not in (shop / "land.pdf").read_bytes()


def test_black_text_and_its_icons_are_on_the_black_plate_alone(shop):
    found = plates(shop / "crew.pdf")
    assert found["Black"].getextrema()[1] == 255
    assert [found[name].getbbox() for name in ("Cyan", "Magenta", "Yellow")] == [None] * 3


def test_the_die_line_has_its_own_plate_and_overprints_typed_ink_that_fills_the_bleed(shop):
    found = plates(shop / "land.pdf")
    assert found["Die"].getbbox() == pytest.approx((12, 12, 172, 197), abs=2)
    assert found["Magenta"].crop((0, 60, 180, 200)).getbbox() is None
    assert found["Cyan"].crop((0, 60, 180, 200)).getextrema() == (255, 255)


def test_a_round_picture_is_carried_past_its_cut(shop):
    found = plates(shop / "coins.pdf")
    for reach in (14, 15.5, 16.5, 17.7):
        at = 18 + reach / 2**0.5
        assert inks_at(found, at, at) == inks_at(found, 18, 18) != (0, 0, 0, 0)


def test_a_net_has_fold_lines_and_bleeds_at_every_free_edge(shop):
    found = plates(shop / "fate.pdf")
    assert found["Fold"].getbbox() and found["Die"].getbbox()
    row = next(y for y in range(90, 200, 9) if found["Magenta"].getpixel((20, y)) == 255)
    assert found["Magenta"].getpixel((1, row + 20)) == 255


def test_a_boards_picture_fills_the_wrap_and_a_long_board_folds_in_the_middle(shop):
    found = plates(shop / "sea.pdf", dpi=25.4)
    corners = [(1, 1), (454, 1), (1, 234), (454, 234), (100, 1)]
    assert all(found["Magenta"].getpixel(corner) > 200 for corner in corners)
    assert found["Fold"].getbbox() == pytest.approx((228, 18, 228, 218), abs=1.1)


def test_a_punchboards_back_and_die_mirror_its_front(shop):
    front, back = (plates(shop / "punchboards.pdf", page) for page in (1, 2))

    def turned(plate):
        return plate.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    faces, backs = (
        plate.point(lambda n: 255 * (n > 250)) for plate in (front["Cyan"], back["Yellow"])
    )
    assert faces.getbbox() != backs.getbbox()
    assert faces.getbbox() == pytest.approx(turned(backs).getbbox(), abs=1)
    within_a_pixel = turned(back["Die"]).filter(ImageFilter.MaxFilter(3))
    assert (
        front["Die"].getbbox() and not ImageChops.subtract(front["Die"], within_a_pixel).getbbox()
    )
    assert len(page_texts(shop / "punchboards.pdf")) == 2


def test_the_specification_gives_sizes_quantities_sides_and_folds(shop):
    [text] = page_texts(shop / "specification.pdf")
    for fact in (
        "Crew 63.5 × 88.9 mm 3 2 (4/4) Trimmed crew.pdf, 6 pages 2 designs one back",
        "folding to 210 × 200 mm",
        "Die-cut: 5 pieces",
        "4 × Meeple",
        "PDF/X-4",
    ):
        assert fact in text


def test_a_long_specification_stays_on_one_page(tmp_path):
    decks = "".join(f"  d{n}: {{front: base, items: [A]}}\n" for n in range(30))
    folder = export(tmp_path, f"components:\n{decks}", "print-shop").folder
    [text] = page_texts(folder / "specification.pdf")
    assert "d29.pdf" in text


def test_x1a_has_no_transparency_and_prints_as_x4_does(tmp_path):
    live = clear(tmp_path / "a", "print-shop")
    flat = clear(tmp_path / "b", "print-shop", "--pdfx", "x1a")
    transparency = rb"/SMask|/Transparency|/ca |/CA "
    assert re.search(transparency, expanded(live))
    assert not re.search(transparency, expanded(flat))
    assert PdfReader(flat).metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    assert PdfReader(flat).pdf_header == "%PDF-1.4"
    one, other = plates(live), plates(flat)
    assert inks_at(other, 50, 50) == pytest.approx((50, 0, 50, 0), abs=1)
    for at in ((2, 2), (50, 50), (15, 70), (38, 64), (38, 70), (11, 40)):
        assert inks_at(other, *at) == pytest.approx(inks_at(one, *at), abs=2)
    under = 90, 130, 200, 175
    assert other["Black"].crop(under).getextrema()[1] == pytest.approx(128, abs=3)
    assert other["Magenta"].crop(under).getbbox() is None
    assert {"Free", "Over"} <= set(page_texts(flat)[0].split())


@pytest.mark.parametrize(
    ("to", "page", "limit"), [("print-shop", 1, 300), ("drivethrucards", 2, 240)]
)
def test_colours_and_pictures_keep_to_the_ink_limit(tmp_path, to, page, limit):
    found = plates(clear(tmp_path, to), page)
    assert limit - 25 < most_ink(found) <= limit
    assert min(sum(inks_at(found, x, 70)) for x in (15, 38)) > 200


def test_the_shops_own_icc_profile_is_embedded(tmp_path):
    fogra = bundled("layouts", "icc", "FOGRA39L_coated.icc").read_bytes()
    own = fogra.replace(b"FOGRA39L Coated", b"Our Press Paper")
    (tmp_path / "press.icc").write_bytes(own)
    path = clear(tmp_path, "print-shop", "--icc", tmp_path / "press.icc")
    intent = PdfReader(path).trailer["/Root"]["/OutputIntents"][0].get_object()
    assert intent["/DestOutputProfile"].get_data() == own
    assert (intent["/OutputConditionIdentifier"], intent["/Info"]) == ("Custom", "Our Press Paper")


@pytest.mark.parametrize("kind", ["screen", "junk", "cut short", "absent"])
def test_what_is_not_a_press_profile_is_refused(tmp_path, kind):
    content = {
        "screen": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
        "junk": b"junk",
        "cut short": bundled("layouts", "icc", "FOGRA39L_coated.icc").read_bytes()[:3000],
    }
    if kind in content:
        (tmp_path / "press.icc").write_bytes(content[kind])
    deck = "components: {deck: {items: [A]}}"
    done = export(tmp_path, deck, "print-shop", "--icc", tmp_path / "press.icc", status=1)
    assert done.codes == ["bad-icc" if kind in content else "missing-file"]
