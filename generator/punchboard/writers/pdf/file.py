"""The PDF file as reportlab holds it: numbered objects, streams and named resources."""

import re
import sys
import zlib
from hashlib import md5
from types import ModuleType
from typing import Any, BinaryIO

_RESOURCE = re.compile(r"/[FXGSC]\d+")
_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading", "C": "ColorSpace"}
_SETTINGS = {"invariant": 1, "useA85": 0, "pdfMultiLine": 0, "pdfComments": 0}
_SEARCH_PATHS = {"T1SearchPath": (), "TTFSearchPath": (), "CMapSearchPath": ()}


def name(text: str) -> str:
    """Any text as a PDF name."""
    return "/" + "".join(
        chr(byte) if chr(byte).isalnum() and byte < 128 else f"#{byte:02X}"
        for byte in text.encode()
    )


def _pdfdoc() -> Any:
    # On import reportlab runs the user's own settings files, unless these modules exist.
    for module in ("reportlab_mods", "reportlab_settings"):
        if module not in sys.modules:
            sys.modules[module] = ModuleType(module)
            vars(sys.modules[module]).update(_SEARCH_PATHS)
    from reportlab import rl_config
    from reportlab.pdfbase import pdfdoc

    vars(rl_config).update(_SETTINGS)
    return pdfdoc


class PdfFile:
    """Objects are dicts, lists, numbers, references, and strings that are already PDF syntax.

    Pass people's words through `text`. `catalog` and `info` may be added to until `save`.
    """

    def __init__(self, version: tuple[int, int]) -> None:
        self._pdfdoc = _pdfdoc()
        self._document = self._pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._document.signature = md5(usedforsecurity=False)
        self._resources: dict[str, Any] = {}
        self.catalog: dict[str, Any] = {"Type": "/Catalog"}
        self.info: dict[str, Any] = {}

    def text(self, words: str) -> Any:
        plain = words.isascii()
        data = words.encode() if plain else ("\ufeff" + words).encode("utf-16-be", "replace")
        return self._pdfdoc.PDFString(data, enc="raw")

    def reserve(self) -> Any:
        """A reference to a dictionary that `fill` gives later."""
        return self.add({})

    def fill(self, reference: Any, entries: dict[str, Any]) -> None:
        self._document.idToObject[reference.name].dict = self._object(entries).dict

    def add(self, value: dict[str, Any] | list[Any]) -> Any:
        return self._document.Reference(self._object(value))

    def stream(self, data: bytes, entries: dict[str, Any] | None = None, level: int = 6) -> Any:
        """Add a stream, compressed at once unless it has a filter or `level` is 0."""
        entries = dict(entries or {})
        if level and "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, level), "/FlateDecode"
        self._document.signature.update(zlib.crc32(data).to_bytes(4))
        stream = self._pdfdoc.PDFStream(self._object(entries), data)
        return self._document.Reference(stream)

    def resource(self, kind: str, reference: Any) -> str:
        """The name that operators call an object by. `kind` is a key of `_KINDS`."""
        label = f"/{kind}{len(self._resources)}"
        self._resources[label] = reference
        return label

    def resources_of(self, operators: str) -> dict[str, dict[str, Any]]:
        """The resource dictionary for a page or form: just what its operators name."""
        found: dict[str, dict[str, Any]] = {}
        for label in dict.fromkeys(_RESOURCE.findall(operators)):
            found.setdefault(_KINDS[label[1]], {})[label[1:]] = self._resources[label]
        return found

    @property
    def digest(self) -> bytes:
        """Sixteen bytes that depend on every stream added so far."""
        return bytes(self._document.signature.digest())

    def save(self, stream: BinaryIO) -> None:
        self._document.Catalog = self._object(self.catalog)
        self._document.info = self._object(self.info)
        stream.write(self._document.format())

    def _object(self, value: Any) -> Any:
        if isinstance(value, dict):
            return self._pdfdoc.PDFDictionary({k: self._object(v) for k, v in value.items()})
        if isinstance(value, list | tuple):
            return self._pdfdoc.PDFArray(map(self._object, value))
        return value.encode("latin-1") if isinstance(value, str) else value
