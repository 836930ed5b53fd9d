import random

import pytest

from punchboard.reading.layout_keys import ELEMENT_KINDS
from support.faces import draw_game, draw_layout
from support.games import make_game

THREE = "[{name: A}, {name: B}, {name: C}]"


def test_overflow_names_each_item_its_row_and_the_element(tmp_path):
    layout = 'elements: {body: {text: "{{ text }}", box: [5, 5, 30, 8], min_size: 6}}'
    rows = f"name,text\nShort,Fine\nLong,{'word ' * 60}\nTwin,{'word ' * 60}\n"
    first, second = draw_layout(tmp_path, layout, "source: c.csv", c_csv=rows).faults
    assert (first.severity, first.code, str(first.place)) == ("error", "text-overflow", "c.csv:3")
    assert "'Long'" in first.message
    assert "'body'" in first.message
    assert "min_size" in first.hint
    assert (second.place.line, second.data["component"], second.data["item"]) == (4, "deck", 2)


@pytest.mark.parametrize(
    ("element", "code", "near"),
    [
        ("{icon: swrod}", "unknown-icon", "sword"),
        ('{text: "{{ name }}", font: serf}', "unknown-font", "serif"),
        ('{text: "{{ name }}", color: purpel}', "bad-colour", "purple"),
        ('{text: "{{ nmae }}"}', "unknown-name", "name"),
        ("{text: x, when: nmae}", "unknown-name", "name"),
        ("{shape: circel}", "bad-value", "circle"),
        ('{icon: "{{ this }}", repeat: [haert], when: name}', "unknown-icon", "heart"),
        ("{pattern: stipes}", "unknown-icon", "stripes"),
    ],
)
def test_a_fault_in_a_layout_is_reported_once_and_the_rest_is_drawn(tmp_path, element, code, near):
    layout = f'elements:\n  bad: {element}\n  good: {{text: "{{{{ name }}}}!"}}'
    result = draw_layout(tmp_path, layout, THREE)
    (fault,) = result.faults
    assert (fault.code, str(fault.place)) == (code, "game.yaml:7")
    assert f"'{near}'" in fault.hint
    assert result.front(2).text == "C!"


def test_a_bad_value_in_a_field_is_reported_at_its_row(tmp_path):
    rows = "name,colour\nA,red\nB,gren\n"
    result = draw_layout(tmp_path, "extends: unit", "source: c.csv", c_csv=rows)
    assert [(fault.code, str(fault.place)) for fault in result.faults] == [
        ("bad-colour", "c.csv:3")
    ]


def test_a_bad_constant_for_a_built_in_is_reported_where_it_was_typed(tmp_path):
    keys = "with: {colour: gren, icon: swrod}"
    result = draw_layout(tmp_path, "extends: token", THREE, keys)
    assert {str(fault.place) for fault in result.faults} == {"game.yaml:3"}
    assert sorted(fault.code for fault in result.faults) == ["bad-colour", "unknown-icon"]


def test_an_unknown_layout_is_reported_once_with_the_nearest(tmp_path):
    manifest = f"name: T\ncomponents:\n  deck:\n    front: untit\n    items: {THREE}\n"
    (fault,) = draw_game(make_game(tmp_path, manifest)).faults
    assert (fault.code, fault.place.line, fault.hint) == (
        "unknown-layout",
        4,
        "did you mean 'unit'?",
    )


def test_repeats_inside_repeats_meet_a_limit(tmp_path):
    element = "{shape: rect}"
    for _ in range(4):
        element = f"{{repeat: 1000, group: {{inner: {element}}}}}"
    faults = draw_layout(tmp_path, f"elements: {{it: {element}}}").faults
    assert {fault.code for fault in faults} == {"limit"}


ODD = [
    *["0", "-3", "2", "1.5", "4000", "50%", "''", "yes", "nan", "star", "red", "line", "inside"],
    *[
        "[]",
        "[0, 0, 0, 0]",
        "[1, 2]",
        "[[1, 2], [3, 4]]",
        "[5, 5, -99, 9]",
        "{a: 1}",
        "{radial: 3}",
    ],
    *['"{{ name }}"', '"{{ deck }}"', '"{{ 1 + }}"', '"{{ none }}"', "outline", "polygon", "path"],
]
SOUND = {"text": "Hi", "shape": "outline", "icon": "star", "pattern": "dots", "image": "a.svg"}
SOUND |= {"board": "bay"}


@pytest.mark.parametrize("kind", ELEMENT_KINDS)
def test_any_value_under_any_key_gives_a_face_or_a_located_finding(tmp_path, kind):
    chance, keys = random.Random(kind), list(ELEMENT_KINDS[kind].keys)
    lines = []
    for number in range(120):
        flows = kind in ("row", "column", "grid", "group")
        own = {kind: "{a: {text: Hi}, b: {icon: star}}" if flows else SOUND.get(kind, "3")}
        own |= {key: chance.choice(ODD) for key in chance.sample(keys, 2)}
        element = "{" + ", ".join(f"{key}: {value}" for key, value in own.items()) + "}"
        parent = chance.choice(["group", "row", "column", "grid"])
        lines.append(f"  e{number}: {{{parent}: {{it: {element}}}}}")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'
    keys = "kind: tiles, shape: triangle, size: 30"
    result = draw_layout(tmp_path, "elements:\n" + "\n".join(lines), keys=keys, a_svg=svg)
    assert result.faults
    assert all(fault.place and fault.place.line and fault.hint for fault in result.faults)
    assert result.front().image().getcolors(2) is None
