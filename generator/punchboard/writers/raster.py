"""Pages as pixels, rendered from the PDF writer's own output so that the two agree."""

from contextlib import closing
from io import BytesIO
from typing import TYPE_CHECKING

from punchboard.core.lengths import INCH
from punchboard.press.document import Document, Page
from punchboard.writers.pdf.document import write_pdf
from punchboard.writers.pdf.flavour import Flavour
from punchboard.writers.pdfium import PDFIUM, rendered

if TYPE_CHECKING:
    from PIL.Image import Image


def render_pixels(
    page: Page,
    pixels: tuple[int, int],
    *,
    transparent: bool = False,
    flavour: Flavour | None = None,
) -> "Image":
    """The page as RGB on white, or as RGBA."""
    import pypdfium2

    data = BytesIO()
    write_pdf(Document("", [page]), data, flavour=flavour)
    with PDFIUM, closing(pypdfium2.PdfDocument(data.getvalue())) as pdf:
        return rendered(pdf, 0, *pixels, transparent)


def render(page: Page, dpi: float, *, transparent: bool = False) -> "Image":
    across, down = (max(round(side / INCH * dpi), 1) for side in page[:2])
    return render_pixels(page, (across, down), transparent=transparent)
