"""The objects of a Tabletop Simulator save file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

State = dict[str, Any]

# A card at scale 1 is about three units tall, and a tile two.
_POKER_HEIGHT = 88.9
UNIT = _POKER_HEIGHT / 3.06
_TILE_TYPES = {"hex": 1, "hex-flat": 1, "circle": 2, "rounded": 3}
_CARD_TYPES = {"hex": 3, "hex-flat": 3, "circle": 4}


class DeckSheet(NamedTuple):
    """`back` is one picture, or with `unique_backs` a sheet laid out like the faces."""

    key: int
    face: str
    back: str
    grid: tuple[int, int]
    unique_backs: bool


class Card(NamedTuple):
    name: str
    sheet: DeckSheet
    cell: int


def deck(name: str, cards: Sequence[Card], size: tuple[float, float], shape: str) -> State:
    """A deck lying face down. The game has no deck of one, so that is just the card."""
    scale = size[1] / _POKER_HEIGHT
    contained = [
        {
            **_object("Card", card.name, scale, face_down=True),
            "CardID": 100 * card.sheet.key + card.cell,
            "Hands": True,
            "HideWhenFaceDown": True,
            "SidewaysCard": False,
            "CustomDeck": _sheets([card], shape),
        }
        for card in cards
    ]
    if len(contained) == 1:
        return contained[0]
    return {
        **_object("DeckCustom", name, scale, face_down=True),
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
        "DeckIDs": [card["CardID"] for card in contained],
        "CustomDeck": _sheets(cards, shape),
        "ContainedObjects": contained,
    }


def tile(name: str, front: str, back: str, height: float, shape: str, board: bool) -> State:
    look = {"Type": _TILE_TYPES.get(shape, 0), "Thickness": 0.1, "Stackable": False}
    return {
        **_object("Custom_Tile", name, height / UNIT / 2),
        "Locked": board,
        "CustomImage": {
            "ImageURL": front,
            "ImageSecondaryURL": back,
            "ImageScalar": 1.0,
            "WidthScale": 0.0,
            "CustomTile": {**look, "Stretch": True},
        },
    }


def bag(name: str, contents: Sequence[State]) -> State:
    return {**_object("Bag", name, 1.0), "ContainedObjects": list(contents)}


def saved_object(name: str, objects: Sequence[tuple[State, tuple[float, float]]]) -> State:
    """Each object comes with its size in mm. Boards lie in a row, with the rest in rows below."""
    x = z = depth = 0.0
    states = []
    locked = True
    for state, size in sorted(objects, key=lambda entry: not entry[0]["Locked"]):
        width, height = (max(side / UNIT, 2.5) + 0.6 for side in size)
        if x > 24 or (locked and not state["Locked"]):
            x, z, depth = 0.0, z - depth, 0.0
        locked = state["Locked"]
        at = {"posX": round(x + width / 2, 3), "posZ": round(z - height / 2, 3)}
        states.append({**state, "Transform": {**state["Transform"], **at}})
        x, depth = x + width, max(depth, height)
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "LuaScript"), "")
    return {"SaveName": name, **blank, "ObjectStates": states}


def _sheets(cards: Sequence[Card], shape: str) -> State:
    return {
        str(sheet.key): {
            "FaceURL": sheet.face,
            "BackURL": sheet.back,
            "NumWidth": sheet.grid[0],
            "NumHeight": sheet.grid[1],
            "BackIsHidden": True,
            "UniqueBack": sheet.unique_backs,
            "Type": _CARD_TYPES.get(shape, 0),
        }
        for sheet in dict.fromkeys(card.sheet for card in cards)
    }


def _object(kind: str, name: str, scale: float, face_down: bool = False) -> State:
    return {
        "Name": kind,
        "Transform": {
            "posX": 0.0,
            "posY": 1.0,
            "posZ": 0.0,
            "rotX": 0.0,
            "rotY": 180.0,
            "rotZ": 180.0 * face_down,
            "scaleX": round(scale, 4),
            "scaleY": 1.0,
            "scaleZ": round(scale, 4),
        },
        "Nickname": name,
        "Description": "",
        "ColorDiffuse": {"r": 0.9, "g": 0.9, "b": 0.9},
        "Locked": False,
        "Grid": True,
        "Snap": True,
    }
