import io
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from punchboard.core.colours import BLACK, WHITE, Colour
from punchboard.core.geometry import Box, moved, turned
from punchboard.drawing.outlines import circle, polyline, rectangle
from punchboard.drawing.pictures.bitmap import Bitmap
from punchboard.drawing.scene import Gradient, Group, Picture, Scene, Shape, Stamp, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.press.document import page_of
from punchboard.writers.raster import render, render_pixels
from punchboard.writers.svg import write_svg
from support.lettering import typesetter_in
from support.programs import chromium

SVG = "{http://www.w3.org/2000/svg}"
RED, BLUE = Colour(0.9, 0.1, 0.1), Colour(0.1, 0.2, 0.9)
DPI = 192


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    """A scene with every kind of mark."""
    setter = typesetter_in(tmp_path_factory.mktemp("game"))[0]
    stops = ((0.2, RED), (0.5, WHITE), (0.5, BLACK), (0.9, BLUE))
    dots = (Shape(circle((6, 6), 6), RED), Shape(circle((11, 6), 6), BLUE))
    stamp = Stamp(dots, Box(0, 0, 14, 12))
    veil = Image.linear_gradient("L").resize((64, 64))
    veiled = Image.merge("RGBA", (veil, veil.rotate(90), veil.rotate(180), veil))
    dashes = Stroke(BLUE._replace(alpha=0.6), 1.5, (4, 3), "round", "bevel")
    text = "Waffle **bold** *slant* :coin: ♠ q\u0323\u0307 שלום and more words to wrap"
    spaced = TextStyle("serif", 18, colour=WHITE, spacing=0.1, halo=Stroke(BLACK, 1.2))
    marks = (
        Shape(rectangle(Box(2, 2, 30, 12), 3), Gradient("linear", (2, 0), (32, 0), stops)),
        Shape(circle((42, 8), 7), Gradient("radial", (42, 8), (49, 8), stops), Stroke(BLACK, 0.5)),
        Shape(circle((58, 8), 7) + circle((58, 8), 4), RED, even_odd=True),
        Shape(polyline([(68, 14), (76, 2), (84, 14), (98, 4)]), stroke=dashes),
        Group(dots, moved(2, 17), opacity=0.5),
        Group((stamp,), turned(20).then(moved(26, 15))),
        Group((stamp,), moved(42, 17), circle((7, 6), 5), layer="Clipped"),
        Picture(Bitmap.of(veiled, "veil"), Box(60, 17, 20, 12)),
        *setter.fit(text, TextStyle("hand", 16, align="justify"), Box(2, 33, 96, 16)).marks,
        *setter.label("Halo round it", spaced, (3, 52)),
    )
    return Scene(101.6, 63.5, marks, Colour(1, 1, 0.85))


def svg_of(scene, **more):
    stream = io.BytesIO()
    write_svg(scene, stream, **more)
    return stream.getvalue()


def difference(png, scene):
    """The largest difference from the PDF, once edges are softened, out of 255."""
    images = Image.open(io.BytesIO(png)).convert("RGB"), render(page_of(scene), DPI)
    assert images[0].size == images[1].size
    soft = (image.filter(ImageFilter.GaussianBlur(2.5)) for image in images)
    return max(high for _, high in ImageChops.difference(*soft).getextrema())


def test_resvg_draws_what_the_pdf_shows(sampler):
    png = bytes(resvg_py.svg_to_bytes(svg_of(sampler).decode(), dpi=DPI, skip_system_fonts=True))
    assert difference(png, sampler) < 45
    assert difference(png, sampler._replace(marks=sampler.marks[:-2] + sampler.marks[-1:])) > 60


def test_chromium_draws_what_the_pdf_shows_and_finds_the_words(sampler, tmp_path):
    (tmp_path / "a.svg").write_bytes(svg_of(sampler))
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 384, "height": 240}, device_scale_factor=2)
        page.goto((tmp_path / "a.svg").as_uri())
        png = page.screenshot()
        found = page.evaluate("window.find('Halo round it')")
    assert difference(png, sampler) < 45
    assert found


def test_the_drawing_is_true_size_with_its_bleed():
    root = ElementTree.fromstring(svg_of(Scene(63, 88.5, ()), bleed=3))
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "69mm",
        "94.5mm",
        "-3 -3 69 94.5",
    ]


def test_layers_are_named_and_their_ids_never_clash():
    names = ["spaces", "spaces", "1 & 2", "_g"]
    root = ElementTree.fromstring(svg_of(Scene(9, 9, tuple(Group((), layer=n) for n in names))))
    layers = root.findall(f"{SVG}g")
    assert [g.get("{http://www.inkscape.org/namespaces/inkscape}label") for g in layers] == names
    assert layers[0].get("id") == "spaces"
    assert len({g.get("id") for g in layers}) == 4


def test_peoples_words_stay_words(tmp_path):
    words = '</text><script>a("&")</script>'
    spans = [Span(words, link="javascript:a()")]
    marks = typesetter_in(tmp_path)[0].lines(spans, TextStyle(), 99)[0].marks
    root = ElementTree.fromstring(svg_of(Scene(99, 9, marks), title=words + "\x00"))
    assert [root.findtext(f"{SVG}{tag}") for tag in ("title", "text")] == [words, words]
    assert not [*root.iter(f"{SVG}script"), *root.iter(f"{SVG}a")]


def test_each_glyph_is_defined_once_and_nothing_lies_outside_the_file(tmp_path, sampler):
    marks = typesetter_in(tmp_path)[0].label("abab baba", TextStyle(), (0, 0))
    assert len(ElementTree.fromstring(svg_of(Scene(30, 9, marks))).find(f"{SVG}defs")) == 2
    root = ElementTree.fromstring(svg_of(sampler))
    addresses = [value for node in root.iter() for key, value in node.items() if "href" in key]
    assert addresses
    assert all(address.startswith(("#", "data:")) for address in addresses)


def test_a_render_has_exactly_the_pixels_asked_for():
    page = page_of(Scene(63.5, 88.9, (), RED), 3.175)
    assert render(page, 300).size == (825, 1125)
    image = render_pixels(page, (822, 1122))
    assert image.size == (822, 1122)
    assert (
        image.getpixel((0, 0)) == image.getpixel((821, 1121)) == pytest.approx((230, 26, 26), abs=1)
    )


def test_a_transparent_render_leaves_the_paper_out():
    page = page_of(Scene(20, 20, (Shape(circle((10, 10), 9), BLUE),)))
    image = render(page, 25.4, transparent=True)
    assert (image.getpixel((0, 0))[3], image.getpixel((10, 10))[3]) == (0, 255)
