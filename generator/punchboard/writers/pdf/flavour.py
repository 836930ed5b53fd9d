"""What differs between kinds of PDF: the colour model, and what the file says about itself."""

from typing import TYPE_CHECKING, Any, Literal

from punchboard.core.colours import Colour
from punchboard.writers.pdf.file import PdfFile

if TYPE_CHECKING:
    from punchboard.drawing.pictures.bitmap import Bitmap, Encoded

Use = Literal["shape", "icon", "line", "text", "gradient"]
DEVICE_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}


class Flavour:
    """A PDF for screens and home printers. Subclass it for a standard such as PDF/X."""

    version = (1, 7)
    links = True

    def inks(self, colour: Colour, use: Use) -> tuple[float, ...]:
        """One grey, three RGB or four CMYK amounts. A gradient's stops must all be of one kind."""
        return colour[:3] if use == "gradient" else colour.cmyk or colour[:3]

    def picture(self, bitmap: "Bitmap") -> "Encoded":
        """The samples to store. Their mode is L, RGB or CMYK."""
        return bitmap.encoded()

    def page_entries(self) -> dict[str, Any]:
        """Further entries for each page's dictionary."""
        return {}

    def finish(self, file: PdfFile) -> None:
        """Add to `file.catalog` and `file.info`, just before the file is written."""
