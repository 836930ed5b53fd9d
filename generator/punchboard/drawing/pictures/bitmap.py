"""A bitmap that is stored once, and decoded only when a writer asks for it."""

import io
import math
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from punchboard.core.folder import Asset
from punchboard.core.geometry import Box
from punchboard.core.lengths import INCH
from punchboard.drawing.pictures import decoding

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300
# Resampling softens a picture and costs time, so one that is only a little too fine is left alone.
_SLACK = 1.5
_JPEG_QUALITY = 92


class Encoded(NamedTuple):
    """A whole JPEG file, or uncompressed rows of 8-bit samples. `alpha` is one byte a pixel."""

    format: Literal["jpeg", "raw"]
    mode: Literal["L", "RGB", "CMYK"]
    width: int
    height: int
    data: bytes
    alpha: bytes | None


class Bitmap:
    """Compares by identity. `pixels` is the size of the original, turned upright."""

    def __init__(self, name: str, source: "decoding.Source | Image", header: decoding.Header):
        self.name = name
        self.pixels = header.pixels
        self._source = source
        self._header = header
        self._share_needed = 0.0

    @classmethod
    def read(cls, asset: Asset) -> "Bitmap":
        """The picture in a file, checked but not decoded. Raises `Fault`."""
        return cls(asset.name, asset.path, decoding.read_header(asset.path, asset.name))

    @classmethod
    def of(cls, image: "Image | bytes", name: str) -> "Bitmap":
        """A picture made in memory, as a Pillow image or the bytes of a file."""
        if isinstance(image, bytes):
            return cls(name, image, decoding.read_header(image, name))
        return cls(name, image, decoding.Header(image.size))

    @cached_property
    def digest(self) -> str:
        """A hash of the content, which is the same in every run."""
        from hashlib import sha256

        if isinstance(self._source, decoding.Source):
            return sha256(decoding.file_bytes(self._source, self.name)).hexdigest()
        return sha256(f"{self.pixels}".encode() + self._source.tobytes()).hexdigest()

    def prints_over(self, box: Box, dpi: float = PRINT_DPI) -> None:
        """Keep enough pixels for `box`. A bitmap that is never told of a box keeps them all."""
        millimetres_a_pixel = max(box.width / self.pixels[0], box.height / self.pixels[1])
        self._share_needed = max(self._share_needed, millimetres_a_pixel / INCH * dpi)

    @property
    def size(self) -> tuple[int, int]:
        """The size of `image()`."""
        share = self._share_needed
        if not 0 < share * _SLACK < 1:
            return self.pixels
        return math.ceil(self.pixels[0] * share), math.ceil(self.pixels[1] * share)

    def image(self) -> "Image":
        """Upright, in sRGB, as L, RGB or RGBA, and scaled for print. It is decoded at each call."""
        if isinstance(self._source, decoding.Source):
            return decoding.decode(self._source, self.name, self._header.orientation, self.size)
        return decoding.for_print(self._source, self.size)

    def encoded(self) -> Encoded:
        """The picture as a PDF stores it. A JPEG that needs no change is passed through."""
        source, mode, size = self._source, self._header.plain_jpeg, self.size
        if mode and size == self.pixels and isinstance(source, decoding.Source):
            return Encoded("jpeg", mode, *size, decoding.file_bytes(source, self.name), None)
        image = self.image()
        mode = "L" if image.mode == "L" else "RGB"
        if image.mode == "RGBA":
            alpha = image.getchannel("A").tobytes()
            return Encoded("raw", mode, *size, image.convert("RGB").tobytes(), alpha)
        if not self._header.photo:
            return Encoded("raw", mode, *size, image.tobytes(), None)
        stream = io.BytesIO()
        image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0, comment=b"")
        return Encoded("jpeg", mode, *size, stream.getvalue(), None)
