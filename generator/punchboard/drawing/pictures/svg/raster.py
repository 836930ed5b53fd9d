"""SVG that marks cannot say (text, filters, masks, patterns), painted to pixels by resvg.

resvg opens any file that an SVG names, so it is given a copy with every link already resolved.
"""

import base64
import io
import json
import math
import re
import subprocess
import sys
import tempfile
from urllib.parse import unquote, unquote_to_bytes
from xml.sax.saxutils import escape, quoteattr

from punchboard.core.bundled import bundled
from punchboard.core.colours import Colour
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Folder
from punchboard.core.geometry import Box
from punchboard.core.lengths import INCH
from punchboard.core.limits import PIXELS
from punchboard.drawing.pictures.bitmap import Bitmap
from punchboard.drawing.pictures.svg.document import Document, Element

SECONDS = 20
_MOST_PIXELS = 24_000_000
_LONGEST_SIDE = 12_000
_AS_PNG = "export the picture as PNG"
_FAMILIES = {
    **dict.fromkeys(("font_family", "sans_serif_family", "monospace_family"), "Fira Sans"),
    "serif_family": "Lora",
    "cursive_family": "Patrick Hand",
    "fantasy_family": "Lilita One",
}
# A few filters can take hours or all the memory, and only a process of its own can be stopped.
_PAINTER = """
import contextlib, json, sys, resvg_py
with contextlib.suppress(ImportError, ValueError, OSError):
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (1_000_000_000, 1_000_000_000))
sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**json.load(sys.stdin))))
"""


def rasterise(
    document: Document, colour: Colour, pixels: float, folder: Folder, findings: Findings
) -> bytes:
    """A PNG with about `pixels` on its longer side. Raises `Fault`."""
    place = Place(document.name)
    width, height = document.size
    zoom = min(pixels, _LONGEST_SIDE) / max(width, height)
    zoom = min(zoom, math.sqrt(_MOST_PIXELS / (width * height)))
    size = max(math.ceil(width * zoom), 1), max(math.ceil(height * zoom), 1)
    frame = {
        "xmlns": "http://www.w3.org/2000/svg",
        "width": str(size[0]),
        "height": str(size[1]),
        "viewBox": " ".join(map(str, document.view)),
    }
    root = document.root._replace(
        attributes={"color": colour.hex} | document.root.attributes | frame
    )
    svg = _Copier(place, max(size), folder, findings).xml(root)
    request = {"svg_string": svg, "skip_system_fonts": True, "dpi": 96.0, **_FAMILIES}
    if any(element.tag == "text" for element in root.walk()):
        request["font_files"] = sorted(map(str, bundled("layouts", "fonts").glob("*/*.ttf")))
        message = f"the text in '{document.name}' is set in a built-in font"
        hint = "to keep its own lettering, convert the text to paths in your drawing program"
        findings.note("svg-text", message, place, hint)
    return _painted(json.dumps(request).encode(), place)


def _painted(request: bytes, place: Place) -> bytes:
    # -P and the empty folder keep a game's own files from being imported as Python.
    command = [sys.executable, "-P", "-c", _PAINTER]
    try:
        with tempfile.TemporaryDirectory() as empty:
            done = subprocess.run(
                command, input=request, capture_output=True, timeout=SECONDS, cwd=empty
            )
    except subprocess.TimeoutExpired:
        message = f"this is past the limit of {SECONDS} seconds to draw an SVG"
        raise Fault("limit", message, place, _AS_PNG) from None
    if done.returncode:
        message = f"'{place.file}' is damaged, or too complex to draw"
        raise Fault("bad-picture", message, place, _AS_PNG)
    return done.stdout


def _with_stand_in(families: str) -> str:
    """resvg falls back on a serif font, which is wrong for Arial and most others that art names."""
    serif = re.search("(?i)times|georgia|garamond|cambria|minion|palatino", families)
    return families if serif or "!" in families else f"{families}, sans-serif"


def _css_with_stand_ins(css: str) -> str:
    return re.sub(r"font-family\s*:[^;}]*", lambda match: _with_stand_in(match[0]), css)


class _Copier:
    """Writes a tree back as XML that refers to nothing outside itself."""

    def __init__(self, place: Place, longest: int, folder: Folder, findings: Findings) -> None:
        self._place = place
        self._longest = longest
        self._folder = folder
        self._findings = findings
        self._pixels = 0

    def xml(self, element: Element) -> str:
        keys = dict(element.attributes)
        link = keys.pop("href", "").strip()
        if link and element.tag != "a":
            if element.tag != "image" and re.fullmatch(r"#[^/\\]+", link):
                keys["href"] = link
            elif element.tag in ("image", "feImage"):
                keys = self._embedded(link, keys)
            else:
                message = f"'{self._place.file}' draws part of another file, '{link[:60]}'"
                raise Fault("bad-picture", message, self._place, "copy that part into this file")
        if "font-family" in keys:
            keys["font-family"] = _with_stand_in(keys["font-family"])
        if "style" in keys:
            keys["style"] = _css_with_stand_ins(keys["style"])
        if element.tag == "style":
            element = element._replace(content=[_css_with_stand_ins(element.text)])
        attributes = "".join(f" {key}={quoteattr(value)}" for key, value in keys.items())
        parts = (
            escape(part) if isinstance(part, str) else self.xml(part) for part in element.content
        )
        return f"<{element.tag}{attributes}>{''.join(parts)}</{element.tag}>"

    def _embedded(self, link: str, keys: dict[str, str]) -> dict[str, str]:
        bitmap = self._bitmap(link)
        width, height = bitmap.pixels
        self._pixels += max(width * height, PIXELS.most // 1000)
        PIXELS.hold(self._pixels, self._place)
        bitmap.prints_over(Box(0.0, 0.0, INCH, INCH), self._longest)
        stream = io.BytesIO()
        bitmap.image().save(stream, "PNG", compress_level=1)
        if "width" not in keys and "height" not in keys:
            keys = keys | {"width": str(width), "height": str(height)}
        return keys | {
            "href": "data:image/png;base64," + base64.b64encode(stream.getvalue()).decode()
        }

    def _bitmap(self, link: str) -> Bitmap:
        if link.startswith("data:"):
            kind, _, payload = link.partition(",")
            data = unquote_to_bytes(payload)
            try:
                data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
            except ValueError:
                data = b"damaged"
            return Bitmap.of(data, f"the picture inside {self._place.file}")
        if re.match(r"(?i)https?:|ftp:|//", link):
            message = f"'{self._place.file}' links to a picture on the web, which is never fetched"
            raise Fault("bad-picture", message, self._place, "embed the picture in the SVG")
        name = unquote(link).removeprefix("file://")
        return Bitmap.read(self._folder.find(name, self._place, self._findings))
