"""The keys that a board takes."""

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.model.board_shapes import SHAPES
from punchboard.reading.boards.space_fields import (
    COLOUR,
    LINK_FIELDS,
    POINT,
    POSITIVE,
    SPACE_FIELDS,
)
from punchboard.reading.context import Context
from punchboard.reading.forms import (
    FLAG,
    LENGTH,
    NUMBER,
    SIZE,
    TEMPLATE,
    TEXT,
    VALUE,
    WHOLE,
    Form,
    list_of,
    map_of,
    one_of,
    unread,
)
from punchboard.reading.keys import ASSUMED, Key, Keys
from punchboard.reading.nodes import ListNode, Node


def _box(node: Node, context: Context) -> Box:
    sides = node.items if isinstance(node, ListNode) else ()
    if len(sides) != 4:
        hint = "write [x, y, width, height], from the board's top left"
        raise Fault("bad-value", "a box needs four numbers", node.place, hint)
    forms = (LENGTH, LENGTH, POSITIVE, POSITIVE)
    return Box(*(form.read(side, context) for form, side in zip(forms, sides, strict=True)))


_BOX = Form(_box, {"type": "array", "minItems": 4, "maxItems": 4})
_LINKS = Form(list_of(unread({})).read, {"type": "array"})

DIRECTIONS = Keys(
    "a lattice's directions",
    {
        "across": Key(LINK_FIELDS, "The kind of the lines from left to right."),
        "down": Key(LINK_FIELDS, "The kind of the lines from top to bottom."),
        "rising": Key(LINK_FIELDS, "The kind of the lines from lower left to upper right."),
        "falling": Key(LINK_FIELDS, "The kind of the lines from upper left to lower right."),
    },
)

NOTE = Keys(
    "a note",
    {
        "title": Key(TEXT, "A heading."),
        "text": Key(TEXT, "The words, with **bold**, *italic* and :icons:."),
        "box": Key(_BOX, "Where it goes. Without this it goes under the spaces."),
        "panel": Key(FLAG, "False leaves out the ground and the outline."),
        "size": Key(POSITIVE, "The type size, in points."),
        "fill": Key(COLOUR, "The panel's colour."),
        "colour": Key(COLOUR, "The colour of the words."),
        "align": Key(one_of("left", "center", "right"), "How lines of text line up."),
        "rotate": Key(NUMBER, "Degrees to turn it clockwise."),
    },
)

GRIDS = ("square", "hex", "track", "ring", "graph", "regions", "lattice")

BOARD = Keys(
    "a board",
    {
        "grid": Key(one_of(*GRIDS), "The kind of board."),
        "name": Key(TEXT, "What the board is called."),
        "cell": Key(POSITIVE, "The size of a space: a square's side, a hex across flats."),
        "size": Key(SIZE, "The size of the whole board. Without it, the board fits its spaces."),
        "map": Key(unread({"type": ["string", "array"]}), "Rows of symbols; . is no space."),
        "legend": Key(map_of(SPACE_FIELDS), "The fields that each symbol of the map stands for."),
        "rows": Key(WHOLE, "The number of rows, for a full grid."),
        "columns": Key(WHOLE, "The number of columns, or of spaces in one row of a track."),
        "diagonal": Key(FLAG, "Whether spaces that meet at a corner are neighbours."),
        "side": Key(WHOLE, "Makes a hexagon of hexes, with this many along each side."),
        "top": Key(one_of("pointy", "flat"), "Which way up the hexes are."),
        "sites": Key(list_of(one_of("corners", "edges")), "Further places where pieces stand."),
        "length": Key(WHOLE, "The number of spaces on a track."),
        "first": Key(NUMBER, "The number of a track's first space."),
        "loop": Key(FLAG, "Whether a track's last space leads to its first."),
        "one_way": Key(FLAG, "Whether links run one way unless they say otherwise."),
        "rings": Key(unread({"type": "object"}), "The spaces in each ring, from the middle out."),
        "hole": Key(LENGTH, "The radius of the gap in the middle of the rings."),
        "directions": Key(DIRECTIONS.form, "The lines of a lattice, and the kind of each."),
        "spacing": Key(POSITIVE, "Millimetres from one row or column to the next."),
        "shape": Key(one_of(*SHAPES), "The shape of spaces that stand apart."),
        "spaces": Key(unread({}), "Spaces by id, each with its fields."),
        "default": Key(SPACE_FIELDS, "Fields for every space that has no others."),
        "kinds": Key(map_of(SPACE_FIELDS), "Fields for each kind of space, and its key entry."),
        "areas": Key(unread({"type": "object"}), "Named groups of spaces."),
        "links": Key(_LINKS, "Ways between spaces, besides those that the grid gives."),
        "walls": Key(_LINKS, "Pairs of neighbours that are not linked."),
        "link_kinds": Key(map_of(LINK_FIELDS), "Fields for each kind of link, and its key entry."),
        "total": Key(WHOLE, "The number of spaces that the rules state."),
        "connected": Key(FLAG, "Whether every space must be reachable from every other."),
        "holds": Key(list_of(TEXT), "Components whose pieces must fit on the spaces."),
        "print": Key(FLAG, "False keeps the board out of the kit."),
        "title": Key(VALUE, "The words across the top, or false for none."),
        "text": Key(TEXT, "A line under the title."),
        "label": Key(TEMPLATE, "What is written on each space, from its fields."),
        "coordinates": Key(
            one_of("edge", "inside", "none", "true", "false"), "Where the spaces' ids are shown."
        ),
        "colour_by": Key(TEXT, "The field that sorts spaces into kinds, if not `kind`."),
        "key": Key(FLAG, "False leaves out the key."),
        "notes": Key(list_of(NOTE.form), "Panels and words on the board."),
        "margin": Key(LENGTH, "The room round the spaces."),
        "at": Key(POINT, "Where the spaces' top left is, on a board with a `size`."),
        "background": Key(list_of(COLOUR), "A colour, or several that blend from top to bottom."),
        "picture": Key(TEXT, "A picture that covers the board, behind the spaces."),
        "colour": Key(COLOUR, "The colour of the title and frame."),
        "lines": Key(COLOUR, "The colour of borders and plain links."),
        "frame": Key(FLAG, "False leaves out the frame."),
        "font": Key(TEXT, "The font of labels and notes."),
        "title_font": Key(TEXT, "The font of the title."),
        "layout": Key(TEXT, "A layout that draws each space from its fields."),
        "behind": Key(TEXT, "A layout drawn over the whole board, behind the spaces."),
        "over": Key(TEXT, "A layout drawn over the whole board, on top of the spaces."),
        "assumed": ASSUMED,
    },
)
