from support.colours import BLUE, RED, WHITE
from support.faces import draw_layout

COLUMN = """
elements:
  body:
    box: [5, 5, 50, 70]
    gap: 2
    column:
      art: {shape: rect, fill: blue, height: 30, min_height: 10, when: art}
      text: {text: "{{ text }}", size: 10, min_size: 6}
      end: {text: END, size: 10}
"""


def column(tmp_path, *items):
    result = draw_layout(tmp_path, COLUMN, f"[{', '.join(items)}]")
    return result, [result.front(index) for index in range(len(items))]


def test_hidden_and_blank_children_take_no_room(tmp_path):
    _, (full, bare) = column(tmp_path, "{art: yes, text: Hi}", "{art: no, text: ''}")
    assert 43 < full.find("END").top < 45
    assert 5 < bare.find("END").top < 7


def test_a_picture_gives_way_before_text_shrinks(tmp_path):
    sizes = (45, 110, 900)
    result, faces = column(tmp_path, *(f"{{art: yes, text: {'word ' * n}}}" for n in sizes))
    assert faces[0].find("word").size == 10 > faces[1].find("word").size > 6
    assert faces[1].colours((30, 14.5), (30, 15.5)) == [BLUE, WHITE]
    assert all(face.find("END").bottom < 75 for face in faces)
    assert [(fault.code, fault.data["item"]) for fault in result.faults] == [("text-overflow", 2)]


def test_spare_room_is_shared_in_proportion(tmp_path):
    layout = """
    elements:
      bar:
        box: [5, 5, 50, 10]
        gap: 2
        row:
          a: {shape: rect, fill: red, width: 6}
          b: {shape: rect, fill: blue, grow: 1}
          c: {shape: rect, fill: red, grow: 3}
    """
    face = draw_layout(tmp_path, layout).front()
    points = [(x, 10) for x in (10.5, 12, 13.5, 22.5, 24, 25.5, 54.5)]
    assert face.colours(*points) == [RED, WHITE, BLUE, BLUE, WHITE, RED, RED]


def test_repeat_takes_a_list_a_cell_a_mapping_or_a_number(tmp_path):
    line = '{text: "{{ this_number }}.{{ this_name }}{{ this }}", repeat: "{{ of }}"}'
    items = "[{of: [a, b]}, {of: 'c, d; e'}, {of: {x: 5, y: '', z: 0}}, {of: 2}, {of: ''}]"
    result = draw_layout(tmp_path, f"elements: {{body: {{column: {{line: {line}}}}}}}", items)
    texts = [result.front(index).text for index in range(5)]
    assert texts == ["1.a 2.b", "1.c, d 2.e", "1.x5 2.z0", "1.1 2.2", ""]


def test_repeated_paragraphs_in_a_full_column_shrink_to_one_size(tmp_path):
    layout = """
    elements:
      body:
        box: [5, 5, 50, 30]
        column: {line: {text: "{{ this }}", repeat: "{{ lines }}", size: 12, min_size: 6}}
    """
    lines = ["Short.", "A much longer paragraph, " * 5, "One of a middling length, on two lines."]
    drawn = draw_layout(tmp_path, layout, f"[{{name: One, lines: {lines}}}]")
    (size,) = {letter.size for letter in drawn.front().letters}
    assert not drawn.faults
    assert 6 < size < 12
