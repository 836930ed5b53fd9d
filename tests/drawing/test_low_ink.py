import pytest
from PIL import ImageStat

import punchboard
from punchboard.core.bundled import bundled
from punchboard.core.findings import Findings
from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.low_ink import InkSaver
from punchboard.drawing.studio import Studio
from punchboard.model.board_shapes import between
from support.faces import Printed, draw_layout
from support.games import make_game
from support.pdfs import page_texts, render

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">{}</svg>'
NIGHT = SVG.format('<rect width="60" height="80" fill="#101840"/>')


def lightened(tmp_path, layout, **files):
    drawn = draw_layout(tmp_path, layout, **files)
    assert not drawn.faults
    scene = drawn.pieces[0].front
    return Printed(scene._replace(marks=InkSaver().lightened(scene.marks)))


def extremes(face, left, top, right, bottom):
    box = [(side + 3) * 10 for side in (left, top, right, bottom)]
    return face.image().crop(box).convert("L").getextrema()


def test_white_text_and_icons_over_dark_vector_art_turn_dark(tmp_path):
    layout = """
    background: night.svg
    elements:
      word: {text: HHH, box: [5, 5, 50, 12], size: 24, color: white}
      star: {icon: star, box: [5, 30, 8, 8], color: white}
    """
    face = lightened(tmp_path, layout, night_svg=NIGHT)
    for darkest, lightest in (extremes(face, 5, 5, 55, 17), extremes(face, 5, 30, 13, 38)):
        assert darkest < 100 and lightest > 200


def test_a_broad_open_line_stays_solid(tmp_path):
    art = SVG.format('<path d="M5 40H55" fill="none" stroke="#204080" stroke-width="1.6"/>')
    face = lightened(tmp_path, "background: line.svg", line_svg=art)
    assert face.colours((30, 40)) == [(32, 64, 128)]


def test_a_dark_pip_stays_solid_unless_something_is_written_on_it(tmp_path):
    layout = """
    elements:
      pip: {shape: circle, box: [5, 5, 6, 6], fill: black}
      badge: {shape: circle, box: [25, 5, 6, 6], fill: black}
      number: {text: "1", box: [25, 5, 6, 6], align: center, valign: middle, color: white}
    """
    pip, badge = lightened(tmp_path, layout).colours((6, 8), (26, 8))
    assert max(pip) < 10 and min(badge) > 200


def test_a_small_picture_in_two_colours_does_not_become_a_blot(tmp_path):
    eye = (
        '<rect width="60" height="80" fill="#d02020"/><circle cx="30" cy="40" r="20" fill="#fff"/>'
    )
    layout = """
    elements:
      ground: {shape: rect, fill: black}
      eye: {image: eye.svg, box: [10, 10, 6, 8]}
    """
    face = lightened(tmp_path, layout, eye_svg=SVG.format(eye))
    assert face.colours((13, 14), (11, 11)) == [(255, 255, 255), (208, 32, 32)]


@pytest.mark.parametrize("example", ["rainbows-end", "divine-favor"])
def test_low_ink_at_least_halves_the_ink_on_an_examples_coloured_pages(tmp_path, example):
    game = punchboard.load(bundled("components", example))
    inks = {}
    for low in (False, True):
        assert punchboard.build(game, tmp_path / str(low), low_ink=low).ok
        for path in (tmp_path / str(low)).glob("*.pdf"):
            ink = 1 - sum(ImageStat.Stat(render(path, 0, 50)).mean) / 765
            inks.setdefault(path.name, []).append(ink)
    coloured = [pair for pair in inks.values() if pair[0] > 0.1]
    assert len(coloured) >= 3
    assert all(low < full / 2 for full, low in coloured)


def test_a_boards_pale_broad_links_still_show(tmp_path):
    manifest = """
    name: Trial
    boards:
      cave:
        grid: graph
        background: "#e8e0d0"
        spaces: {a: {at: [30, 30]}, b: {at: [120, 30]}}
        links: [[a, b]]
        link_kinds: {default: {colour: "#cdbb9c", width: 7}}
    """
    game = punchboard.load(make_game(tmp_path, manifest)).game
    board = game.boards["cave"]
    scene = draw_board(Studio(game, Findings()), board)
    low = Printed(scene._replace(marks=InkSaver().lightened(scene.marks)))
    (link,) = low.colours(between(*(space.centre for space in board.cells)))
    assert max(link) < 215


def test_two_pale_fills_can_still_be_told_apart(tmp_path):
    layout = """
    elements:
      sea: {shape: rect, box: [0, 0, 30, 30], fill: "#b8dcf0"}
      land: {shape: rect, box: [30, 0, 30, 30], fill: "#d8e4b0"}
    """
    sea, land = lightened(tmp_path, layout).colours((15, 15), (45, 15))
    assert sea[2] - land[2] > 15


def test_large_type_and_icons_turn_grey_while_small_type_stays_black(tmp_path):
    layout = """
    elements:
      large: {text: HHH, box: [5, 5, 50, 12], size: 24}
      small: {text: HHH, box: [5, 20, 50, 6], size: 10, bold: true}
      star: {icon: star, box: [5, 30, 8, 8], color: black}
    """
    face = lightened(tmp_path, layout)
    large, small, star = (extremes(face, 5, top, 55, top + 9)[0] for top in (6, 19, 30))
    # Grey 118 has a contrast of 4.5 with white.
    assert 85 < star < large <= 118
    assert small < 10


def test_low_ink_halves_a_page_of_type_with_a_board_pictured_on_it(tmp_path):
    game = punchboard.load(bundled("components", "monster-island"))
    inks = []
    for low in (False, True):
        assert punchboard.build(game, tmp_path, low_ink=low).ok
        book = tmp_path / "rulebook.pdf"
        pages = [n for n, text in enumerate(page_texts(book)) if "Getaway" in text]
        inks.append([1 - sum(ImageStat.Stat(render(book, n, 216)).mean) / 765 for n in pages])
    full, low = max(zip(*inks, strict=True))
    assert full > 0.1 and low < full / 2
