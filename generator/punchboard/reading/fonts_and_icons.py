"""The `fonts` and `icons` sections: the game's own files, by name."""

from punchboard.core.findings import Fault
from punchboard.core.folder import Asset
from punchboard.model.game import FontFamily
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, Form, map_of
from punchboard.reading.keys import Key, Keys
from punchboard.reading.nodes import MapNode, Node

# Not every picture's ending, so that a TIFF master is not taken for the icon made from it.
_ICON_FILES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")


def _file(node: Node, context: Context) -> Asset:
    return context.folder.find(TEXT.read(node, context), node.place, context.findings)


_FILE = Form(_file, {"type": "string"})
_FAMILY = Keys(
    "a font",
    {
        "regular": Key(_FILE, "The font file for plain text.", required=True),
        "bold": Key(_FILE, "The font file for bold text."),
        "italic": Key(_FILE, "The font file for italic text."),
        "bold_italic": Key(_FILE, "The font file for text that is both."),
    },
)


def _family(node: Node, context: Context) -> FontFamily:
    if isinstance(node, MapNode):
        return FontFamily(place=node.place, **_FAMILY.read(node, context))
    return FontFamily(_file(node, context), node.place)


def _icons(node: Node, context: Context) -> dict[str, Asset]:
    if isinstance(node, MapNode):
        return dict(map_of(_FILE).read(node, context))
    folder = _file(node, context)
    if not folder.path.is_dir():
        hint = f"name a folder, or give each icon a name: {{{folder.path.stem}: {folder.name}}}"
        raise Fault("bad-value", f"'{folder.name}' is not a folder", node.place, hint)
    icons: dict[str, Asset] = {}
    for path in sorted(folder.path.iterdir()):
        if path.suffix.lower() in _ICON_FILES and not path.name.startswith("."):
            try:
                name = f"{TEXT.read(node, context)}/{path.name}"
                icons[path.stem] = context.folder.find(name, node.place, context.findings)
            except Fault as fault:
                context.findings.add(fault.finding)
    return icons


FONTS = map_of(Form(_family, {"anyOf": [_FILE.schema, _FAMILY.schema]}))
ICONS = Form(_icons, {"anyOf": [_FILE.schema, map_of(_FILE).schema]})
