"""An SVG file as a tree, refused if it is larger or deeper than any drawing needs."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.parsers.expat import ExpatError

from punchboard.core.findings import Fault, Place
from punchboard.core.folder import Asset
from punchboard.core.geometry import Box
from punchboard.core.limits import FILE_BYTES, NESTING, Limit
from punchboard.core.xml_file import parse_xml
from punchboard.drawing.pictures.svg.syntax import NotPlain, length, numbers

ELEMENTS = Limit(200_000, "elements in an SVG, with copies counted", "export the picture as PNG")
# A long path counts as several elements, so that copies of it cannot multiply unseen.
_CHARACTERS_AN_ELEMENT = 250
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^\s'")]{1,200})""")


class Element(NamedTuple):
    """Tags and keys of SVG itself have no prefix. A child that is a `str` is text."""

    tag: str
    attributes: dict[str, str]
    content: "list[Element | str]"

    @property
    def children(self) -> "list[Element]":
        return [child for child in self.content if not isinstance(child, str)]

    @property
    def text(self) -> str:
        return "".join(child for child in self.content if isinstance(child, str))

    def walk(self) -> "Iterator[Element]":
        yield self
        for child in self.children:
            yield from child.walk()


class Document(NamedTuple):
    """`size` is in CSS pixels, and `view` is the area of the drawing that fills it."""

    name: str
    root: Element
    ids: dict[str, Element]
    size: tuple[float, float]
    view: Box
    weight: float  # in elements, with copies and long paths counted


def read_document(asset: Asset) -> Document:
    place = Place(asset.name)
    FILE_BYTES.hold(asset.path.stat().st_size, place)
    data = asset.path.read_bytes()
    try:
        if data.startswith(b"\x1f\x8b"):
            data = zlib.decompressobj(wbits=31).decompress(data, FILE_BYTES.most + 1)
            FILE_BYTES.hold(len(data), place)
        ELEMENTS.hold(data.count(b"<") - data.count(b"</"), place)
        root = _tree(data.lstrip(), place)
    except (ExpatError, zlib.error) as error:
        place = Place(asset.name, getattr(error, "lineno", None))  # Only expat's own have one.
        message = f"'{asset.name}' is not well-formed SVG: {error}"
        raise Fault("bad-picture", message, place, "save it again as plain SVG") from None
    if root.tag != "svg":
        raise Fault("bad-picture", f"'{asset.name}' is not SVG", place, "save it as plain SVG")
    elements = reversed(list(root.walk()))
    ids = {element.attributes["id"]: element for element in elements if "id" in element.attributes}
    return Document(asset.name, root, ids, *_frame(root), _weight(root, ids, {}, 0, place))


def view_box(element: Element) -> Box | None:
    with suppress(NotPlain):
        found = numbers(element.attributes.get("viewBox", ""))
        if len(found) == 4 and min(found[2:]) > 1e-6:
            return Box(*found)
    return None


def _tree(data: bytes, place: Place) -> Element:
    open_elements = [Element("", {}, [])]

    def start(tag: str, attributes: dict[str, str]) -> None:
        NESTING.hold(len(open_elements), place)
        own = {
            key.rpartition(":")[2] if key.endswith(":href") else key: value
            for key, value in attributes.items()
            if key.endswith(":href") or key == "xml:space" or not (":" in key or key == "xmlns")
        }
        prefix, _, local = tag.rpartition(":")
        if len(open_elements) == 1:
            own_prefixes.add(prefix)
        element = Element(local if prefix in own_prefixes else tag, own, [])
        # An editor's private elements draw nothing.
        if prefix in own_prefixes and local not in ("metadata", "title", "desc", "script"):
            open_elements[-1].content.append(element)
        open_elements.append(element)

    def text(characters: str) -> None:
        open_elements[-1].content.append(characters)

    own_prefixes = {"", "svg"}
    parse_xml(data, place, start, lambda _: open_elements.pop(), text)
    return next(iter(open_elements[0].children), open_elements[0])


def _weight(
    element: Element, ids: dict[str, Element], known: dict[int, float], depth: int, place: Place
) -> float:
    """How many elements this one stands for, once all that it refers to is copied in."""
    if id(element) not in known:
        NESTING.hold(depth, place)
        attributes = element.attributes
        names = [name for value in attributes.values() for name in _REFERENCE.findall(value)]
        if attributes.get("href", "").startswith("#") and element.tag != "a":
            names.append(attributes["href"][1:])
        parts = [*element.children, *(ids[name] for name in names if name in ids)]
        characters = sum(len(value) for key, value in attributes.items() if key != "href")
        weight = 1 + characters / _CHARACTERS_AN_ELEMENT
        weight += sum(_weight(part, ids, known, depth + 1, place) for part in parts)
        ELEMENTS.hold(weight, place)
        known[id(element)] = weight
    return known[id(element)]


def _frame(root: Element) -> tuple[tuple[float, float], Box]:
    view = view_box(root)
    width, height = (_side(root.attributes.get(key, "")) for key in ("width", "height"))
    if view and not (width and height):
        width, height = view.width, view.height
    size = width or 300.0, height or 150.0  # The size that browsers give to art that states none.
    return size, view or Box(0.0, 0.0, *size)


def _side(text: str) -> float:
    try:
        return side if (side := length(text)) > 1e-6 else 0.0
    except NotPlain:
        return 0.0
