"""Runs exports, and reads print files back with qpdf, pypdf and Ghostscript."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageMath
from pypdf import PdfReader

from support.games import Result, make_game, run, visible_files
from support.pdfs import MM
from support.programs import tool

# Faces of one flat colour, with a black spot at the top left that shows which way up they are.
FLAT = """
layouts:
  flat: &flat
    background: "{{ colour }}"
    elements: {spot: {shape: rect, box: [4, 4, 4, 4], fill: black}}
  under: {<<: *flat, background: "{{ under }}"}
"""


class Exported(NamedTuple):
    result: Result
    folder: Path

    @property
    def codes(self):
        return [finding["code"] for finding in self.result.json["findings"]]

    def finding(self, code):
        [finding] = self.result.findings(code)
        return finding

    def contents(self):
        return visible_files(self.folder)


def export(tmp_path, manifest, to, *flags, status=0, **files):
    game = make_game(tmp_path, f"name: Trial\n{manifest}", **files)
    result = run("export", game, "--to", to, "-o", tmp_path / "out", "--json", *flags)
    assert result.code == status, result.out
    return Exported(result, tmp_path / "out")


def opened(path):
    with Image.open(path) as image:
        image.load()
        return image


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))[:3]


def boxes(path, page=0):
    """The media, bleed and trim boxes, as left, bottom, right and top in mm."""
    found = PdfReader(path).pages[page]
    names = "/MediaBox", "/BleedBox", "/TrimBox"
    return [[round(float(n) * MM, 2) for n in found[name]] for name in names]


def expanded(path):
    """The whole file with its streams unpacked. qpdf must find no fault in it."""
    tool("qpdf", "--check", path)
    command = ["qpdf", "--qdf", "--object-streams=disable", path, "-"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def plates(path, page=1, dpi=101.6):
    """Each separation by name, where 255 is full ink. The default gives 4 pixels to the mm."""
    folder = path.parent.parent / f"plates-{path.parent.name}-{path.stem}-{page}"
    folder.mkdir(exist_ok=True)
    pages = [f"-dFirstPage={page}", f"-dLastPage={page}"]
    tool("gs", "-q", "-sDEVICE=tiffsep", f"-r{dpi}", *pages, "-o", folder / "p.tif", path)
    return {p.stem[2:-1]: ImageChops.invert(opened(p)) for p in folder.glob("p(*).tif")}


def inks_at(found, x, y):
    """Percentages of C, M, Y and K, at mm from the page's top left."""
    names = "Cyan", "Magenta", "Yellow", "Black"
    return tuple(round(found[name].getpixel((int(x * 4), int(y * 4))) / 2.55) for name in names)


def most_ink(found):
    inks = {name[0]: found[name] for name in ("Cyan", "Magenta", "Yellow", "Black")}
    total = ImageMath.lambda_eval(lambda v: v["C"] + v["M"] + v["Y"] + v["B"], **inks)
    return total.getextrema()[1] / 2.55
