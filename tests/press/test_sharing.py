from itertools import combinations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.geometry import Box
from punchboard.drawing.extents import mapped, overlap
from punchboard.drawing.piece import Piece
from punchboard.drawing.scene import Scene
from punchboard.press.block import block_of
from punchboard.press.packing import frames, lots_of
from punchboard.press.settings import PrintSettings
from punchboard.press.sharing import pack
from support.games import build_kit, make_game
from support.pdfs import page_texts
from support.sheets import assert_behind, labelled_game, read_sides, seen_through


def pieces_pdf(tmp_path, *sets):
    return build_kit(make_game(tmp_path, labelled_game(*sets))) / "pieces.pdf"


@pytest.mark.parametrize(
    ("count", "size"),
    [(30, "62x28"), (120, "20x20"), (90, "22x26"), (39, "33, shape: hex-flat")],
)
def test_a_sheet_full_of_small_pieces_keeps_its_label_and_ruler(tmp_path, count, size):
    texts = page_texts(pieces_pdf(tmp_path, (count, False, f"kind: tiles, size: {size}")))
    assert all("sheet" in text and "50 mm" in text for text in texts)


def test_small_pieces_lie_beside_a_tall_one_to_save_a_sheet_and_keep_their_backs(tmp_path):
    sets = (1, True, "kind: tiles, size: 120x265"), (20, True, "kind: tiles, size: 24")
    front, back = read_sides(pieces_pdf(tmp_path, *sets))
    backs = {label.text[1:]: label for label in back.labels}
    assert len(front.labels) == 21
    for label in front.labels:
        width = 120 if label.text == "F0" else 24
        assert_behind(label, backs[label.text[1:]], width, lambda p: seen_through(p, back, "long"))


LOTS = st.tuples(st.integers(12, 140), st.integers(12, 140), st.integers(1, 12))


@settings(derandomize=True, deadline=None, database=None, max_examples=40)
@given(st.lists(LOTS, min_size=2, max_size=5), st.sampled_from([None, 3.0]))
def test_every_piece_gets_a_place_of_its_own_within_the_margins(lots, bleed):
    tile = SimpleNamespace(shape="rect")
    pieces = [Piece(tile, None, Scene(w, h, ()), None, copies) for w, h, copies in lots]
    printing = PrintSettings((210, 297), "A4", bleed=bleed)
    sheets = pack(lots_of(pieces), frames(printing.paper), printing)
    assert sum(len(sheet.pieces) for sheet in sheets) == sum(copies for *_, copies in lots)
    for sheet in sheets:
        pairs = zip(sheet.pieces, block_of(sheet, printing).slots, strict=True)
        boxes = [mapped(piece.front.box, slot.placing).grown(-0.01) for piece, slot in pairs]
        room = Box(0, 0, *sheet.frame.page).grown(-5)
        assert all(overlap(box, room) == pytest.approx(box) for box in boxes)
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
