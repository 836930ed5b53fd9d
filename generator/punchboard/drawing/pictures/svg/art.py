"""One SVG file, ready to be placed in a scene."""

import re
from pathlib import Path

from punchboard.core.colours import Colour
from punchboard.core.findings import Fault, Finding, Findings, Place
from punchboard.core.folder import Asset, Folder
from punchboard.core.geometry import Box, Transform
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.pictures.bitmap import Bitmap
from punchboard.drawing.scene import Group, Mark, Picture, Stamp

_SVG_TAG = re.compile(rb"<(?:\w+:)?svg[\s>]")
# Edges in line art show their pixels sooner than photos do.
_OVERSAMPLING = 2


def is_svg(path: Path) -> bool:
    """Whether the file holds SVG, whatever its name says."""
    with path.open("rb") as stream:
        start = stream.read(4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if path.suffix.lower() in (".svg", ".svgz") and start.startswith((b"\x1f\x8b", b"<?", b"<!-")):
        return True
    return start.startswith(b"<") and b"<html" not in start and bool(_SVG_TAG.search(start))


class Art:
    """`pixels` is the size at which a browser would show it. Raises `Fault`."""

    def __init__(self, asset: Asset, folder: Folder, findings: Findings) -> None:
        from punchboard.drawing.pictures.svg.document import read_document

        self._document = read_document(asset)
        self._folder = folder
        self._findings = findings
        self._stamps: dict[Colour, Stamp | None] = {}
        self._bitmaps: dict[Colour, tuple[float, Bitmap]] = {}
        self._refusal: Finding | None = None
        self.pixels = self._document.size

    def placed(self, area: Box, colour: Colour, pixels: float, stamped: bool = True) -> Mark:
        """The art stretched over `area`, with `colour` as its `currentColor`.

        Art that cannot stay vector gets at least `pixels` along its longer side.
        """
        if (stamp := self._vector(colour)) is None:
            return Picture(self._raster(colour, pixels * _OVERSAMPLING), area)
        across, down = area.width / self.pixels[0], area.height / self.pixels[1]
        transform = Transform(across, 0.0, 0.0, down, area.x, area.y)
        return Group((stamp,) if stamped else stamp.marks, transform)

    def _vector(self, colour: Colour) -> Stamp | None:
        from punchboard.drawing.pictures.svg.syntax import NotPlain
        from punchboard.drawing.pictures.svg.vector import draw_document

        if colour not in self._stamps:
            frame = Box(0.0, 0.0, *self.pixels)
            try:
                marks = draw_document(self._document, colour)
                self._stamps[colour] = Stamp((Group(marks, clip=rectangle(frame)),), frame)
            except NotPlain as feature:
                self._stamps[colour] = None
                self._findings.note(
                    "svg-bitmap",
                    f"'{self._document.name}' prints as a bitmap, because it uses {feature}",
                    Place(self._document.name),
                    "it looks the same, but without that it builds faster and stays sharp",
                )
        return self._stamps[colour]

    def _raster(self, colour: Colour, pixels: float) -> Bitmap:
        from punchboard.drawing.pictures.svg.raster import rasterise

        if self._refusal:
            raise Fault.of(self._refusal)
        if colour not in self._bitmaps or self._bitmaps[colour][0] < pixels:
            try:
                png = rasterise(self._document, colour, pixels, self._folder, self._findings)
            except Fault as fault:
                # Trying again for each card would multiply the wait.
                self._refusal = fault.finding
                raise
            self._bitmaps[colour] = pixels, Bitmap.of(png, self._document.name)
        return self._bitmaps[colour][1]
