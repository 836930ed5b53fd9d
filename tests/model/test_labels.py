import pytest

from support.designs import counts, read_clean


def component(tmp_path, keys):
    return read_clean(tmp_path, f"name: T\ncomponents:\n  it: {keys}").components["it"]


@pytest.mark.parametrize(
    ("keys", "labels"),
    [
        (
            '{items: [{land: wood, icon: tree, colour: "#9cc08b"}, {land: sea, colour: blue}]}',
            ["wood", "sea"],
        ),
        ("{each: {colour: [red, blue], piece: [road]}}", ["red road", "blue road"]),
        ("{each: {colour: [red]}}", ["red"]),
        ("{each: {icon: [sun, moon]}}", ["sun", "moon"]),
        ("{items: [{rank: 1, scan: a.png}, {rank: 2, scan: b.png}]}", ["1", "2"]),
        ('{kind: money, currency: $, items: [{value: 5, colour: "#b9582c", metal: iron}]}', ["$5"]),
        ("{kind: money, currency: credits, items: [{amount: 10}]}", ["10 credits"]),
    ],
)
def test_an_item_with_no_name_is_called_by_what_tells_it_apart(tmp_path, keys, labels):
    assert list(counts(component(tmp_path, keys))) == labels


def test_the_telling_fields_leave_out_the_name_the_looks_and_the_blanks(tmp_path):
    keys = '{items: [{name: Scout, cost: 1, frame_colour: red, art: a.png, note: "", text: Go.}]}'
    assert component(tmp_path, keys).telling_fields == ("cost", "text")
