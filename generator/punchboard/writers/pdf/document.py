"""Writes a document as a PDF: vector, searchable, and the same bytes every time."""

from collections.abc import Callable
from typing import Any, BinaryIO

from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.core.version import SIGNATURE
from punchboard.press.document import Document, Page
from punchboard.writers.notation import numbers
from punchboard.writers.pdf.file import PdfFile
from punchboard.writers.pdf.flavour import Flavour
from punchboard.writers.pdf.navigation import Navigation, rectangle
from punchboard.writers.pdf.painter import Painter

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
# Higher levels take much longer over a page's operators, and save few bytes.
_PAGE_COMPRESSION = 1


def write_pdf(
    document: Document,
    stream: BinaryIO,
    progress: Callable[[int, int], None] | None = None,
    flavour: Flavour | None = None,
) -> None:
    """`progress` is told how many pages are done, and how many there are."""
    flavour = flavour or Flavour()
    file = PdfFile(flavour.version)
    painter = Painter(file, flavour)
    navigation = Navigation(file)
    tree = file.reserve()
    pages = []
    for done, page in enumerate(document.pages, 1):
        operators, points = painter.paint(page.marks)
        reference = file.reserve()
        entries = {"Parent": tree, **_page(file, page, operators), **flavour.page_entries()}
        navigation.add_anchors(reference, page.height, points)
        pages.append((reference, entries, page.height, points))
        if progress:
            progress(done, len(document.pages))
    for reference, entries, height, points in pages:
        if flavour.links and (links := navigation.links(height, points)):
            entries["Annots"] = links
        file.fill(reference, entries)
    file.fill(tree, {"Type": "/Pages", "Kids": [page[0] for page in pages], "Count": len(pages)})
    painter.lettering.embed_fonts()
    navigation.finish()
    file.catalog["Pages"] = tree
    file.catalog["ViewerPreferences"] = {
        "PrintScaling": "/None",
        "Duplex": _DUPLEX[document.duplex],
        "DisplayDocTitle": "true",
    }
    maker = file.text(SIGNATURE)
    file.info.update(Title=file.text(document.title), Creator=maker, Producer=maker)
    flavour.finish(file)
    file.save(stream)


def _page(file: PdfFile, page: Page, operators: str) -> dict[str, Any]:
    millimetres = numbers(1 / POINT, 0, 0, -1 / POINT, 0, page.height / POINT, places=7)
    content = f"q {millimetres} cm\n{operators}\nQ".encode("latin-1")
    boxes = {
        "MediaBox": Box(0, 0, page.width, page.height),
        "TrimBox": page.trim,
        "BleedBox": page.bleed,
    }
    return {
        "Type": "/Page",
        "Contents": file.stream(content, level=_PAGE_COMPRESSION),
        "Resources": file.resources_of(operators),
        **{key: rectangle(box, page.height) for key, box in boxes.items() if box},
    }
