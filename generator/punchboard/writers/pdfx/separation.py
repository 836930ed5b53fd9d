"""Turns colours and pictures into four inks, through the press's ICC profile."""

from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageCms, ImageMath

from punchboard.core.colours import Colour
from punchboard.core.findings import Fault, Place
from punchboard.core.limits import FILE_BYTES
from punchboard.drawing.pictures.bitmap import Bitmap
from punchboard.writers.pdf.flavour import Use

Inks = tuple[float, ...]

# Text and lines this close to neutral go on the black plate, where register cannot blur them.
_NEUTRAL = 0.075
_DARK = 0.22
_BAND = 256


class Separation:
    """`limit` is the most ink on one spot, in percent, or 0. Raises `Fault` for a bad profile."""

    def __init__(self, path: Path, limit: int) -> None:
        place, hint = Place(path.name), "ask the shop for its CMYK output profile (.icc or .icm)"
        try:
            FILE_BYTES.hold(path.stat().st_size, place)
            self.data = path.read_bytes()
            press = ImageCms.ImageCmsProfile(BytesIO(self.data))
            if self.data[12:20] != b"prtrCMYK":
                raise Fault("bad-icc", f"{path.name} is not a CMYK press profile", place, hint)
            screen = ImageCms.createProfile("sRGB")
            intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
            flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
        except (OSError, ImageCms.PyCMSError):
            message = f"{path.name} cannot be read as an ICC profile"
            raise Fault("bad-icc", message, place, hint) from None
        self.name = (press.profile.profile_description or path.stem).strip()
        self.version = self.data[8]
        self._limit = limit or 400
        self._most = self._limit * 255 // 100
        self._known: dict[tuple[float, ...], Inks] = {}
        self._last: dict[Bitmap, tuple[Image.Image, Image.Image | None]] = {}

    def inks(self, colour: Colour, use: Use) -> Inks:
        if colour.cmyk:
            return self._within_limit(colour.cmyk)
        channels = colour[:3]
        level = sum(channels) / 3
        fine = use in ("text", "line") or (use == "icon" and level < _DARK)
        if fine and _is_neutral(channels):
            return 0.0, 0.0, 0.0, 1.0 if level < _DARK else min(1.0, (1 - level) * 1.15)
        if channels not in self._known:
            dot = Image.new("RGB", (1, 1), tuple(round(channel * 255) for channel in channels))
            self._known[channels] = tuple(ink / 255 for ink in self._converted(dot).tobytes())
        return self._known[channels]

    def picture(self, bitmap: Bitmap) -> tuple[Image.Image, Image.Image | None]:
        """Its inks, and its opacity if any of it is clear. The last few are remembered."""
        if bitmap not in self._last:
            image = bitmap.image()
            alpha = image.getchannel("A") if image.mode == "RGBA" else None
            if alpha and alpha.getextrema()[0] == 255:
                alpha = None
            if len(self._last) == 4:
                del self._last[next(iter(self._last))]
            self._last[bitmap] = self._converted(image.convert("RGB")), alpha
        return self._last[bitmap]

    def _within_limit(self, inks: Inks) -> Inks:
        """Typed inks as they are, unless there is too much: then they give way as in `_limited`."""
        *colours, black = inks
        if sum(inks) * 100 <= self._limit + 0.01:
            return inks
        # Each plate rounds to the nearest of 255 steps, so leave room for three to round up.
        share = max(0, (self._most - 2) / 255 - black) / (sum(colours) or 1)
        return *(ink * share for ink in colours), black

    def _converted(self, image: Image.Image) -> Image.Image:
        inks = Image.new("CMYK", image.size)
        for top in range(0, image.height, _BAND):
            band = image.crop((0, top, image.width, min(top + _BAND, image.height)))
            inks.paste(self._limited(self._to_inks.apply(band)), (0, top))
        return inks

    def _limited(self, inks: Image.Image) -> Image.Image:
        """Black is kept, and the other three give way in proportion."""
        c, m, y, k = inks.split()
        colour = _worked(lambda v: v["max"](v["c"] + v["m"] + v["y"], 1), c=c, m=m, y=y)
        room = _worked(lambda v: v["min"](self._most - v["k"], v["all"]), k=k, all=colour)
        plates = [
            _worked(lambda v: v["ink"] * v["room"] / v["all"], ink=ink, room=room, all=colour)
            for ink in (c, m, y)
        ]
        return Image.merge("CMYK", [*(plate.convert("L") for plate in plates), k])


def _is_neutral(channels: tuple[float, ...]) -> bool:
    """A tint is kept on pale colours, where it shows, but not on what reads as black or grey."""
    return max(channels) - min(channels) <= (_NEUTRAL if max(channels) < 0.55 else 0.01)


def _worked(expression: Any, **images: Any) -> Any:
    return ImageMath.lambda_eval(expression, **images)
