import pytest

from punchboard.core.findings import Place
from support.designs import codes, counts, read, read_clean

CARDS = "Card Name,Type,Text,Qty\nScout,unit,{{ x }},3\nTower,building,Tall,2\nRaid,event,,1\n"


def manifest(keys):
    return f"name: T\nplayers: 2-4\nvalues: {{cost: 9}}\ncomponents:\n  deck: {{{keys}}}"


def deck(tmp_path, keys, files=None, **choices):
    return read_clean(tmp_path, manifest(keys), files, **choices).components["deck"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("items: {Scout: 2, Tower: {count: 3}, Raid: }", {"Scout": 2, "Tower": 3, "Raid": 1}),
        ("items: [Scout, {name: Tower, count: '{{ players * 2 }}'}]", {"Scout": 1, "Tower": 8}),
        ("each: {s: [S, H], n: 1-2}", {"S 1": 1, "S 2": 1, "H 1": 1, "H 2": 1}),
        ("each: {n: [2-3, J, '7-8']}, count: 2", {"2": 2, "3": 2, "J": 2, "7-8": 2}),
        ("each: {n: '3-{{ players }}'}, items: {Joker: 2}", {"3": 1, "4": 1, "Joker": 2}),
        ("items: [{s: S, each: {n: [1, 2]}, count: '{{ n }}'}]", {"S 1": 1, "S 2": 2}),
        ("each: {s: [{s: S, ink: black}, {s: H, ink: red, count: 3}]}", {"S": 1, "H": 3}),
        ("each: {s: {S: 2, H: 3}, n: {a: 5}}", {"S a": 10, "H a": 15}),
        ("items: [Scout: 3, Tower: 2]", {"Scout": 3, "Tower": 2}),
        ("items: [value: 3, value: 2]", {"3": 1, "2": 1}),
        ("kind: parts, total: 200", {"Deck": 200}),
    ],
)
def test_each_way_of_listing_items_gives_its_copies(tmp_path, keys, expected):
    assert counts(deck(tmp_path, keys)) == expected


def test_a_field_sees_the_others_in_any_order_and_then_the_game(tmp_path):
    keys = "items: [{name: '{{ half }} gold', half: '{{ cost / 2 }}', cost: '{{ cost + 1 }}'}]"
    assert deck(tmp_path, keys).items[0].fields == {"name": "5 gold", "half": 5, "cost": 10}


def test_every_item_has_every_field_and_shared_ones_fill_blanks(tmp_path):
    keys = "items: [{name: A, ink: red}, {name: B, n: 2}], fields: {ink: blue}"
    assert [item.fields for item in deck(tmp_path, keys).items] == [
        {"name": "A", "ink": "red", "n": ""},
        {"name": "B", "ink": "blue", "n": 2},
    ]


def test_rows_keep_their_place_and_their_text_is_no_template(tmp_path):
    keys = "source: {file: a.csv, where: {not: {Type: event}}}, fields: {again: '{{ text }}!'}"
    component = deck(tmp_path, keys, {"a.csv": CARDS})
    assert counts(component) == {"Scout": 3, "Tower": 2}
    assert component.items[0].fields["again"] == "{{ x }}!"
    assert component.items[1].place == Place("a.csv", 3)


def test_a_list_of_sources_joins_tables_yaml_and_json(tmp_path):
    files = {
        "a.csv": "name,count\nA,2\n",
        "b.yaml": "- {Name: '{{ B }}', Qty: 3}\n- C",
        "c.json": '{"version": 1, "cards": [{"name": "D", "count": 4}]}',
    }
    component = deck(tmp_path, "source: [a.csv, b.yaml, c.json]", files)
    assert counts(component) == {"A": 2, "{{ B }}": 3, "C": 1, "D": 4}
    assert component.items[2].place == Place("b.yaml", 2)


def test_a_source_with_count_none_prints_its_count_field(tmp_path):
    files = {"a.yaml": "- {name: A, count: 7}"}
    [item] = deck(tmp_path, "source: {file: a.yaml, count: none}", files).items
    assert (item.fields["count"], item.copies) == (7, 1)


def test_a_board_gives_an_item_for_each_space(tmp_path):
    boards = "\nboards: {city: {grid: square, rows: 2, columns: 2}}"
    game = read_clean(tmp_path, manifest("from_spaces: city, count: 2") + boards)
    assert counts(game.components["deck"]) == {"A1": 2, "B1": 2, "A2": 2, "B2": 2}


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("total: 1", (63.5, 88.9)),
        ("size: Standard", (63, 88)),
        ("size: poker landscape", (88.9, 63.5)),
        ("size: 2.5x3.5in", (63.5, 88.9)),
        ("size: 30, shape: hex", (30, 34.641)),
        ("size: 30, shape: hex-flat", (34.641, 30)),
        ("size: 30, shape: triangle", (30, 25.981)),
        ("kind: counters, size: 20x30", (20, 30)),
    ],
)
def test_a_size_is_the_box_around_the_piece(tmp_path, keys, size):
    assert deck(tmp_path, keys).size == pytest.approx(size, abs=0.001)


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("totl: 3", "unknown-key", "'total'"),
        ("size: pokr", "bad-value", "'poker'"),
        ("size: 20x30, shape: circle", "bad-value", "one number"),
        ("items: {A: 2.5}, total: 2", "bad-count", "2.5"),
        ("items: {A: '{{ 1 - players }}'}", "bad-count", "-3"),
        ("items: [{name: A, qty: 2}]", "unknown-key", "'count'"),
        ("items: [{a: '{{ b }}', b: '{{ a }}'}]", "limit", "a needs b needs a"),
        ("source: cards.csv, total: 2", "missing-file", "cards.csv"),
        ("source: {file: a.csv, where: {typ: unit}}", "unknown-name", "'type'"),
        ("source: a.csv, changes: {Scuot: 2}", "unknown-name", "'Scout'"),
        ("items: {A: 1000000000}", "limit", "100,000 pieces"),
        ("each: {a: 1-999, b: 1-999}", "limit", "combinations"),
        ("each: {a: 1-999999999}", "limit", "combinations"),
        ("each: {a: 1-999}, fields: {b: \"{{ 'x' * 999999 }}\"}", "limit", "characters"),
        (
            "each: {a: 1-999}, fields: {b: '{% for n in range(90000) %}{% endfor %}'}",
            "limit",
            "steps",
        ),
    ],
)
def test_a_fault_is_one_located_finding(tmp_path, keys, code, words):
    game, findings = read(tmp_path, manifest(keys), {"a.csv": CARDS})
    assert codes(findings) == [(code, 5)]
    assert words in f"{findings[0].message} {findings[0].hint}"
    assert game.components["deck"].stated_total == (3 if keys == "totl: 3" else None)


def test_the_limit_on_pieces_holds_across_components(tmp_path):
    _, findings = read(tmp_path, manifest("total: 60000") + "\n  more: {total: 60000}")
    assert codes(findings) == [("limit", 6)]


def test_a_top_level_same_back_is_handed_to_the_first_component(tmp_path):
    game = read_clean(tmp_path, manifest("total: 1") + "\n  loot: {}\nsame_back: [deck, loot]")
    assert game.components["deck"].options["same_back"] == ("loot",)


def test_each_in_a_source_gives_every_row_to_every_side(tmp_path):
    keys = "source: {file: a.csv, each: {side: {red: 1, blue: 2}}}"
    game = read_clean(tmp_path, manifest(keys), {"a.csv": "name,qty\nAnt,3\n{{ x }},1\n"})
    assert [(*item.fields.values(), item.copies) for item in game.components["deck"].items] == [
        ("Ant", "red", 3),
        ("{{ x }}", "red", 1),
        ("Ant", "blue", 6),
        ("{{ x }}", "blue", 2),
    ]


def test_two_collections_add_up_to_one(tmp_path):
    more = """
  spare: {items: [{name: C, cost: 4, count: 2}]}
  bits: {total: "{{ (deck + spare).sum('cost') + (deck + spare.where(name='Z')).total }}"}"""
    game = read_clean(tmp_path, manifest("items: [A, B]") + more)
    assert game.components["bits"].total == 10
