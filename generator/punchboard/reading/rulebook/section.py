"""The `rulebook` section: a Markdown file's name, or keys that also give the book its look."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from punchboard.core import limits
from punchboard.core.bundled import bundled
from punchboard.core.colours import parse_colour
from punchboard.core.expressions import Template
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.values import Answer, typed
from punchboard.core.wording import suggestion, titled
from punchboard.model.game import Game
from punchboard.model.rulebook import Aid, Block, Heading, Look, Rulebook, plain, slug
from punchboard.reading import forms
from punchboard.reading.context import Context
from punchboard.reading.forms import Form
from punchboard.reading.keys import Given, Key, Keys
from punchboard.reading.nodes import MapNode, Node, ScalarNode
from punchboard.reading.presets import read_bundled
from punchboard.reading.rulebook.markdown import read_markdown
from punchboard.reading.sizes import PIECE_SIZE
from punchboard.reading.text_file import read_text

PATTERNS = ("rays", "hexes", "dots", "stripes", "waves", "grid", "rings", "plain")
_PAGES = {
    "a4": (210.0, 297.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
    "letter": (215.9, 279.4),
    "half-letter": (139.7, 215.9),
}
_SMALLEST_PAGE, _SMALLEST_AID = 60, 40


def _file(node: Node, context: Context) -> tuple[Block, ...]:
    asset = context.folder.find(forms.TEXT.read(node, context), node.place, context.findings)
    return read_markdown(read_text(asset, context.findings), Place(asset.name, 1), context)


def _typed_text(node: Node, context: Context) -> tuple[Block, ...]:
    text = forms.scalar_text(node)
    below = 1 if "\n" in text else 0
    return read_markdown(text, node.place._replace(line=(node.place.line or 0) + below), context)


def _markdown(node: Node, context: Context) -> tuple[Block, ...]:
    return (_typed_text if "\n" in forms.scalar_text(node) else _file)(node, context)


def _mini(node: Node, context: Context) -> tuple[Block, ...] | bool:
    answer = typed(forms.scalar_text(node))
    return bool(answer) if isinstance(answer, Answer) else _markdown(node, context)


def _size(smallest: int) -> Form:
    def read(node: Node, context: Context) -> tuple[float, float]:
        name = forms.TEXT.read(node, context).strip().lower()
        size: tuple[float, float] = _PAGES.get(name) or PIECE_SIZE.read(node, context)
        if min(size) < smallest:
            hint = f"use at least {smallest} mm a side"
            raise Fault("bad-value", f"'{name}' is too small to hold text", node.place, hint)
        return size

    return Form(read, forms.TEXT.schema)


def _text_size(node: Node, context: Context) -> float:
    if not 5 <= (size := float(forms.NUMBER.read(node, context))) <= 24:
        hint = "use 5 to 24 points; most rulebooks use 9 to 11"
        raise Fault("bad-value", f"{size:g} is not a size for running text", node.place, hint)
    return size


def _picture(node: Node, context: Context) -> str:
    name: str = forms.TEXT.read(node, context)
    context.folder.find(name, node.place, context.findings)
    return name


_MARKDOWN = Form(_markdown, {"type": "string"})
_COLOUR = forms.parsed(parse_colour)
_AID = Keys(
    "a player aid",
    {
        "file": Key(_MARKDOWN, "The Markdown file that holds its text."),
        "text": Key(Form(_typed_text, {"type": "string"}), "Its text, as Markdown."),
        "title": Key(forms.TEXT, "What its top says."),
        "size": Key(_size(_SMALLEST_AID), "A card size. Without one it fills a sheet."),
        "copies": Key(forms.WHOLE, "How many to print."),
    },
)
KEYS = Keys(
    "the rulebook",
    {
        "file": Key(forms.list_of(_MARKDOWN), "The Markdown file of the rules, or a list of them."),
        "files": Key(forms.list_of(_MARKDOWN), "The same as `file`."),
        "size": Key(_size(_SMALLEST_PAGE), "The page, such as a5 or 140x140."),
        "font": Key(forms.TEXT, "The font of the text."),
        "heading_font": Key(forms.TEXT, "The font of the title and headings."),
        "text_size": Key(Form(_text_size, forms.NUMBER.schema), "The text's size in points."),
        "colour": Key(_COLOUR, "The colour of the cover, headings and table heads."),
        "second_colour": Key(_COLOUR, "The colour of ornaments and call-outs."),
        "color": Key(_COLOUR, "The same as `colour`."),
        "second_color": Key(_COLOUR, "The same as `second_colour`."),
        "pattern": Key(forms.one_of(*PATTERNS), "The pattern behind the cover."),
        "icon": Key(forms.TEXT, "An emblem for the cover and the chapter headings."),
        "picture": Key(Form(_picture, {"type": "string"}), "A picture for the cover."),
        "show": Key(forms.list_of(forms.TEXT), "Pieces, components or a board for the cover."),
        "back": Key(_MARKDOWN, "A Markdown file for the back cover."),
        "mini": Key(Form(_mini, forms.TEXT.schema), "True, or a shorter file, for a mini book."),
        "aids": Key(forms.map_of(_AID.form), "Player aids, by name."),
        "leave_out": Key(forms.list_of(forms.TEXT), "Variants that players are not offered."),
        "words": Key(
            forms.map_of(forms.TEMPLATE), "Replacements for the phrases that pages print."
        ),
    },
)


def _read(node: Node, context: Context) -> Rulebook:
    if isinstance(node, ScalarNode) and node.is_null:
        node = forms.mapping(node)
    if not isinstance(node, MapNode):
        node = MapNode({"file": node}, {"file": node.place}, node.place)
    given = KEYS.read(node, context)
    for spelling, key in (
        ("color", "colour"),
        ("second_color", "second_colour"),
        ("files", "file"),
    ):
        if spelling in given:
            given.setdefault(key, given[spelling])
    written = tuple(block for text in given.get("file", ()) for block in text)
    blocks = _chaptered(written or _template("default.md", context), context.about.name)
    mini = given.get("mini", False)
    look = {key: given[key] for key in Look._fields if key in given}
    return Rulebook(
        blocks,
        Look(**{**look, "words": _words(given, context)}),
        node.place,
        back=given["back"] if "back" in given else _template("back.md", context),
        leave_out=given.get("leave_out", ()),
        own_back="back" in given,
        mini=blocks if mini is True else _chaptered(mini, context.about.name) if mini else None,
        aids=tuple(_aid(name, aid) for name, aid in given.get("aids", {}).items()),
    )


RULEBOOK = Form(_read, {"anyOf": [forms.list_of(_MARKDOWN).schema, KEYS.schema]})


def rulebook_of(game: Game) -> Rulebook:
    """The game's rulebook, or the one that its manifest alone gives."""
    if game.rulebook is not None:
        return game.rulebook
    context = Context(game.folder, Findings())
    blocks, back = _template("default.md", context), _template("back.md", context)
    return Rulebook(blocks, Look(_standard_words()), game.place, back)


def _template(name: str, context: Context) -> tuple[Block, ...]:
    return read_markdown(_template_text(name), Place(f"templates/rulebook/{name}", 1), context)


@cache
def _template_text(name: str) -> str:
    # Without its opening comment, a template that uses no values needs no Jinja.
    return bundled("templates", "rulebook", name).read_text("utf-8").split("#}", 1)[-1]


@cache
def _standard_words() -> Mapping[str, Template]:
    entries = forms.mapping(read_bundled("templates", "rulebook", "pages.yaml")).entries
    return MappingProxyType({key: Template(forms.scalar_text(n)) for key, n in entries.items()})


def _words(given: Given, context: Context) -> Mapping[str, Template]:
    standard = _standard_words()
    for key, template in given.get("words", {}).items():
        if key not in standard:
            message = f"rulebook pages print no phrase called '{key}'"
            context.findings.error(
                "unknown-key", message, template.place, suggestion(key, standard)
            )
    return {**standard, **given.get("words", {})}


def _aid(name: str, given: Given) -> Aid:
    place = given.node.place
    if "file" not in given.node.entries and "text" not in given.node.entries:
        raise Fault("missing-key", f"the aid '{name}' has no text", place, "add `file:` or `text:`")
    limits.PAGES.hold(copies := given.get("copies", 1), given.place("copies"))
    blocks, title = given.get("file", given.get("text", ())), given.get("title", "")
    if not title and blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1:
        title, blocks = plain(blocks[0].runs), blocks[1:]
    return Aid(title or titled(name), blocks, given.get("size"), copies, place)


def _chaptered(blocks: tuple[Block, ...], name: str) -> tuple[Block, ...]:
    """Without a title that the cover repeats, and with the largest headings as chapters."""
    titles = (slug(name), slug(f"{name} rules"), slug(f"{name} rulebook"))
    if blocks and isinstance(blocks[0], Heading) and blocks[0].anchor in titles:
        blocks = blocks[1:]
    top = min((block.level for block in blocks if isinstance(block, Heading)), default=1)
    seen: dict[str, int] = {}
    result = []
    for block in blocks:
        if isinstance(block, Heading):
            repeats = seen[block.anchor] = seen.get(block.anchor, -1) + 1
            anchor = f"{block.anchor}-{repeats}" if repeats else block.anchor
            block = block._replace(level=block.level - top + 1, anchor=anchor)
        result.append(block)
    return tuple(result)
