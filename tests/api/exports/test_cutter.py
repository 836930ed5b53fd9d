import io
from itertools import combinations

import pytest
import resvg_py
from PIL import Image

from support.colours import BLUE, GREEN, RED
from support.exports import FLAT, export
from support.pdfs import page_texts, render

GAME = (
    """
components:
  deck: {front: flat, back: under, items: [{name: A, colour: "#f00", under: "#00f", count: 9}]}
  coins: {kind: counters, front: flat, items: [{name: B, colour: "#0f0", count: 5}]}
  folk: {kind: standees, items: [Ada]}
  mat: {kind: mats, size: 400x300, items: [Big]}
"""
    + FLAT
)


@pytest.fixture(scope="module")
def cutter(tmp_path_factory):
    return export(tmp_path_factory.mktemp("cutter"), GAME, "cutter")


def lines_in(path, layer):
    """Each polyline of a layer as its left, top, right and bottom on A4, and whether it closes."""
    words = [line.strip() for line in path.read_text().splitlines()]
    found = []
    for code, value in zip(words[::2], words[1::2], strict=True):
        if code == "0":
            entity = value
            found += [{"10": [], "20": []}] * (value == "POLYLINE")
        elif entity == "POLYLINE" and code in ("8", "70"):
            found[-1][code] = value
        elif entity == "VERTEX" and code in ("10", "20"):
            found[-1][code].append(float(value))
    assert entity == "EOF"
    return [
        (min(f["10"]), 297 - max(f["20"]), max(f["10"]), 297 - min(f["20"]), f["70"] == "1")
        for f in found
        if f["8"] == layer
    ]


def test_every_copy_has_a_closed_cut_on_its_printed_face_with_its_back_behind(cutter):
    sheets = sorted(cutter.folder.glob("lines/*.dxf"))
    assert len(page_texts(cutter.folder / "sheets.pdf")) == 2 * len(sheets)
    sizes = []
    for number, path in enumerate(sheets):
        front, back = (render(cutter.folder / "sheets.pdf", 2 * number + n, 50.8) for n in (0, 1))
        cuts = lines_in(path, "CUT")
        for left, top, right, bottom, closed in cuts:
            sizes.append(sorted((round(right - left, 1), round(bottom - top, 1))))
            assert closed and left >= 14 and right <= 196 and top >= 18 and bottom <= 279
            y = int(top + bottom)
            for x in (round(2 * left), round(2 * right) - 1):
                if sizes[-1] == [63.5, 88.9]:
                    assert (front.getpixel((x, y)), back.getpixel((419 - x, y))) == (RED, BLUE)
                elif sizes[-1] == [20, 20]:
                    assert front.getpixel((x, y)) == GREEN
        for a, b in combinations(cuts, 2):
            assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > 1.99
    assert (sizes.count([63.5, 88.9]), sizes.count([20, 20]), len(sizes)) == (9, 5, 15)
    assert sum(len(lines_in(path, "FOLD")) for path in sheets) == 3


def test_the_svg_has_the_same_lines_as_the_dxf(cutter):
    svg = (cutter.folder / "lines/sheet-01.svg").read_text()
    assert 'width="210mm"' in svg and 'inkscape:label="cut"' in svg
    image = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, dpi=101.6))))
    left, top, right, bottom, _ = zip(
        *lines_in(cutter.folder / "lines/sheet-01.dxf", "CUT"), strict=True
    )
    expected = [4 * mm for mm in (min(left), min(top), max(right), max(bottom))]
    assert image.getchannel("A").getbbox() == pytest.approx(expected, abs=1.5)


def test_each_front_has_three_registration_marks(cutter):
    page = render(cutter.folder / "sheets.pdf", 0, 101.6)
    marks = [(12, 12), (190, 10), (200, 20), (10, 277), (20, 287)]
    assert [page.getpixel((4 * x, 4 * y)) for x, y in marks] == [(0, 0, 0)] * 5


def test_what_does_not_fit_inside_the_marks_is_named(cutter):
    assert cutter.finding("left-out")["component"] == "mat"
