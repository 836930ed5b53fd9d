"""The kinds of component: what each is unless told otherwise, and the keys that only it has."""

from typing import NamedTuple

from punchboard.reading.forms import LENGTH, TEXT, VALUE, list_of
from punchboard.reading.keys import Key


class KindDefaults(NamedTuple):
    size: tuple[float, float]
    shape: str
    singular: str
    plural: str


KINDS = {
    "cards": KindDefaults((63.5, 88.9), "rect", "card", "cards"),
    "tiles": KindDefaults((30.0, 30.0), "rect", "tile", "tiles"),
    "counters": KindDefaults((20.0, 20.0), "circle", "counter", "counters"),
    "dice": KindDefaults((20.0, 20.0), "rect", "die", "dice"),
    "standees": KindDefaults((25.0, 38.0), "rect", "standee", "standees"),
    "mats": KindDefaults((190.0, 125.0), "rect", "mat", "mats"),
    "pads": KindDefaults((95.0, 130.0), "rect", "sheet", "sheets"),
    "money": KindDefaults((95.0, 45.0), "rect", "note", "notes"),
    "box": KindDefaults((63.5, 88.9), "rect", "box", "boxes"),
    "parts": KindDefaults((10.0, 10.0), "rect", "part", "parts"),
}

KIND_KEYS = {
    "faces": Key(VALUE, "Dice: a list of 4, 6, 8, 10, 12 or 20 faces, or how many to number."),
    "base": Key(LENGTH, "Standees: how far each foot reaches."),
    "holds": Key(list_of(TEXT), "A box: the decks that go in it, which decide its size."),
    "thickness": Key(LENGTH, "A box: how thick one card is. The default is 0.32 mm."),
    "depth": Key(LENGTH, "A box: its depth inside, in place of one worked out from `holds`."),
    "columns": Key(VALUE, "Pads: the column headings, or how many blank columns."),
    "rows": Key(VALUE, "Pads: the row headings, or how many numbered rows."),
    "grid_of": Key(TEXT, "Pads: a board to show in small, for marking in secret."),
    "currency": Key(TEXT, "Money: what its value is counted in, such as $ or credits."),
    "same_back": Key(
        VALUE, "Components whose backs must match this one's; true for just its own pieces."
    ),
}
