"""How a board is dressed: its colours, title, key and notes, and where each of them goes."""

from typing import NamedTuple

from punchboard.core.colours import Colour
from punchboard.core.findings import Place
from punchboard.core.geometry import Box


class Named(NamedTuple):
    """A layout or picture, and where the designer asked for it."""

    name: str
    place: Place


class Note(NamedTuple):
    """Words on the board. A `panel` has a ground and an outline; other notes are bare."""

    box: Box
    title: str
    text: str
    place: Place
    panel: bool = True
    size: float = 9.0
    fill: Colour | None = None
    colour: Colour | None = None
    align: str = "left"
    rotate: float = 0.0


class KeyEntry(NamedTuple):
    """A line of the key: one kind of space, shown by the space `sample`, or one kind of link."""

    kind: str
    name: str
    text: str
    box: Box
    sample: str | None = None


class Look(NamedTuple):
    """A colour of None is chosen to suit the rest. `unit` scales the lettering with the board."""

    title: str = ""
    subtitle: str = ""
    title_box: Box | None = None
    unit: float = 1.0
    background: tuple[Colour, ...] = ()
    picture: Named | None = None
    colour: Colour | None = None
    lines: Colour | None = None
    frame: bool = True
    font: Named | None = None
    title_font: Named | None = None
    colour_by: str = "kind"
    coordinates: str = "none"
    layout: Named | None = None
    behind: Named | None = None
    over: Named | None = None
    key: tuple[KeyEntry, ...] = ()
    notes: tuple[Note, ...] = ()
