import re
from contextlib import closing

import pypdfium2
import pytest
from PIL import ImageChops

from support.games import build_kit, make_game
from support.pdfs import MM, page_texts, render
from support.sheets import labelled_game

PIXELS = 8
# Each paper with tiles that fill it, and leave from nothing to plenty beyond its 5 mm margins.
FULL_SHEETS = [
    (paper, f"{(width - 2 * margin) / 3:.2f}x{(height - 2 * margin) / 4:.2f}", margin)
    for paper, width, height in (("a4", 210, 297), ("letter", 215.9, 279.4), ("a5", 148, 210))
    for margin in (5.1, 8, 9.5, 10.5, 14)
]


def pieces_pdf(tmp_path, count, keys, paper):
    game = make_game(tmp_path, labelled_game((count, True, f"kind: tiles, {keys}")))
    return build_kit(game, "--paper", paper) / "pieces.pdf"


def nearest_letter(path):
    """How near any letter comes to the edge of any page."""
    gaps = []
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        for page in pdf:
            (width, height), text = page.get_size(), page.get_textpage()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                gaps += left, bottom, width - right, height - top
    return min(gaps) * MM


def nearest_ink(path, number):
    page = render(path, number, PIXELS * 25.4)
    left, top, right, bottom = ImageChops.invert(page).getbbox()
    return min(left, top, page.width - right, page.height - bottom) / PIXELS


@pytest.mark.parametrize(("paper", "size", "margin"), FULL_SHEETS)
def test_a_label_is_left_off_rather_than_printed_near_the_edge(tmp_path, paper, size, margin):
    path = pieces_pdf(tmp_path, 12, f"size: {size}", paper)
    texts = page_texts(path)
    assert [bool(re.search("sheet 1 of 1.*50 mm", text)) for text in texts] == [margin > 10] * 2
    assert nearest_letter(path) >= 5
    # Cut marks take 2.75 mm outside the pieces, and nothing else comes nearer the edge.
    assert min(nearest_ink(path, side) for side in (0, 1)) > min(5, margin - 2.75) - 0.2


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("count", "keys"), [(48, "31, shape: circle"), (39, "33, shape: hex")])
def test_sheets_of_round_and_six_sided_pieces_keep_clear_of_the_edge(tmp_path, paper, count, keys):
    assert nearest_ink(pieces_pdf(tmp_path, count, f"size: {keys}", paper), 0) > 4.8
