import pytest

from punchboard.reading.layouts import built_in_names
from support.faces import Printed, draw_game
from support.games import make_game

CARD = {"title": "Harbour Guard", "text": "Draw two cards, then discard one.", "footer": "Set 12"}
STORY = {**CARD, "type": "SOLDIER", "flavour": "Nobody passes."}
CARDS = {
    "unit": {**STORY, "cost": 7, "attack": 3, "defence": 4, "health": 5, "move": 6},
    "action": {**STORY, "cost": 7},
    "event": STORY,
    "playing-card": {"rank": 10, "text": "Skip a turn."},
    "resource": {"title": "Wheat", "value": 5, "text": "Feeds two."},
    "role": {**CARD, "team": "OUTLAWS", "goal": "Sink two ships.", "flavour": "Hush."},
    "word-list": {**CARD, "word1": "Lion", "word2": "Otter", "word3": "Heron"},
    "location": {**STORY, "value": 3},
    "player-aid": {**CARD, "steps": "Sail."},
    "back-emblem": {"back_title": "Voyages"},
    "back-pattern": {"back_title": "Voyages"},
}
PIECES = {
    "money": ("100x50", {"value": 500, "text": "Legal tender"}),
    "counter": ("13", {"title": "15R", "symbol": "HQ", "factors": "3-4-4"}),
    "token": ("20, shape: circle", {"title": "Fuel", "value": 5}),
    "terrain": ("40, shape: hex", {"title": "Forest", "value": 8, "text": "Wood"}),
    "letter-tile": ("19", {"letter": "W", "points": 10}),
    "standee": ("25x38", {"title": "Captain Mara", "value": 2}),
    "mat": ("180x120", {"title": "Fleet", "areas": "Hold", "track": 9, "track_title": "FAME"}),
    "score-pad": ("95x135", {"rows": "Ships", "text": "Most wins."}),
    "secret-pad": ("95x135", {"title": "Traps", "rows": 9}),
    "back-plain": ("20, shape: circle", {"back_title": "Set A"}),
}


def build(tmp_path, *components):
    lines = "".join(f"  c{n}: {{{keys}}}\n" for n, keys in enumerate(components))
    result = draw_game(make_game(tmp_path, f"name: Trial\ncomponents:\n{lines}"))
    assert not result.faults
    return result


def assert_shows(face, fields):
    printed = face.text.replace(" ", "").lower()
    assert [v for v in fields.values() if str(v).replace(" ", "").lower() not in printed] == []
    assert min(letter.size for letter in face.letters) >= 6


@pytest.mark.parametrize("name", CARDS)
def test_a_card_layout_shows_its_fields_well_inside_the_cut_at_any_size(tmp_path, name):
    sizes = ("poker", "mini", "tarot", "88x63")
    result = build(tmp_path, *(f"front: {name}, size: {s}, items: [{CARDS[name]}]" for s in sizes))
    for piece in result.pieces:
        face = Printed(piece.front)
        assert_shows(face, CARDS[name])
        width, height = piece.component.size
        margins = [min(c.left, c.top, width - c.right, height - c.bottom) for c in face.letters]
        assert min(margins) >= 3


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_layout_shows_its_fields(tmp_path, name):
    size, fields = PIECES[name]
    result = build(tmp_path, f"kind: tiles, front: {name}, size: {size}, items: [{fields}]")
    assert_shows(result.front(), fields)


def test_every_built_in_draws_an_item_that_has_only_a_name(tmp_path):
    names = built_in_names()
    names = [name for name in names if name != "automatic-token"]
    result = build(tmp_path, *(f"front: {name}, items: {{Ox: 1}}" for name in names))
    blank = {piece.component.front.source for piece in result.pieces if not piece.front.marks}
    assert blank == {"base", "picture", "back-plain"}


def test_a_component_themes_a_built_in_over_its_items_own_fields(tmp_path):
    theme = 'with: {colour: red, text: "{{ effect }}!"}'
    face = build(tmp_path, f"front: unit, {theme}, items: [{{colour: blue, effect: Go}}]").front()
    assert face.colours((1, 40)) == [(255, 0, 0)]
    assert "Go!" in face.text


@pytest.mark.parametrize("back", ["back-emblem", "back-pattern", "back-plain"])
def test_a_built_in_back_gives_nothing_of_the_front_away(tmp_path, back):
    items = "[{title: Wolf, colour: red, icon: wolf}, {title: Seer, colour: blue, icon: eye}]"
    first, second = build(tmp_path, f"front: role, back: {back}, items: {items}").pieces
    assert first.back is second.back
