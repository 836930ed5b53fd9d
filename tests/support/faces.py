"""Builds a game's faces as files, and reads them back as a player would see them."""

import io
import textwrap
from contextlib import closing
from typing import NamedTuple

import pypdfium2

from punchboard.core.findings import Findings
from punchboard.drawing.faces.flat import draw_flat
from punchboard.drawing.studio import Studio
from punchboard.press.document import Document, page_of
from punchboard.reading.design import open_design
from punchboard.writers.pdf.document import write_pdf
from support.games import make_game
from support.pdfs import MM

BLEED = 3.0
PIXELS = 10  # to the millimetre


class Letter(NamedTuple):
    """A printed character and the box of its ink, in millimetres from the trimmed top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


class Printed:
    """One face, written to a PDF with its bleed and opened with PDFium."""

    def __init__(self, scene):
        stream = io.BytesIO()
        write_pdf(Document("Faces", [page_of(scene, BLEED)]), stream)
        self._bytes = stream.getvalue()
        self.letters = []
        with closing(pypdfium2.PdfDocument(self._bytes)) as pdf:
            text = pdf[0].get_textpage()
            self.text = " ".join(text.get_text_range().split())
            for index in range(text.count_chars()):
                if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).strip():
                    left, low, right, high = (n * MM - BLEED for n in text.get_charbox(index))
                    matrix = pypdfium2.raw.FS_MATRIX()
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
                    size *= abs(complex(matrix.a, matrix.b))
                    top, bottom = scene.height - high, scene.height - low
                    self.letters.append(Letter(letter, left, top, right, bottom, round(size, 2)))

    def image(self):
        with closing(pypdfium2.PdfDocument(self._bytes)) as pdf:
            return pdf[0].render(scale=PIXELS * MM).to_pil().convert("RGB")

    def colours(self, *points):
        image = self.image()
        return [image.getpixel(((x + BLEED) * PIXELS, (y + BLEED) * PIXELS)) for x, y in points]

    def find(self, word):
        """The first letter of `word`."""
        return self.letters["".join(letter.text for letter in self.letters).index(word)]


class Drawn(NamedTuple):
    pieces: list
    findings: list

    @property
    def faults(self):
        return [finding for finding in self.findings if finding.severity != "note"]

    def front(self, index=0):
        return Printed(self.pieces[index].front)


def draw_game(path):
    findings = Findings()
    game = open_design(path, findings).game(findings)
    studio = Studio(game, findings)
    pieces = [piece for each in game.components.values() for piece in draw_flat(studio, each)]
    return Drawn(pieces, list(findings))


def draw_layout(tmp_path, layout, items="[{name: One}]", keys="size: 60x80", **files):
    """Draw `items` with a layout called `face`. The layout's first line is line 6."""
    body = textwrap.indent(textwrap.dedent(layout).strip("\n"), "    ")
    deck = f"  deck: {{front: face, {keys}, {items if items[0] != '[' else 'items: ' + items}}}"
    manifest = f"name: Trial\ncomponents:\n{deck}\nlayouts:\n  face:\n{body}\n"
    manifest += "boards: {bay: {rows: 2, columns: 2}}\n"
    return draw_game(make_game(tmp_path, manifest, **files))
