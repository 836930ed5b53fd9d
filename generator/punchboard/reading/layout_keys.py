"""The keys of a layout, and of each kind of element in it."""

from punchboard.core.expressions import Template
from punchboard.model.layout import CONTAINERS, Setting
from punchboard.reading.context import Context
from punchboard.reading.forms import EXPRESSION, TEXT, Form, map_of, mapping, unread
from punchboard.reading.keys import Key, Keys
from punchboard.reading.nodes import ListNode, MapNode, Node
from punchboard.reading.sizes import PIECE_SIZE
from punchboard.reading.translations import in_language


def _setting(node: Node, context: Context) -> Setting:
    if isinstance(node, ListNode):
        return [_setting(item, context) for item in node.items]
    if isinstance(node, MapNode):
        return {key: _setting(entry, context) for key, entry in node.entries.items()}
    return Template("" if node.is_null else node.text, node.place)


SETTING = Form(_setting, {})
_SETTINGS = map_of(SETTING)
_FIELDS = _SETTINGS._replace(
    read=lambda node, context: _SETTINGS.read(in_language(mapping(node), context), context)
)
WITH = Key(_FIELDS, "Fields to hand to the layout, such as its colour, icon or font.")


def _keys(**meanings: str) -> dict[str, Key]:
    return {name: Key(SETTING, meaning) for name, meaning in meanings.items()}


EVERY_ELEMENT = {
    "when": Key(EXPRESSION, "Draw it only when this is true."),
    **_keys(
        box="[x, y, width, height] from the top left. Without it, the whole face or group.",
        inset="How far to pull the box in on every side.",
        rotate="Degrees clockwise, about the middle of the box.",
        opacity="From 0 (unseen) to 1, or a percentage.",
        width="Its width in a row or column.",
        height="Its height in a row or column.",
        min_height="The height that it may give way to, when a column runs out of room.",
        grow="Its share of the room left over in a row or column.",
        repeat="Draw it once for each entry of a list, or this many times.",
        before="The inherited element that this one goes in front of, in the order of drawing.",
        after="The inherited element that this one follows, in the order of drawing.",
    ),
}
_COLOUR = _keys(color="The colour of the ink.", colour="Another spelling of color.")
_PAINT = _keys(
    fill="A colour or a gradient.",
    stroke="The colour of the line.",
    stroke_width="The width of the line.",
    dash="Lengths of dashes and gaps, such as [2, 1].",
    radius="How round the corners are.",
)
_TYPE = {
    **_COLOUR,
    **_keys(
        font="A built-in font, or a name from `fonts`.",
        size="The type size in points.",
        min_size="The size that the text may shrink to.",
        bold="Bold type.",
        italic="Italic type.",
        align="left, center, right or justify.",
    ),
}
_CLIP = _keys(clip="A shape to cut it to.", radius="How round the corners are.")
_PANEL = {**_PAINT, **_keys(padding="Room inside the edge: one length, or [across, down].")}
_GAP = _keys(gap="The room between neighbours.")
_FLOW = _keys(
    align="left, center or right; in a row, also spread.",
    valign="top, middle or bottom; in a column, also spread.",
)
_OWN: dict[str, tuple[str, dict[str, Key]]] = {
    "text": (
        "The words, with **bold**, *italic* and :icon: markup.",
        {
            **_TYPE,
            **_keys(
                valign="top, middle or bottom.",
                leading="The distance between lines, as a multiple of the size.",
                spacing="Extra room between letters.",
                caps="Print in capitals.",
                halo="The colour of an outline round the letters.",
                lines="The most lines that it takes in a column before it shrinks.",
            ),
        },
    ),
    "shape": (
        "The name of a shape.",
        {
            **_PAINT,
            **_keys(
                points="The corners of a polygon or line, or how many a star or polygon has.",
                path="SVG path data.",
                view="The size of the drawing that `path` comes from, to stretch it over the box.",
            ),
        },
    ),
    "image": ("A picture file.", {**_CLIP, **_keys(fit="contain, cover or stretch.")}),
    "icon": ("The name of an icon.", _COLOUR),
    "pips": (
        "How many pips to draw.",
        {
            **_COLOUR,
            **_GAP,
            **_keys(
                of="The icon to repeat. Without it, dots.",
                arrange="row, column, dice or cards.",
                size="The largest that one pip may be.",
                align="left, center or right.",
            ),
        },
    ),
    "qr": ("The text or address that the code holds.", {**_COLOUR, "fill": _PAINT["fill"]}),
    "pattern": (
        "The name of a pattern, or of an icon to repeat.",
        {**_COLOUR, **_CLIP, **_keys(step="The distance from one repeat to the next.")},
    ),
    "table": (
        "The headings of the columns, or how many columns there are.",
        {
            **_TYPE,
            **{name: _PAINT[name] for name in ("stroke", "stroke_width")},
            **_keys(
                rows="How many rows there are, their labels, or a list of cells for each.",
                total="The label of a last row, set off by a heavier rule.",
                widths="The share of the width that each column takes.",
                fill="The colour behind the headings.",
                stripe="The colour behind every other row.",
            ),
        },
    ),
    "track": (
        "A range such as 0-10, a number of spaces, or a list of labels.",
        {
            **_TYPE,
            **_PAINT,
            **_GAP,
            **_keys(
                columns="How many spaces go in a row. Without it, whatever makes them largest.",
                cell="The shape of a space.",
                every="Pick out each multiple of this number, in the colour of the line.",
            ),
        },
    ),
    "board": (
        "One of the game's boards, to show in small.",
        {
            **_COLOUR,
            **_keys(
                mark="The space, or list of spaces, to fill with `color`.",
                near="A colour for the neighbours of the marked spaces.",
                fill="One colour for all other spaces, in place of their own.",
            ),
        },
    ),
    "row": ("Elements that flow from left to right.", {**_PANEL, **_GAP, **_FLOW}),
    "column": ("Elements that flow from top to bottom.", {**_PANEL, **_GAP, **_FLOW}),
    "grid": (
        "Elements in equal cells.",
        {**_PANEL, **_GAP, **_keys(columns="The most cells that go in a row.")},
    ),
    "group": ("Elements whose boxes are measured from this one's box.", _PANEL),
}

_CHILDREN = unread({"type": ["object", "null"]})
ELEMENT_KINDS = {
    kind: Keys(
        f"{'an' if kind[0] == 'i' else 'a'} {kind} element",
        {kind: Key(_CHILDREN if kind in CONTAINERS else SETTING, meaning), **own, **EVERY_ELEMENT},
    )
    for kind, (meaning, own) in _OWN.items()
}
# An element that changes an inherited one need not say its kind, so the schema takes any key.
ANY_ELEMENT = Keys(
    "an element", {name: key for kind in ELEMENT_KINDS.values() for name, key in kind.keys.items()}
)
_ELEMENTS = {
    "type": ["object", "null"],
    "additionalProperties": {**ANY_ELEMENT.schema, "type": ["object", "null"]},
}
LAYOUT = Keys(
    "a layout",
    {
        "extends": Key(TEXT, "The layout to start from. Elements merge by name."),
        "about": Key(TEXT, "What the layout is for."),
        "size": Key(PIECE_SIZE, "The size that it was designed at. It then scales to any piece."),
        "background": Key(SETTING, "A colour, gradient or picture that runs into the bleed."),
        "defaults": Key(_FIELDS, "What stands in for a field that is absent or blank."),
        "with": WITH,
        "elements": Key(unread(_ELEMENTS), "What is drawn, in order, each under a name."),
    },
)
