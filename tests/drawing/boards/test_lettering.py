import io

import pytest
from PIL import Image

from support.boards import manifest_of
from support.games import build_kit, make_game, run
from support.pdfs import render

GRID = "rows: 1\ncolumns: 2\ncell: 40\n"
GRAPH = "grid: graph\nspaces:\n  a: {at: [30, 30]}\n  b: {at: [90, 30]}\n"


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (GRID + "spaces:\n  B1: {label: 漢}", 8),
        (GRID + "spaces:\n  B1: {label: Inn, text: 漢}", 8),
        (GRID + "sites: [corners]\nspaces:\n  A1-corner-ne: {label: 漢}", 9),
        (GRAPH + "  漢: {at: [60, 70]}\ncoordinates: inside", 8),
        (GRAPH + "links: [{from: a, to: b, label: 漢}]", 3),
        (GRID + "name: 漢", 3),
        (GRID + "name: 漢\ntitle: Plain", 1),
    ],
)
def test_a_character_that_no_font_has_is_reported_once_with_a_line(tmp_path, keys, line):
    game = make_game(tmp_path, manifest_of(keys))
    (finding,) = run("build", game, "-o", tmp_path / "out", "--json").findings("missing-glyph")
    assert (finding["file"], finding["line"]) == ("game.yaml", line)


def test_dark_words_and_lines_over_a_dark_picture_have_a_pale_halo(tmp_path):
    Image.new("RGB", (1500, 1500)).save(night := io.BytesIO(), "PNG")
    keys = GRID + "size: 120x120\npicture: night.png\ntitle: false\nframe: false\n"
    middles = []
    for spaces in ("", "spaces: {A1: {label: HH}, B1: {label: HH}}"):
        game = make_game(tmp_path, manifest_of(keys + spaces), night_png=night.getvalue())
        page = render(build_kit(game) / "boards.pdf", 0, 254).convert("L")
        x, y = page.width // 2, page.height // 2
        middles.append(page.crop((x - 300, y - 80, x - 100, y + 80)).getextrema()[1])
        assert page.crop((x - 30, y - 30, x + 30, y + 30)).getextrema()[1] > 200
    assert middles[0] < 20 and middles[1] > 240
