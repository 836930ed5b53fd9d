import io
import re
from itertools import groupby
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from support.boards import manifest_of
from support.games import build_kit, make_game
from support.pdfs import page_texts, render
from support.programs import chromium

# Five pixels to the millimetre.
DPI = 127
# Just under, or the renderer rounds the page up by a pixel and stretches it.
PAGE_DPI = DPI - 0.01
WORLD = """
grid: hex
side: 4
cell: 55
background: [lightyellow, lightblue]
sites: corners
spaces: {B2-D3: forest, E5: {kind: lake, name: <Mere> & more}, C6: start}
areas: {south: C6-E7}
links: [{from: B2, to: F5, kind: ferry, one_way: true, label: 3}]
notes: {title: Ferry, text: "Pay 3 :coin: to cross."}
"""


def build(tmp_path, keys, *flags):
    return build_kit(make_game(tmp_path, manifest_of(keys)), "--only", "b", *flags)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return build(tmp_path_factory.mktemp("world"), WORLD)


def by_resvg(path, dpi):
    png = resvg_py.svg_to_bytes(svg_path=str(path), dpi=dpi, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def share_unlike(one, other):
    """The share of pixels that differ plainly, once the edges of shapes are softened."""
    assert one.size == pytest.approx(other.size, abs=3)
    soft = [image.filter(ImageFilter.GaussianBlur(1.5)) for image in (one, other)]
    counts = ImageChops.difference(*soft).convert("L").histogram()
    return sum(counts[48:]) / sum(counts)


def marks_across(page):
    """Where the two marks above the picture are: the first ink met from the top of the page."""
    ink = page.convert("L").point(lambda level: 255 * (level < 170))
    top = ink.crop((page.width // 100, 0, page.width, page.height)).getbbox()[1]
    row = [x for x in range(page.width) if ink.getpixel((x, top + 1))]
    runs = [[x for _, x in run] for _, run in groupby(enumerate(row), lambda at: at[1] - at[0])]
    return [round(sum(run) / len(run) + 0.5) for run in runs]


def kept_part(page):
    """The page cut along its marks, of which every side has two that are solid black."""
    black = page.convert("L").point(lambda level: 255 * (level < 150))
    left, right = marks_across(page)[:2]
    # The marks on the left side lie in the blank margin, just left of the first mark on top.
    column = [
        y for y in range(page.height) if all(black.getpixel((left - d, y)) for d in range(3, 14))
    ]
    runs = [[y for _, y in run] for _, run in groupby(enumerate(column), lambda at: at[1] - at[0])]
    top, bottom = (round(sum(run) / len(run) + 0.5) for run in runs[:2])
    return page.crop((left, top, right, bottom))


def test_the_tiles_joined_by_their_marks_are_the_board_that_the_svg_shows(world):
    pdf = world / "boards.pdf"
    names = [re.search(r"([A-Z])(\d) · sheet", text).groups() for text in page_texts(pdf)]
    assert len(names) == 6
    whole = by_resvg(world / "boards/b.svg", DPI)
    joined, x, y, last = Image.new("RGB", (whole.width + 20, whole.height + 20)), 0, 0, None
    for page, (column, _) in enumerate(names):
        tile = kept_part(render(pdf, page, PAGE_DPI))
        if last:
            x, y = (0, y + last.height) if column == "A" else (x + last.width, y)
        joined.paste(tile, (x, y))
        last = tile
    joined = joined.crop((0, 0, x + last.width, y + last.height))
    assert share_unlike(joined, whole) < 0.002
    assert share_unlike(ImageChops.offset(joined, 5, 0), whole) > 0.01, "1 mm off must show"


def test_the_svg_looks_the_same_in_a_browser_and_in_resvg(world):
    svg = world / "boards/b.svg"
    expected = by_resvg(svg, 96)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": expected.width, "height": expected.height})
        page.goto(svg.as_uri())
        seen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    assert share_unlike(seen, expected) < 0.001


def test_the_svg_is_true_to_size_and_self_contained_with_named_layers(world):
    text = (world / "boards/b.svg").read_text(encoding="utf-8")
    root = ElementTree.fromstring(text)
    width = float(root.get("viewBox").replace(",", " ").split()[2])
    assert root.get("width") == f"{width:g}mm"
    assert 7 * 55 < width < 7 * 55 + 60
    assert {"spaces", "links", "labels", "key", "title"} <= {node.get("id") for node in root.iter()}
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'href="([^"]*)"', text))


def test_a_board_that_fits_one_sheet_is_centred_at_true_size(tmp_path):
    out = build(tmp_path, "rows: 2\ncolumns: 3\nsize: 250x150\nbackground: black")
    assert len(page_texts(out / "boards.pdf")) == 1
    page = render(out / "boards.pdf", 0, PAGE_DPI).convert("L")
    box = page.point(lambda level: 255 * (level < 10)).getbbox()
    assert [side / 5 for side in box] == pytest.approx([23.5, 30, 273.5, 180], abs=0.3)


def test_a_board_that_players_already_own_is_not_printed(tmp_path):
    out = build(tmp_path, "rows: 2\ncolumns: 2\nprint: false")
    assert list(out.glob("boards*")) == []
