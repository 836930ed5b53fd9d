from support.colours import RED
from support.faces import draw_game
from support.games import make_game

PARENT = """
  parent:
    background: red
    elements:
      first: {text: Alpha, box: [5, 5, 50, 10], size: 10}
      second: {text: Beta, box: [5, 20, 50, 10]}
      list: {box: [5, 40, 50, 40], column: {top: {text: Gamma}, low: {text: Delta}}}
"""


def drawn(tmp_path, layouts, front="child"):
    head = f"name: T\ncomponents:\n  deck: {{front: {front}, items: [{{name: One}}]}}\nlayouts:\n"
    return draw_game(make_game(tmp_path, head + layouts + PARENT))


def test_elements_merge_by_name_and_null_removes_one(tmp_path):
    result = drawn(
        tmp_path, "  child: {extends: parent, elements: {first: {size: 20}, second: null}}"
    )
    face = result.front()
    assert (face.text, face.find("Alpha").size) == ("Alpha Gamma Delta", 20)
    assert face.colours((1, 1)) == [RED]
    assert not result.faults


def test_a_nested_element_is_reached_by_its_name_alone(tmp_path):
    own = "{low: {text: Omega}, new: {text: Middle, after: top}}"
    face = drawn(tmp_path, f"  child: {{extends: parent, elements: {own}}}").front()
    assert face.find("Gamma").top < face.find("Middle").top < face.find("Omega").top
    assert "Delta" not in face.text


def test_extending_a_layout_leaves_it_as_it_was(tmp_path):
    child = "  child: {extends: parent, elements: {low: null, first: {before: top}}}"
    assert drawn(tmp_path, child, "parent").front().text == "Alpha Beta Gamma Delta"


def test_a_circle_of_layouts_is_refused_once(tmp_path):
    (fault,) = drawn(tmp_path, "  child: {extends: other}\n  other: {extends: child}").faults
    assert (fault.code, fault.place.line) == ("limit", 5)
    assert "child extends other extends child" in fault.message


def test_a_layout_may_extend_the_built_in_whose_name_it_takes(tmp_path):
    result = drawn(tmp_path, "  unit: {extends: unit, elements: {title: {caps: true}}}", "unit")
    assert (result.front().text, result.faults) == ("ONE", [])


def test_slips_in_a_layout_are_all_reported_with_the_nearest_name(tmp_path):
    layouts = """\
  child:
    extends: parent
    elements:
      frist: {size: 3}
      second: {alin: left}
      both: {text: a, icon: b}
  other: {extends: parnet}"""
    faults = {fault.place.line: fault for fault in drawn(tmp_path, layouts).faults}
    assert "'first'" in faults[8].hint
    assert "'align'" in faults[9].hint
    assert "both text and icon" in faults[10].message
    assert "'parent'" in faults[11].hint
