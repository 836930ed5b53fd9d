import json
from collections import Counter

import pytest

from support.colours import BLUE, GREEN, RED, WHITE
from support.exports import FLAT, export, middle, opened

OTHERS = (
    """
boards: {sea: {grid: square, size: 200x100, rows: 1, columns: 2}}
components:
  lone: {front: flat, items: [{name: Only, colour: "#f00"}]}
  land:
    kind: tiles
    shape: hex
    front: flat
    back: under
    items:
      - {name: Wood, colour: "#0f0", under: "#00f", count: 3}
      - {name: Lava, colour: "#f00", under: "#00f"}
  fate: {kind: dice, faces: 6}
"""
    + FLAT
)


def cards(count, under):
    items = ", ".join(
        f'{{name: c{n}, colour: "#{n:02x}0000", under: "{under(n)}", count: {1 + n % 3}}}'
        for n in range(count)
    )
    return f"components: {{deck: {{front: flat, back: under, items: [{items}]}}}}{FLAT}"


def objects(done):
    states = json.loads((done.folder / "Trial.json").read_text())["ObjectStates"]
    return {state["Nickname"]: state for state in states}


@pytest.mark.parametrize("unique", [False, True])
def test_every_card_in_the_deck_points_at_its_own_face_and_back(tmp_path, unique):
    count = 5 if unique else 71
    done = export(tmp_path, cards(count, lambda n: f"#0000{n if unique else 99:02x}"), "tts")
    deck = objects(done)["Deck"]
    pictures = {f"deck/{path.name}": opened(path) for path in done.folder.glob("deck/*")}
    assert all(max(image.size) <= 4096 and image.mode == "RGB" for image in pictures.values())
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(deck["CustomDeck"]) == (1 if unique else 2)
    names = Counter(card["Nickname"] for card in deck["ContainedObjects"])
    assert names == {f"c{n}": 1 + n % 3 for n in range(count)}
    for card in deck["ContainedObjects"]:
        key, cell = divmod(card["CardID"], 100)
        sheet, number = deck["CustomDeck"][str(key)], int(card["Nickname"][1:])
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= across <= 10 and 2 <= down <= 7 and sheet["BackIsHidden"]
        assert sheet["UniqueBack"] == unique
        face, back = pictures[sheet["FaceURL"]], pictures[sheet["BackURL"]]
        assert face.width % across == face.height % down == 0
        x, y = (cell % across + 0.5) / across, (cell // across + 0.5) / down
        at = int(x * face.width), int(y * face.height)
        assert face.getpixel(at) == (number, 0, 0)
        assert (back.getpixel(at) if unique else middle(back)) == (0, 0, number if unique else 99)


def test_tiles_come_in_a_bag_a_board_is_locked_and_one_card_is_no_deck(tmp_path):
    done = export(tmp_path, OTHERS, "tts")
    found = objects(done)

    def sides(tile):
        look = tile["CustomImage"]
        return tuple(
            middle(opened(done.folder / look[k])) for k in ("ImageURL", "ImageSecondaryURL")
        )

    tiles = found["Land"]["ContainedObjects"]
    assert Counter(map(sides, tiles)) == {(GREEN, BLUE): 3, (RED, BLUE): 1}
    assert len({tile["CustomImage"]["ImageSecondaryURL"] for tile in tiles}) == 1
    assert tiles[0]["CustomImage"]["CustomTile"]["Type"] == 1
    assert found["Sea"]["Locked"] and sides(found["Sea"])[1] == WHITE
    assert (found["Only"]["Name"], found["Only"]["CardID"]) == ("Card", 100)
    assert done.finding("left-out")["component"] == "fate"
    assert "no-url" in done.codes and str(tmp_path) not in (done.folder / "Trial.json").read_text()


def test_pictures_are_addressed_where_the_user_says(tmp_path):
    game = cards(2, lambda n: "white")
    for url, start in (
        ("https://example.org/g/", "https://example.org/g"),
        ("local", f"file://{tmp_path}/out"),
    ):
        done = export(tmp_path, game, "tts", "--url", url)
        sheet = objects(done)["Deck"]["CustomDeck"]["1"]
        assert sheet["FaceURL"] == f"{start}/deck/faces-1.png" and not done.codes
    assert export(tmp_path, game, "tts", "--url", "pictures", status=2).codes == ["usage"]
