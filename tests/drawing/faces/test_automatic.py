import pytest

from support.faces import draw_game
from support.games import make_game

DECK = """\
Name,Cost,Faction,Attack,Health,Rules,Flavour,Name length,Artist
Goblin,1,Fire,1,0,Haste.,Small and cross.,6,Ink Works
Kraken,8,Water,-2,9,"When this enters play, return every other unit to its owner's hand.",,6,
Spark,X,Fire,,,*Deal X damage & draw.,,5,
"""


def bare(tmp_path, rows):
    path = tmp_path / "cards.csv"
    path.write_text(rows, encoding="utf-8")
    return draw_game(path)


def test_every_field_prints_with_the_heading_that_it_needs(tmp_path):
    result = bare(tmp_path, DECK)
    goblin, _, spark = (result.front(index).text for index in range(3))
    assert goblin == "Goblin 1 Fire Haste. Small and cross. 1 Attack 0 Health Artist: Ink Works"
    assert spark == "Spark X Fire *Deal X damage & draw."
    assert not result.faults


def test_a_note_says_what_was_guessed_and_what_was_left_off(tmp_path):
    (note,) = (found for found in bare(tmp_path, DECK).findings if found.code == "guessed-layout")
    expected = {"numbers: Attack and Health", "left off: Name length", "colour: by Faction"}
    assert expected <= set(note.details)


def test_categories_differ_in_colour_and_in_mark(tmp_path):
    result = bare(tmp_path, DECK)
    fire, water, again = (result.front(index) for index in range(3))
    (red, _, blue), (red_2, _, blue_2) = fire.colours((1, 1))[0], water.colours((1, 1))[0]
    assert red > blue
    assert red_2 < blue_2
    marks = [
        face.image()
        .crop((75, 80, 130, 160))
        .convert("L")
        .point(lambda v: 255 * (v > 200))
        .tobytes()
        for face in (fire, water, again)
    ]
    assert marks[0] == marks[2] != marks[1]


def test_a_deck_shares_one_type_size_and_an_outlandish_cell_only_warns(tmp_path):
    rows = [f"Card {n},{'zap it now ' * (1 + n)}" for n in range(12)]
    result = bare(tmp_path, "\n".join(["name,text", *rows, f"Tome,{'zap ' * 3000}"]))
    (size,) = {result.front(index).find("zap").size for index in range(12)}
    assert size >= 9
    (fault,) = result.faults
    assert (fault.severity, fault.code, fault.place.line) == ("warning", "text-overflow", 14)
    assert result.front(12).text.endswith("…")


def test_equal_columns_make_a_numbered_list(tmp_path):
    result = bare(tmp_path, "level,word1,word2,word3\n1,Löwe,Aal,Bär\n2,Hut,Tür,Eis\n")
    assert "1 Löwe 2 Aal 3 Bär" in result.front().text


def test_missing_pictures_warn_once_in_a_bare_file_and_are_errors_in_a_game(tmp_path):
    rows = "name,art\n" + "".join(f"Card {n},art/{n}.png\n" for n in range(9))
    result = bare(tmp_path, rows)
    assert [(fault.severity, fault.code) for fault in result.faults] == [
        ("warning", "missing-file")
    ]
    assert result.front(8).text == "Card 8 Card 8"
    game = make_game(tmp_path, "name: T\ncomponents: {deck: {source: c.csv}}", c_csv=rows)
    assert [fault.severity for fault in draw_game(game).faults] == ["error"] * 9


@pytest.mark.parametrize(
    "keys",
    [
        "size: mini",
        "size: 88x63",
        "kind: tiles, size: 30",
        "kind: tiles, shape: hex, size: 35",
        "kind: tiles, shape: triangle, size: 50",
        "kind: counters, shape: circle, size: 25",
        "kind: counters, shape: square, size: 13",
    ],
)
def test_any_shape_of_piece_shows_every_value_inside_its_outline(tmp_path, keys):
    items = "[{name: Mine, type: Works, gain: 37, upkeep: 14}, {name: Farm, type: Land, gain: 2}]"
    result = draw_game(
        make_game(tmp_path, f"name: T\ncomponents: {{a: {{{keys}, items: {items}}}}}")
    )
    face = result.front()
    assert all(value in face.text for value in ("Mine", "Works", "37", "14"))
    assert not result.faults
    if "kind" in keys:
        # The panel is pale and ends inside the cut, so every letter has pale paper at a corner.
        corners = [(c.left - 0.1, c.top - 0.1) for c in face.letters]
        corners += [(c.right + 0.1, c.bottom + 0.1) for c in face.letters]
        assert face.colours((-1, -1))[0] not in face.colours(*corners)


def test_a_character_that_no_font_has_only_warns_in_a_bare_file(tmp_path):
    (fault,) = bare(tmp_path, "name,text\nOx,Pulls.\nYak,Pulls \ue123 hard.\n").faults
    assert (fault.severity, fault.code, fault.data["item"]) == ("warning", "missing-glyph", 1)


def test_an_icon_column_draws_the_icons_that_exist_and_prints_the_other_names(tmp_path):
    result = bare(tmp_path, "name,icon\nOne,axe\nTwo,spork\nThree,ladle\n")
    assert [result.front(index).text for index in (0, 1)] == ["One One", "Two Two Icon: spork"]


@pytest.mark.parametrize("keys", ["kind: counters, size: 20", "kind: cards"])
@pytest.mark.parametrize(("field", "values"), [("terrain", ["fen", "moor"]), ("number", [6, 12])])
def test_a_lone_field_is_the_big_word_with_no_label(tmp_path, keys, field, values):
    manifest = f"name: T\ncomponents: {{a: {{{keys}, each: {{{field}: {values}}}}}}}"
    face = draw_game(make_game(tmp_path, manifest)).front()
    assert field not in face.text.lower()
    assert max(letter.size for letter in face.letters if letter.text == str(values[0])[0]) >= 12


def test_long_text_starts_at_the_top_when_there_is_no_picture(tmp_path):
    result = bare(tmp_path, f"name,text\nOx,{'zap it ' * 30}\nYak,{'zap it ' * 20}\n")
    assert result.front(1).find("zap").top < 20
