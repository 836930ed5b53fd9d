"""What makes a PDF a PDF/X-4 or a PDF/X-1a:2003: its inks, output intent and metadata."""

import re
from html import escape
from typing import Any
from uuid import UUID

from punchboard.core.colours import Colour
from punchboard.core.version import SIGNATURE
from punchboard.drawing.pictures.bitmap import Bitmap, Encoded
from punchboard.writers.pdf.file import PdfFile
from punchboard.writers.pdf.flavour import Flavour, Use
from punchboard.writers.pdfx.flattening import Patch
from punchboard.writers.pdfx.separation import Inks, Separation

STANDARDS = {"x4": "PDF/X-4", "x1a": "PDF/X-1a:2003"}
# The standard demands dates. A fixed one keeps the same game giving the same bytes.
_DATE, _XMP_DATE = "D:20000101000000+00'00'", "2000-01-01T00:00:00+00:00"
_REGISTERED = {"FOGRA39L Coated": "FOGRA39"}
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
}


class PdfX(Flavour):
    """For `x1a` the marks must have been through `flattening.Flattener`."""

    links = False

    def __init__(self, standard: str, separation: Separation, title: str) -> None:
        self.version = (1, 6) if standard == "x4" else (1, 4)
        self._standard = standard
        self._separation = separation
        self._title = "".join(filter(str.isprintable, re.sub(r"\s+", " ", title)))

    def inks(self, colour: Colour, use: Use) -> Inks:
        return self._separation.inks(colour, use)

    def picture(self, bitmap: Bitmap) -> Encoded:
        """Stored without loss: JPEG's ringing would break the ink limit."""
        if isinstance(bitmap, Patch):
            inks, alpha = bitmap.image(), None
        else:
            inks, alpha = self._separation.picture(bitmap)
        return Encoded(
            "raw", "CMYK", *inks.size, inks.tobytes(), alpha.tobytes() if alpha else None
        )

    def page_entries(self) -> dict[str, Any]:
        if self._standard == "x1a":
            return {}
        return {"Group": {"Type": "/Group", "S": "/Transparency", "CS": "/DeviceCMYK"}}

    def finish(self, file: PdfFile) -> None:
        press = self._separation
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": file.text(_REGISTERED.get(press.name, "Custom")),
            "OutputCondition": file.text(press.name),
            "Info": file.text(press.name),
            "DestOutputProfile": file.stream(press.data, {"N": 4}),
        }
        if press.name in _REGISTERED:
            intent["RegistryName"] = file.text("http://www.color.org")
        file.catalog["OutputIntents"] = [file.add(intent)]
        # These came after PDF 1.4 and 1.6, and are for desktop printers.
        del file.catalog["ViewerPreferences"]
        file.info.update(
            Title=file.text(self._title),
            CreationDate=file.text(_DATE),
            ModDate=file.text(_DATE),
            Trapped="/False",
            GTS_PDFXVersion=file.text(STANDARDS[self._standard]),
        )
        if self._standard == "x1a":
            file.info["GTS_PDFXConformance"] = file.text(STANDARDS["x1a"])
        entries = {"Type": "/Metadata", "Subtype": "/XML"}
        file.catalog["Metadata"] = file.stream(self._xmp(file.digest), entries, level=0)

    def _xmp(self, digest: bytes) -> bytes:
        identity = f"uuid:{UUID(bytes=digest, version=3)}"
        title = f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(self._title)}</rdf:li></rdf:Alt>'
        properties = {
            "dc:format": "application/pdf",
            "dc:title": title,
            "xmp:CreatorTool": SIGNATURE,
            "xmp:CreateDate": _XMP_DATE,
            "xmp:ModifyDate": _XMP_DATE,
            "xmp:MetadataDate": _XMP_DATE,
            "xmpMM:DocumentID": identity,
            "xmpMM:InstanceID": identity,
            "xmpMM:VersionID": "1",
            "xmpMM:RenditionClass": "default",
            "pdf:Producer": SIGNATURE,
            "pdf:Trapped": "False",
            "pdfxid:GTS_PDFXVersion": STANDARDS[self._standard],
        }
        spaces = " ".join(f'xmlns:{name}="{address}"' for name, address in _NAMESPACES.items())
        lines = (
            '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
            '<x:xmpmeta xmlns:x="adobe:ns:meta/">',
            '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
            f'<rdf:Description rdf:about="" {spaces}>',
            *(f"<{name}>{value}</{name}>" for name, value in properties.items()),
            "</rdf:Description></rdf:RDF></x:xmpmeta>",
            '<?xpacket end="w"?>',
        )
        return "\n".join(lines).encode()
