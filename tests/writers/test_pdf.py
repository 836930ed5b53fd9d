import io
import os
import subprocess
import sys

import pytest
from PIL import Image
from pypdf import PdfReader

from punchboard.core.colours import BLACK, WHITE, Colour, parse_colour
from punchboard.core.geometry import Box, moved, scaled
from punchboard.core.lengths import POINT
from punchboard.core.version import SIGNATURE
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.pictures.bitmap import Bitmap
from punchboard.drawing.scene import Anchor, Group, Hotspot, Picture, Scene, Shape, Stamp, Stroke
from punchboard.drawing.text.families import built_in_names
from punchboard.drawing.text.style import TextStyle
from punchboard.press.document import Document, Page, page_of
from punchboard.writers.pdf.document import write_pdf
from punchboard.writers.pdf.flavour import Flavour
from support.lettering import ink_box, saved_pdf, typesetter_in
from support.pdfs import page_texts, render
from support.programs import tool

SQUARE = Shape(rectangle(Box(0, 0, 10, 10)), BLACK)
BOX = Box(2, 2, 76, 36)


def written(*pages, title="Test", duplex=None, **more):
    stream = io.BytesIO()
    write_pdf(Document(title, pages, duplex), stream, **more)
    return PdfReader(stream, strict=True)


def test_marks_land_at_true_size(tmp_path):
    pdf = saved_pdf(tmp_path / "a.pdf", [Group((SQUARE,), scaled(2).then(moved(30, 5)))])
    assert ink_box(render(pdf, dpi=508), 508) == pytest.approx([30, 5, 50, 25], abs=0.06)


def test_boxes_and_printer_settings_are_recorded():
    pdf = written(page_of(Scene(63, 88, ()), 3), title="Łódź (1) \\ 漢", duplex="short")
    page = pdf.pages[0]
    assert [float(n) * POINT for n in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.001)
    assert [float(n) * POINT for n in page.bleedbox] == pytest.approx([0, 0, 69, 94], abs=0.001)
    preferences = pdf.trailer["/Root"]["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == (
        "/None",
        "/DuplexFlipShortEdge",
    )
    assert (pdf.metadata.title, pdf.metadata.creator) == ("Łódź (1) \\ 漢", SIGNATURE)


@pytest.mark.parametrize(
    "style",
    [
        TextStyle(),
        TextStyle("serif", align="justify"),
        TextStyle("classical", spacing=0.15),
        TextStyle(colour=WHITE, halo=Stroke(BLACK, 0.5)),
    ],
    ids=["plain", "justified", "spaced", "halo"],
)
def test_three_readers_find_the_same_words(tmp_path, style):
    words = (
        "The **first** office *AVATAR* (a\\b) /F0 fluffy ♠ Жук waffles, and more on a second line"
    )
    pdf = saved_pdf(tmp_path / "a.pdf", typesetter_in(tmp_path)[0].fit(words, style, BOX).marks)
    expected = words.replace("*", "").split()
    assert page_texts(pdf)[0].split() == expected
    assert PdfReader(pdf).pages[0].extract_text().split() == expected
    assert tool("pdftotext", "-raw", pdf, "-").split() == expected


@pytest.mark.parametrize("text", ["שלום עולם", "لا بطاقة هنا", "नमस्ते दुनिया"])
def test_shaped_scripts_can_be_searched(tmp_path, text):
    marks = typesetter_in(tmp_path)[0].fit(text, TextStyle(), BOX).marks
    assert page_texts(saved_pdf(tmp_path / "a.pdf", marks)) == [text]


def test_fonts_are_embedded_subsets_in_a_sound_file(tmp_path):
    # Enough different glyphs for their codes to pass through every byte that needs escaping.
    text = " ".join(map(chr, [*range(0xC0, 0x17F), *range(0x410, 0x450)])) + " **b** ⚄"
    marks = typesetter_in(tmp_path)[0].fit(text, TextStyle(size=6), BOX).marks
    pdf = saved_pdf(tmp_path / "a.pdf", marks)
    tool("qpdf", "--check", pdf)
    fonts = tool("pdffonts", pdf).splitlines()[2:]
    assert [line.split()[-5:-2] for line in fonts] == [["yes"] * 3] * 3
    assert PdfReader(pdf).pages[0].extract_text().split() == text.replace("*", "").split()
    assert pdf.stat().st_size < 30_000


def test_stamps_and_pictures_are_stored_once_and_jpegs_untouched():
    jpeg = io.BytesIO()
    Image.effect_noise((40, 40), 60).convert("RGB").save(jpeg, "JPEG")
    picture = Picture(Bitmap.of(jpeg.getvalue(), "a.jpg"), Box(0, 0, 10, 10))
    stamp = Stamp((SQUARE, picture), Box(0, 0, 10, 10))
    page = Page(50, 50, (stamp, Group((stamp,), moved(20, 0)), picture))
    stream = io.BytesIO()
    write_pdf(Document("Test", [page] * 5), stream)
    assert stream.getvalue().count(b"/Subtype /Form") == 1
    assert stream.getvalue().count(jpeg.getvalue()) == 1


def test_transparency_does_not_leak_into_the_next_mark(tmp_path):
    faint = SQUARE._replace(fill=BLACK._replace(alpha=0.5))
    pdf = saved_pdf(tmp_path / "a.pdf", [faint, Group((SQUARE,), moved(20, 0))])
    image = render(pdf, dpi=25.4)
    assert [image.getpixel((x, 5))[0] for x in (5, 25)] == pytest.approx([128, 0], abs=2)


def test_typed_inks_and_a_spot_colour_reach_their_own_plates(tmp_path):
    cut = Colour(1, 0, 1, cmyk=(0, 1, 0, 0), spot="Die cut")
    marks = [
        SQUARE._replace(fill=parse_colour("cmyk(100, 0, 0, 0)")),
        Shape(rectangle(Box(2, 2, 6, 6)), stroke=Stroke(cut, 2)),
    ]
    pdf = saved_pdf(tmp_path / "a.pdf", marks, (10, 10))
    tool("gs", "-q", "-sDEVICE=tiffsep", "-r254", "-o", tmp_path / "p.tif", pdf)

    def plate(name):
        with Image.open(tmp_path / f"p({name}).tif") as image:
            return image.getpixel((20, 50)), image.getpixel((50, 50))

    assert plate("Die cut") == (0, 255)
    assert plate("Cyan") == (0, 0), "the die line overprints"
    assert plate("Magenta") == (255, 255)


def test_links_and_bookmarks_follow_their_groups():
    spot = Box(0, 0, 10, 5)
    targets = ("#deal", "https://example.org/é (1)", "#nowhere", "javascript:x()", "file:///a")
    links = Stamp(tuple(Hotspot(spot, target) for target in targets), spot)
    first = Page(100, 100, (Anchor("top", (0, 0), "Règles"), Group((links,), moved(20, 30))))
    deal = Group((Anchor("deal", (1, 2), "Deal", 2),), scaled(10))
    pdf = written(first, Page(100, 100, (deal, Anchor("end", (0, 90), "End"))))
    inward, outward = (link.get_object() for link in pdf.pages[0]["/Annots"])
    assert [n * POINT for n in inward["/Rect"]] == pytest.approx([20, 65, 30, 70], abs=0.01)
    assert inward["/Dest"][0] == pdf.pages[1].indirect_reference
    assert [n * POINT for n in inward["/Dest"][2:4]] == pytest.approx([10, 80], abs=0.01)
    assert outward["/A"]["/URI"] == "https://example.org/%C3%A9%20(1)"
    top, [below], end = pdf.outline
    assert [top.title, below.title, end.title] == ["Règles", "Deal", "End"]
    assert pdf.get_destination_page_number(pdf.named_destinations["deal"]) == 1


def test_a_flavour_changes_the_inks_and_the_catalog():
    class Grey(Flavour):
        version = (1, 3)

        def inks(self, colour, use):
            return (0.25,)

        def finish(self, file):
            file.catalog["Lang"] = file.text("de")

    pdf = written(Page(20, 20, (SQUARE,)), flavour=Grey())
    assert b"0.25 g" in pdf.pages[0].get_contents().get_data()
    assert (pdf.pdf_header, pdf.trailer["/Root"]["/Lang"]) == ("%PDF-1.3", "de")


def test_progress_counts_the_pages():
    told = []
    written(*[Page(20, 20, ())] * 2, progress=lambda *counts: told.append(counts))
    assert told == [(1, 2), (2, 2)]


def test_the_bytes_owe_nothing_to_the_clock_the_locale_or_the_users_settings(tmp_path):
    script = (
        "import pathlib, sys; from support.lettering import *;"
        "from punchboard.drawing.text.typesetter import Box, TextStyle;"
        "path = pathlib.Path(sys.argv[1]); setter = typesetter_in(path.parent)[0];"
        "style = TextStyle('condensed');"
        "saved_pdf(path, setter.fit('fi **b** *c* ♠ :coin: бгд', style, Box(0, 0, 70, 9)).marks)"
    )
    for name in (".reportlab_settings", ".reportlab_mods"):
        (tmp_path / name).write_text("print('ran')\npdfMultiLine = 1\n")
    odd = {
        "HOME": str(tmp_path),
        "SOURCE_DATE_EPOCH": "99",
        "RL_pdfMultiLine": "1",
        "LC_ALL": "sr_RS",
    }
    for seed, more in (("1", {}), ("2", odd)):
        env = {
            **os.environ,
            "PYTHONPATH": os.pathsep.join(sys.path),
            "PYTHONHASHSEED": seed,
            **more,
        }
        command = [sys.executable, "-c", script, tmp_path / f"{seed}.pdf"]
        assert subprocess.run(command, env=env, check=True, capture_output=True).stdout == b""
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()


@pytest.mark.parametrize("font", built_in_names())
def test_words_stay_apart_where_the_style_changes(tmp_path, font):
    words = "**Bold** one **of** *if* **fly** jay\n*Slant* a **b** 1 ♠ c"
    marks = typesetter_in(tmp_path)[0].fit(words, TextStyle(font, 6), BOX).marks
    pdf = saved_pdf(tmp_path / "a.pdf", marks)
    expected = words.replace("*", "").split()
    assert page_texts(pdf)[0].split() == PdfReader(pdf).pages[0].extract_text().split() == expected
    assert tool("pdftotext", "-raw", pdf, "-").split() == expected
