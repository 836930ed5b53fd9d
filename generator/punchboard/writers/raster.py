"""Pages as pixels, rendered from the PDF writer's own output so that the two agree."""

from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING, Any

from punchboard.core.lengths import INCH
from punchboard.core.limits import PIXELS
from punchboard.press.document import Document, Page
from punchboard.writers.pdf.document import write_pdf

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from PIL.Image import Image

# PDFium may only be entered by one thread at a time.
_PDFIUM = Lock()


def render(
    page: Page, dpi: float, *, pixels: tuple[int, int] | None = None, transparent: bool = False
) -> "Image":
    """The page as RGB on white, or as RGBA. `pixels` sets an exact size, in place of `dpi`."""
    [image] = render_all([page], dpi, pixels=pixels, transparent=transparent)
    return image


def render_all(
    pages: "Sequence[Page]",
    dpi: float,
    *,
    pixels: tuple[int, int] | None = None,
    transparent: bool = False,
) -> "Iterator[Image]":
    """Each page in turn. Faster than `render` for many, as fonts and pictures are shared."""
    import pypdfium2

    data = BytesIO()
    write_pdf(Document("", pages), data)
    with _PDFIUM:
        pdf = pypdfium2.PdfDocument(data.getvalue())
    try:
        for index, page in enumerate(pages):
            across, down = (max(round(side / INCH * dpi), 1) for side in page[:2])
            with _PDFIUM:
                image = _rendered(pdf, index, *(pixels or (across, down)), transparent)
            yield image
    finally:
        with _PDFIUM:
            pdf.close()


def _rendered(pdf: Any, index: int, across: int, down: int, transparent: bool) -> "Image":
    """pypdfium2's own `render` rounds the size up, which would add a pixel to a vendor's size."""
    from pypdfium2 import PdfBitmap, raw

    PIXELS.hold(across * down)
    layout = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
    bitmap = PdfBitmap.new_native(across, down, layout)
    bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, across, down)
    page = pdf[index]
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, across, down, 0, 0)
    image: Image = bitmap.to_pil()
    page.close()
    bitmap.close()
    return image
