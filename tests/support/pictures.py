"""Places a picture file on a page, as a layout would."""

import io

from PIL import Image

from punchboard.core.findings import Findings, Place
from punchboard.core.folder import Folder
from punchboard.core.geometry import Box
from punchboard.drawing.pictures.album import Album
from punchboard.press.document import Page
from punchboard.writers.raster import render

ROW = Place("cards.csv", 2)
INCH_SQUARE = Box(0.0, 0.0, 25.4, 25.4)


def album_of(tmp_path, **files):
    """An album over a game's folder, and its findings. `a_png=…` is the file `a.png`."""
    folder = tmp_path / "game"
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        data = content.encode() if isinstance(content, str) else content
        (folder / ".".join(name.rsplit("_", 1))).write_bytes(data)
    findings = Findings()
    return Album(Folder(folder), {}, findings), findings


def printed(mark, dpi=100):
    """An inch square of paper with the mark on it, through the PDF writer and PDFium."""
    return render(Page(25.4, 25.4, (mark,)), dpi).convert("RGB")


def saved(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def halves(mode, left, right, size=(200, 200)):
    image = Image.new(mode, size, left)
    image.paste(Image.new(mode, size, right), (size[0] // 2, 0))
    return image


def svg(body, keys='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {keys}>{body}</svg>"
