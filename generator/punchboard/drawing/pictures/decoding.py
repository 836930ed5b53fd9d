"""Picture files to upright sRGB pixels, as a browser would show them."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal, NamedTuple, TypeAlias

from punchboard.core.findings import Fault, Place
from punchboard.core.limits import PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

Source: TypeAlias = Path | bytes

# Pillow knows many more, but EPS runs Ghostscript, and the rare decoders are the least tested.
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
_OTHER_FORMATS = {
    b"ftyphei": "a HEIC photo",
    b"%PDF": "a PDF",
    b"%!PS": "an EPS file",
    b"8BPS": "a Photoshop file",
    b"gimp xcf": "a GIMP file",
    b"<!DOCTYPE html": "a web page",
    b"git-lfs": "a Git LFS pointer",
}
_ORIENTATION_TAG = 0x0112
# For each EXIF orientation, the value of the `Image.Transpose` that sets it upright.
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}


class Header(NamedTuple):
    """What is known without decoding. `plain_jpeg` is the mode of a JPEG that needs no change."""

    pixels: tuple[int, int]
    orientation: int = 1
    photo: bool = False
    plain_jpeg: Literal["L", "RGB"] | None = None


def read_header(source: Source, name: str) -> Header:
    """Check that the file is a whole picture of a sane size. Raises `Fault`."""
    with _opened(source, name) as image:
        # Pillow turns a TIFF by itself.
        orientation = 1 if image.format == "TIFF" else _orientation(image)
        pixels = (image.height, image.width) if orientation > 4 else image.size
        jpeg = image.format in ("JPEG", "MPO")
        plain = image.format == "JPEG" and orientation == 1 and not _foreign_profile(image)
        if image.format == "PNG":
            image.verify()
        else:
            image.draft(None, (1, 1))
            image.load()
        if jpeg and _runs_dry(image, source, name):
            raise ValueError(name)
        if plain and image.mode in ("L", "RGB") and image.info.get("adobe_transform") != 0:
            return Header(pixels, orientation, True, "L" if image.mode == "L" else "RGB")
        return Header(pixels, orientation, jpeg)


def decode(source: Source, name: str, orientation: int, size: tuple[int, int]) -> "Image":
    """The picture upright at `size`. A large JPEG is never held at its full size."""
    from PIL.Image import Transpose

    stored_size = (size[1], size[0]) if orientation > 4 else size
    with _opened(source, name) as stored:
        drafted = stored.draft(None, stored_size)
        stored.load()
        image = for_print(stored, stored_size, drafted[1] if drafted else None)
        return image.transpose(Transpose(_TURNS[orientation])) if orientation > 1 else image


def for_print(
    image: "Image", size: tuple[int, int], area: tuple[float, float, float, float] | None = None
) -> "Image":
    """A copy of `image` (or of an `area` of it) at `size`, in sRGB, as L, RGB or RGBA."""
    from PIL.Image import Resampling

    profile = _foreign_profile(image)
    grey = image.mode[0] in "1LIF" and image.mode != "LAB"
    if image.mode.startswith("I"):
        image = _eight_bit(image)
    mode = "RGBA" if image.has_transparency_data else "L" if grey else "RGB"
    if image.mode not in (mode, "CMYK"):
        image = image.convert(mode)
    image = image.resize(size, Resampling.LANCZOS, area, reducing_gap=3.0)
    alpha = image.getchannel("A") if mode == "RGBA" else None
    if profile:
        image = _in_srgb(image.convert("L") if grey else image, profile)
    image = image.convert("L" if mode == "L" else "RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    image.info = {}
    return image


def file_bytes(source: Source, name: str) -> bytes:
    try:
        return source if isinstance(source, bytes) else source.read_bytes()
    except OSError as error:
        raise unreadable(name, error) from None


def unreadable(name: str, error: OSError) -> Fault:
    message = f"'{name}' cannot be read: {error.strerror}"
    return Fault("bad-picture", message, hint="name a picture file that you can open")


def _stream(source: Source) -> BinaryIO:
    return io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")


@contextmanager
def _opened(source: Source, name: str) -> Iterator["ImageFile"]:
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with _stream(source) as stream, Image.open(stream, formats=_FORMATS) as image:
                PIXELS.hold(image.width * image.height, Place(name))
                yield image
    except Image.DecompressionBombError:
        raise PIXELS.fault(Place(name)) from None
    except UnidentifiedImageError:
        with _stream(source) as stream:
            start = stream.read(200)
        kind = next((kind for sign, kind in _OTHER_FORMATS.items() if sign in start), None)
        message = f"'{name}' is {kind or 'not a picture'}" if start else f"'{name}' is empty"
        raise Fault("bad-picture", message, hint="save it as PNG, JPEG or SVG") from None
    except Fault:
        raise
    except Exception as error:  # Pillow's decoders report damage with errors of many types.
        if isinstance(error, OSError) and error.strerror:
            raise unreadable(name, error) from None
        message = f"'{name}' is damaged or cut short"
        raise Fault("bad-picture", message, hint="save or download it again") from None


def _orientation(image: "Image") -> int:
    """1 to 8. Browsers show a picture with damaged EXIF data as it is stored."""
    if "exif" in image.info:
        from PIL.Image import Exif

        with suppress(Exception):
            exif = Exif()
            exif.load(image.info["exif"])
            if exif.get(_ORIENTATION_TAG) in _TURNS:
                return int(exif[_ORIENTATION_TAG])
    return 1


def _runs_dry(image: "Image", source: Source, name: str) -> bool:
    """Whether a decoded JPEG's data ended before its last pixel.

    The decoder fills the rest with mid-grey and says nothing. A picture that is truly grey there
    stays the same when more data follows.
    """
    corner = image.width - 1, image.height - 1
    if image.getpixel(corner) not in (128, (128,) * 3, (127,) * 4):
        return False
    data, end, _ = file_bytes(source, name).rpartition(b"\xff\xd9")
    with _opened(data + b"\x55" * 4096 + end, name) as padded:
        padded.draft(None, (1, 1))
        return padded.tobytes() != image.tobytes()


def _foreign_profile(image: "Image") -> bytes | None:
    """The picture's colour profile, unless it is sRGB."""
    profile: bytes | None = image.info.get("icc_profile")
    if not profile or b"sRGB" in profile[:1000].replace(b"\0", b""):
        return None
    return profile


def _in_srgb(image: "Image", profile: bytes) -> "Image":
    from PIL import ImageCms

    try:
        own, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, own, srgb, outputMode="RGB") or image
    except (ImageCms.PyCMSError, OSError):
        return image  # A damaged or mismatched profile is ignored, as in a browser.


def _eight_bit(image: "Image") -> "Image":
    """16-bit grey as 8-bit. Pillow's own conversion clips it to white."""
    wide = image.convert("I")
    clear = wide.info.pop("transparency", None)
    narrow = wide.point(lambda level: level / 257 + 0.5).convert("L")
    if isinstance(clear, int):
        narrow.putalpha(wide.point([0 if level == clear else 255 for level in range(65536)], "L"))
    return narrow
