"""Typesetters and small font files, for the tests of text and of the writers."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from punchboard.core.findings import Findings, Place
from punchboard.core.folder import Asset, Folder
from punchboard.drawing.pictures.album import Album
from punchboard.drawing.scene import Scene
from punchboard.drawing.text.runs import GlyphRun
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.model.game import FontFamily
from punchboard.press.document import Document, page_of
from punchboard.writers.pdf.document import write_pdf


def typesetter_in(folder, **fonts):
    """A typesetter with these font files as the game's own, and its findings."""
    findings = Findings()
    families = {
        name: FontFamily(Asset(path, path.name), Place("game.yaml", 4))
        for name, path in fonts.items()
    }
    return Typesetter(families, Album(Folder(folder), {}, findings), findings), findings


def runs_in(marks):
    return [mark for mark in marks if isinstance(mark, GlyphRun)]


def texts_in(marks):
    return [run.text for run in runs_in(marks)]


def saved_pdf(path, marks, size=(80, 40)):
    with path.open("wb") as stream:
        write_pdf(Document("Test", [page_of(Scene(*size, tuple(marks)))]), stream)
    return path


def block_font(path, characters):
    """An OpenType font with CFF outlines, in which each character is a block 800 by 700."""
    names = {ord(character): f"u{ord(character):X}" for character in characters}
    order = [".notdef", *names.values()]
    strings = {}
    for name in order:
        pen = T2CharStringPen(1000, None)
        pen.moveTo((100, 0))
        for corner in ((900, 0), (900, 700), (100, 700)):
            pen.lineTo(corner)
        pen.closePath()
        strings[name] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupCFF("Blocks", {}, strings, {})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return path


def ink_box(image, dpi):
    """The left, top, right and bottom of what is dark, in millimetres."""
    dark = image.convert("L").point(lambda level: 255 * (level < 128))
    return [side * 25.4 / dpi for side in dark.getbbox()]
