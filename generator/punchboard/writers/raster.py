"""Pages as pixels, rendered from the PDF writer's own output so that the two agree."""

from io import BytesIO
from typing import TYPE_CHECKING

from punchboard.core.lengths import INCH
from punchboard.press.document import Document, Page
from punchboard.writers.pdf.document import write_pdf
from punchboard.writers.pdf.flavour import Flavour
from punchboard.writers.pdfium import PDFIUM, rendered

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from PIL.Image import Image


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
    flavour: Flavour | None = None,
) -> "Iterator[Image]":
    """Each page in turn. Faster than `render` for many, as fonts and pictures are shared."""
    import pypdfium2

    data = BytesIO()
    write_pdf(Document("", pages), data, flavour=flavour)
    with PDFIUM:
        pdf = pypdfium2.PdfDocument(data.getvalue())
    try:
        for index, page in enumerate(pages):
            across, down = (max(round(side / INCH * dpi), 1) for side in page[:2])
            with PDFIUM:
                image = rendered(pdf, index, *(pixels or (across, down)), transparent)
            yield image
    finally:
        with PDFIUM:
            pdf.close()
