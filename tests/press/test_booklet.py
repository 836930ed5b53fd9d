"""Prints imposed PDFs on imaginary paper, folds it, and reads the pages."""

import io

import pytest
from PIL import ImageChops
from pypdf import PdfReader

from punchboard.api.job import Job
from punchboard.api.load import load
from punchboard.core.findings import Findings
from punchboard.drawing.scene import Scene
from punchboard.drawing.text.style import TextStyle
from punchboard.press.booklet import impose_booklet, impose_mini, mini_page_size
from punchboard.press.settings import PrintSettings
from punchboard.writers.pdf.document import write_pdf
from support.games import make_game
from support.pdfs import MM, render

A4, LETTER = (210.0, 297.0), (215.9, 279.4)


@pytest.fixture(scope="module")
def numbered(tmp_path_factory):
    game = make_game(tmp_path_factory.mktemp("book"), "name: B\ncomponents: {d: {items: {a: 1}}}")
    typesetter = Job(load(game), Findings()).studio.typesetter

    def pages(count, size=(148, 210)):
        at = (size[0] / 2, size[1] / 2)
        return [Scene(*size, typesetter.label(str(n + 1), TextStyle(), at)) for n in range(count)]

    return pages


def printed(document):
    """Each side's width and height, and its numbers as (number, x, y from the top, upright)."""
    write_pdf(document, stream := io.BytesIO())
    sides = []
    for page in PdfReader(stream).pages:
        width, height = float(page.mediabox.width) * MM, float(page.mediabox.height) * MM
        found = []

        def visit(text, cm, tm, _font, _size, found=found, height=height):
            if text.strip():
                x = (tm[4] * cm[0] + tm[5] * cm[2] + cm[4]) * MM
                y = (tm[4] * cm[1] + tm[5] * cm[3] + cm[5]) * MM
                across, up = tm[0] * cm[0], tm[3] * cm[3]
                assert across * up > 0, "mirrored"
                found.append((int(text), x, height - y, up > 0))

        page.extract_text(visitor_text=visit)
        sides.append((width, height, found))
    return sides


def folded(sides, flip, sheets_in_bundle=None):
    """The pages that a reader meets, None for a blank one."""
    sheets = []
    for (width, height, front), (_, _, back) in zip(sides[::2], sides[1::2], strict=True):
        # Turned over like a page, the back is upside down if the printer turned it top to bottom.
        if (flip == "long") == (width > height):
            back = [(n, width - x, height - y, not upright) for n, x, y, upright in back]
        assert all(upright for *_, upright in front + back)
        sheets.append(
            [
                next((n for n, x, *_ in side if (x > width / 2) == right), None)
                for side, right in ((front, True), (back, False), (back, True), (front, False))
            ]
        )
    book, each = [], sheets_in_bundle or len(sheets)
    for start in range(0, len(sheets), each):
        nested = []
        for sheet in reversed(sheets[start : start + each]):
            nested = sheet[:2] + nested + sheet[2:]
        book += nested
    return book


@pytest.mark.parametrize(("paper", "flip"), [(A4, "long"), (LETTER, "short")])
def test_a_folded_booklet_of_1_to_40_pages_reads_upright_and_in_order(numbered, paper, flip):
    for count in range(1, 41):
        document = impose_booklet("B", numbered(count), PrintSettings(paper, flip=flip))
        book = folded(printed(document), flip)
        assert [page for page in book if page] == list(range(1, count + 1))
        assert len(book) == -(-count // 4) * 4
        assert book[0] == 1
        assert book[-1] == (count if count > 1 else None)


@pytest.mark.parametrize(("paper", "flip"), [(A4, "short"), (LETTER, "long")])
def test_signatures_are_folded_apart_and_stacked(numbered, paper, flip):
    document = impose_booklet("B", numbered(19), PrintSettings(paper, flip=flip), signature=8)
    assert folded(printed(document), flip, 2) == [*range(1, 19), None, 19]


def test_a_thick_book_is_split_into_signatures_of_16(numbered):
    document = impose_booklet("B", numbered(52), PrintSettings())
    assert folded(printed(document), "long", 4) == list(range(1, 53))


def test_eight_pages_impose_as_printers_expect(numbered):
    sides = printed(impose_booklet("B", numbered(8), PrintSettings(flip="short")))
    order = [[n for n, *_ in sorted(found, key=lambda f: f[1])] for *_, found in sides]
    assert order == [[8, 1], [2, 7], [6, 3], [4, 5]]


def test_creep_moves_inner_sheets_towards_the_fold(numbered):
    sides = printed(impose_booklet("B", numbered(12), PrintSettings(flip="short"), creep=0.5))
    x = {n: x for *_, found in sides for n, x, *_ in found}
    assert x[1] - x[5] == pytest.approx(1.0, abs=0.02)
    assert x[8] - x[12] == pytest.approx(1.0, abs=0.02)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_cut_and_folded_mini_book_reads_upright_and_in_order(numbered, paper):
    pages = numbered(8, mini_page_size(paper))
    [(width, height, found)] = printed(impose_mini("B", pages, PrintSettings(paper)))
    panels = {(int(x * 4 / width), y > height / 2): (n, upright) for n, x, y, upright in found}
    # Folded lengthwise, the sheet is a ring of panels: along the bottom, then back along the top,
    # which the fold has turned over.
    ring = [panels[column, True] for column in range(4)]
    ring += [(n, not upright) for n, upright in (panels[column, False] for column in (3, 2, 1, 0))]
    assert ring[3:] + ring[:3] == [(n, True) for n in range(1, 9)]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_calibration_moves_the_backs_as_it_was_measured_on_upright_paper(numbered, flip):
    def inked(offset):
        settings = PrintSettings(flip=flip, offset=offset, printer="office")
        write_pdf(impose_booklet("B", numbered(4), settings), stream := io.BytesIO())
        front, back = (render(stream.getvalue(), side, 254) for side in (0, 1))
        assert front.width < front.height
        return *ImageChops.invert(front).getbbox()[:2], *ImageChops.invert(back).getbbox()[:2]

    moves = [(b - a) / 10 for a, b in zip(inked((0, 0)), inked((2, -1)), strict=True)]
    assert moves == pytest.approx([0, 0, 2, -1], abs=0.11)
