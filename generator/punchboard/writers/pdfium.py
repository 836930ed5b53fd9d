"""A PDF page as pixels. It imports little, because each PNG worker loads it."""

from threading import Lock
from typing import TYPE_CHECKING, Any

from punchboard.core.limits import PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium may only be entered by one thread at a time.
PDFIUM = Lock()


def rendered(pdf: Any, index: int, across: int, down: int, transparent: bool) -> "Image":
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
