"""Replaces transparency with pictures of it, for PDF/X-1a.

The inks are blended, not the screen colours, so a flattened area matches the vectors beside it:
typed inks are kept, black stays on its own plate, and the ink limit holds.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image, ImageChops

from punchboard.core.colours import Colour
from punchboard.core.geometry import Box, Transform, moved
from punchboard.core.lengths import INCH
from punchboard.drawing.extents import extent, mapped, overlap, placed, polylines
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.pictures.bitmap import Bitmap, Encoded
from punchboard.drawing.pictures.decoding import Header
from punchboard.drawing.scene import Group, Mark, Picture, Shape, Stamp
from punchboard.drawing.text.runs import GlyphRun
from punchboard.press.document import Page
from punchboard.writers.pdf.flavour import Flavour, Use
from punchboard.writers.pdfx.separation import Inks, Separation
from punchboard.writers.raster import render_pixels

_TILE = 3000  # pixels


class _Plates(Flavour):
    """Paints cyan, magenta and yellow as the three screen channels, or black as grey."""

    def __init__(self, separation: Separation, black: bool) -> None:
        self._separation = separation
        self._plates = slice(3, 4) if black else slice(0, 3)

    def inks(self, colour: Colour, use: Use) -> Inks:
        return tuple(1 - ink for ink in self._separation.inks(colour, use)[self._plates])

    def picture(self, bitmap: Bitmap) -> Encoded:
        inks, alpha = self._separation.picture(bitmap)
        plates = ImageChops.invert(inks).split()[self._plates]
        data = (plates[0] if len(plates) == 1 else Image.merge("RGB", plates)).tobytes()
        mask = alpha.tobytes() if alpha else None
        return Encoded("raw", "L" if len(plates) == 1 else "RGB", *inks.size, data, mask)


class Patch(Bitmap):
    """A page as a CMYK picture, which is rendered when it is written."""

    def __init__(self, page: Page, pixels: tuple[int, int], separation: Separation) -> None:
        super().__init__("flattened art", b"", Header(pixels))
        self._page = page
        self._separation = separation

    def image(self) -> Image.Image:
        plates: list[Image.Image] = []
        for black in (False, True):
            flavour = _Plates(self._separation, black)
            side = render_pixels(self._page, self.pixels, flavour=flavour)
            plates += ImageChops.invert(side).split()
        return Image.merge("CMYK", plates[:4])


class _Layer(NamedTuple):
    """One mark inside copies of the groups that held it."""

    mark: Mark
    is_text: bool
    is_clear: bool


class Flattener:
    def __init__(self, separation: Separation, dpi: int) -> None:
        self._separation = separation
        self._pixel = INCH / dpi
        self._has_alpha = cache(lambda bitmap: separation.picture(bitmap)[1] is not None)
        self._patches = cache(self._patches_of)
        self.used = False

    def flattened(self, marks: tuple[Mark, ...], area: Box) -> tuple[Mark, ...]:
        """Opaque marks that look the same within `area`. Text stays text unless it is covered."""
        if not any(map(self._is_clear, marks)):
            return marks
        self.used = True
        layers = list(self._layers(marks))
        last = max((n for n, layer in enumerate(layers) if layer.is_clear), default=-1)
        below: list[_Layer] = []
        lifted: list[Mark] = []
        covered: list[Box] = []
        first_text = next((n for n, layer in enumerate(layers) if layer.is_text), last)
        for index in range(last, -1, -1):
            layer = layers[index]
            box = extent([layer.mark]) if layer.is_text and not layer.is_clear else None
            if box and not any(overlap(box, cover) for cover in covered):
                lifted.append(layer.mark)
            else:
                below.append(layer)
                covered += _painted(layer.mark) if index > first_text else ()
        below.reverse()
        clear = extent(layer.mark for layer in below if layer.is_clear)
        # Mitred corners and accents reach a little past a mark's box.
        region = overlap(clear.grown(1.5), area) if clear else None
        solid = () if region == area else (layer.mark for layer in below if not layer.is_clear)
        patches = self._patches(tuple(layer.mark for layer in below), region) if region else ()
        return (*solid, *patches, *reversed(lifted), *(layer.mark for layer in layers[last + 1 :]))

    def _is_clear(self, mark: Mark) -> bool:
        if isinstance(mark, Group | Stamp):
            faded = isinstance(mark, Group) and mark.opacity < 1
            return faded or any(map(self._is_clear, mark.marks))
        if isinstance(mark, Shape):
            paints = mark.fill, mark.stroke and mark.stroke.colour
        elif isinstance(mark, GlyphRun):
            paints = mark.colour, mark.halo and mark.halo.colour
        else:
            return isinstance(mark, Picture) and self._has_alpha(mark.bitmap)
        return any(isinstance(paint, Colour) and paint.alpha < 1 for paint in paints)

    def _layers(self, marks: tuple[Mark, ...]) -> Iterator[_Layer]:
        for mark in marks:
            if isinstance(mark, Stamp) and (self._is_clear(mark) or _has_text(mark)):
                mark = Group(mark.marks, clip=rectangle(mark.bounds))
            if (
                isinstance(mark, Group)
                and mark.opacity >= 1
                and (_has_text(mark) or self._is_clear(mark))
            ):
                for layer in self._layers(mark.marks):
                    yield layer._replace(mark=mark._replace(marks=(layer.mark,)))
            else:
                yield _Layer(mark, isinstance(mark, GlyphRun), self._is_clear(mark))

    def _patches_of(self, marks: tuple[Mark, ...], region: Box) -> tuple[Mark, ...]:
        counts = [math.ceil(side / self._pixel) for side in region[2:]]
        step = region.width / counts[0], region.height / counts[1]
        patches = []
        for left, top in product(*(range(0, count, _TILE) for count in counts)):
            # Tiles overlap by two pixels, so that no seam shows.
            pixels = min(_TILE + 2, counts[0] - left), min(_TILE + 2, counts[1] - top)
            x, y = region.x + left * step[0], region.y + top * step[1]
            box = Box(x, y, pixels[0] * step[0], pixels[1] * step[1])
            page = Page(box.width, box.height, (Group(marks, moved(-x, -y)),))
            patches.append(Picture(Patch(page, pixels, self._separation), box))
        return tuple(patches)


def _has_text(mark: Mark) -> bool:
    if isinstance(mark, Group | Stamp):
        return any(map(_has_text, mark.marks))
    return isinstance(mark, GlyphRun)


def _painted(mark: Mark) -> Iterator[Box]:
    """Boxes that hold all of the mark's paint. A frame leaves its middle free."""
    for each in placed([mark]):
        shape = each.mark
        if isinstance(shape, Shape) and shape.fill is None and shape.stroke:
            yield from _along(shape, shape.stroke.width, each.transform)
        else:
            yield each.box


def _along(shape: Shape, width: float, transform: Transform) -> Iterator[Box]:
    for line in polylines(shape.outline, 5.0):
        for ends in pairwise(line):
            yield mapped(Box.around(ends).grown(width), transform)
