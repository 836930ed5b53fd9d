import io

import pytest
import zxingcpp
from PIL import Image

from support.colours import BLUE, RED, WHITE
from support.faces import Printed, draw_layout


def png(left, right=None):
    image = Image.new("RGB", (1200, 600), left)
    image.paste(right or left, (600, 0, 1200, 600))
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def one(tmp_path, element, **more):
    result = draw_layout(tmp_path, f"elements: {{it: {element}}}", **more)
    assert not result.faults
    return result.front()


@pytest.mark.parametrize(
    ("box", "left", "top", "right", "bottom"),
    [
        ("[10, 20, 30, 15]", 10, 20, 40, 35),
        ("[-15, -25, 10, 20]", 45, 55, 55, 75),
        ("[5, 5, -10, -20]", 5, 5, 50, 60),
        ("[25%, 50% - 5, 50%, 1cm]", 15, 35, 45, 45),
        ("[center, center, 20, -10]", 20, 10, 40, 70),
    ],
)
def test_a_box_lands_where_it_says(tmp_path, box, left, top, right, bottom):
    face = one(tmp_path, f"{{shape: rect, fill: red, box: {box}}}")
    inside = [(left + 0.3, top + 0.3), (right - 0.3, bottom - 0.3)]
    x, y = (left + right) / 2, (top + bottom) / 2
    outside = [(left - 0.3, y), (right + 0.3, y), (x, top - 0.3), (x, bottom + 0.3)]
    assert face.colours(*inside, *outside) == [RED] * 2 + [WHITE] * 4


def test_a_box_larger_than_the_face_overhangs_it(tmp_path):
    face = one(tmp_path, "{shape: ellipse, fill: red, box: [-3, -3, 66, 86]}")
    assert face.colours((30, -2), (-2, 40), (30, 40)) == [RED] * 3


@pytest.mark.parametrize(
    "element",
    [
        "{shape: rect, fill: red, box: [0, 0, 60, 20]}",
        "{shape: polygon, fill: red, points: [[0, 0], [60, 0], [60, 20], [0, 20]]}",
        "{group: {}, fill: red, box: [0, 0, 100%, 20]}",
        "{image: red.png, fit: cover, box: [0, 0, 60, 20]}",
    ],
)
def test_what_touches_the_trim_runs_into_the_bleed(tmp_path, element):
    face = one(tmp_path, element, red_png=png("red"))
    points = [(-2.5, -2.5), (30, -2.5), (62.5, 10), (-0.05, 10), (-2.5, 21), (30, 21)]
    assert face.colours(*points) == [RED] * 4 + [WHITE] * 2


def test_a_frame_follows_the_outline_of_a_hex(tmp_path):
    keys = "kind: tiles, shape: hex, size: 60"
    face = one(tmp_path, "{shape: outline, inset: 5, fill: red}", keys=keys)
    # The top corner moves in by 5 / cos 30.
    assert face.colours((4.7, 35), (5.3, 35), (30, 5.4), (30, 6.2)) == [WHITE, RED, WHITE, RED]


def test_a_layout_with_a_size_scales_to_the_piece(tmp_path):
    layout = """
    size: 30x40
    elements:
      dot: {shape: rect, fill: red, box: [5, 5, 5, 5]}
      word: {text: Hello, box: [5, 20, 20, 10], size: 8}
    """
    face = draw_layout(tmp_path, layout).front()
    assert face.colours((9.5, 15), (10.5, 15), (19.5, 19.5)) == [WHITE, RED, RED]
    assert face.find("Hello").size == 16


def test_a_gradient_runs_at_its_angle(tmp_path):
    face = draw_layout(tmp_path, "background: {gradient: [red, blue], angle: 0}").front()
    left, middle, right = face.colours((-2, 40), (30, 5), (62, 40))
    assert (*left, *middle, *right) == pytest.approx((*RED, 128, 0, 128, *BLUE), abs=4)


def test_path_data_is_stretched_from_its_view_and_turned(tmp_path):
    element = '{shape: path, path: "M0 0h2L0 2z", view: 2x2, box: [10, 10, 40, 40], fill: red'
    face = one(tmp_path, element + ", rotate: 90}")
    assert face.colours((45, 15), (15, 45)) == [RED, WHITE]


def test_cover_fills_the_box_and_contain_shows_the_whole_picture(tmp_path):
    layout = """
    elements:
      a: {image: a.png, box: [10, 10, 20, 20], fit: cover, clip: circle}
      b: {image: a.png, box: [10, 40, 20, 20]}
    """
    face = draw_layout(tmp_path, layout, a_png=png("red", "blue")).front()
    points = [(18, 12), (22, 12), (11, 11), (12, 50), (28, 50), (18, 42)]
    assert face.colours(*points) == [RED, BLUE, WHITE, RED, BLUE, WHITE]


def test_a_path_is_relative_to_the_file_that_gave_it(tmp_path):
    layout = """
    defaults: {art: a.png}
    elements: {it: {image: "{{ art }}", box: [10, 10, 20, 10]}}
    """
    files = {
        "a.png": png("blue"),
        "data/a.png": png("red"),
        "data/c.csv": "name,art\nA,a.png\nB,\n",
    }
    result = draw_layout(tmp_path, layout, "source: data/c.csv", files=files)
    assert [result.front(n).colours((20, 15)) for n in (0, 1)] == [[RED], [BLUE]]


def test_when_treats_a_blank_number_as_nothing(tmp_path):
    items = "[{name: A, cost: 2}, {name: B, cost: 0}, {name: C}]"
    result = draw_layout(tmp_path, "elements: {it: {text: Pay, when: cost > 0}}", items)
    assert [result.front(n).text for n in range(3)] == ["Pay", "", ""]
    assert not result.faults


def test_numbers_that_are_equal_but_typed_differently_print_as_typed(tmp_path):
    items = "[{n: 1}, {n: 01}, {n: 1.0}, {n: +1}]"
    result = draw_layout(tmp_path, 'elements: {it: {text: "{{ n }}"}}', items)
    assert [result.front(n).text for n in range(4)] == ["1", "01", "1.0", "+1"]


def test_ink_on_a_colour_is_readable(tmp_path):
    layout = 'elements: {it: {shape: rect, inset: 5, fill: "ink on {{ c }}"}}\nbackground: red'
    result = draw_layout(tmp_path, layout, "[{c: yellow}, {c: navy}, {c: pale navy}]")
    assert [result.front(n).colours((30, 30))[0][0] for n in range(3)] == [0, 255, 0]


def blobs(image):
    dark = image.convert("L").resize((image.width // 4, image.height // 4))
    left = {
        (x, y) for x in range(dark.width) for y in range(dark.height) if dark.getpixel((x, y)) < 99
    }
    found = 0
    while left:
        found, edge = found + 1, [left.pop()]
        for x, y in edge:
            near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= near
            edge += near
    return found


@pytest.mark.parametrize("arrange", ["row", "dice", "cards"])
def test_there_are_as_many_separate_pips_as_the_number_says(tmp_path, arrange):
    layout = f'elements: {{it: {{pips: "{{{{ n }}}}", arrange: {arrange}, inset: 8, gap: 1}}}}'
    result = draw_layout(tmp_path, layout, f"each: {{n: {list(range(13))}}}")
    assert [blobs(result.front(n).image()) for n in range(13)] == list(range(13))


@pytest.mark.parametrize("text", ["https://example.org/rules?card=7", "Größe 三"])
def test_a_qr_code_decodes_to_its_text_on_a_dark_face(tmp_path, text):
    layout = 'background: black\nelements: {it: {qr: "{{ link }}", box: [10, 10, 25, 25]}}'
    face = draw_layout(tmp_path, layout, f'[{{link: "{text}"}}]').front()
    assert [code.text for code in zxingcpp.read_barcodes(face.image())] == [text]


def test_a_pattern_stays_inside_its_box(tmp_path):
    image = one(tmp_path, "{pattern: checks, box: [10, 10, 24, 24], step: 8}").image()
    dark = image.convert("L").point(lambda level: 255 * (level < 128))
    assert dark.getbbox() == pytest.approx((130, 130, 370, 370), abs=2)
    assert dark.histogram()[255] / 240**2 == pytest.approx(0.5, abs=0.04)


def test_a_table_puts_each_cell_under_its_heading(tmp_path):
    face = one(tmp_path, "{table: [Port, Fee], rows: [[Ash, 7], Elm], total: Sum, inset: 5}")
    assert face.text == "Port Fee Ash 7 Elm Sum"
    assert face.find("Ash").right < 30 < face.find("7").left
    assert face.find("Fee").bottom < 22.5 < face.find("7").top < 40 < face.find("Elm").top


def test_a_track_numbers_its_spaces_in_reading_order(tmp_path):
    face = one(tmp_path, "{track: 3-8, columns: 3, inset: 5}")
    assert face.text == "3 4 5 6 7 8"
    assert face.find("5").bottom < 40 < face.find("6").top


def test_one_path_in_two_folders_is_two_pictures(tmp_path):
    files = {"x/a.png": png("red"), "y/a.png": png("blue")}
    files |= {f"{folder}/c.csv": "name,art\nA,a.png\n" for folder in "xy"}
    result = draw_layout(tmp_path, "extends: picture", "source: [x/c.csv, y/c.csv]", files=files)
    assert [result.front(n).colours((20, 15)) for n in (0, 1)] == [[RED], [BLUE]]


def test_a_background_may_be_an_avif_picture(tmp_path):
    Image.new("RGB", (64, 64), "blue").save(sky := io.BytesIO(), "AVIF")
    drawn = draw_layout(tmp_path, "background: sky.avif", sky_avif=sky.getvalue())
    (colour,) = Printed(drawn.pieces[0].front).colours((30, 40))
    assert colour == pytest.approx((0, 0, 255), abs=8)
