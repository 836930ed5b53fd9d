"""Cuts a font down to the glyphs that a file uses, as TrueType."""

from collections.abc import Sequence
from io import BytesIO

import uharfbuzz as hb

from punchboard.drawing.text.font import EM, Font

_UNNEEDED = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"SVG ")
# Traced glyphs get a finer grid than they are measured on, so that large type stays smooth.
_GRID = 4


def font_program(font: Font, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    """The font file, and each glyph's id within it."""
    is_truetype = len(font.face.reference_table("glyf")) > 0
    if is_truetype and not font.synthetic and (cut := _subset(font, glyphs)):
        return cut
    return _traced(font, glyphs)


def _subset(font: Font, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]] | None:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNNEEDED})
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.SET_OVERLAPS_FLAG
    for axis, value in font.axes.items():
        wanted.pin_axis_location(font.face, axis, value)
    try:
        plan = hb.SubsetPlan(font.face, wanted)
        data = plan.execute().blob.data
    except (RuntimeError, MemoryError):
        return None
    ids = dict(plan.old_to_new_glyph_mapping.items())
    return (data, ids) if data and all(glyph in ids for glyph in glyphs) else None


def _traced(font: Font, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    """A new font drawn from the outlines: for CFF fonts, and for faked bold and italic."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    reach = max((abs(n) for g in glyphs for _, at in font.outline(g) for n in at), default=0)
    grid = _GRID if reach * _GRID < 16_000 else 1
    drawn = {".notdef": TTGlyphPen(None).glyph()}
    advances = {".notdef": 0}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        if reach < 16_000:
            font.draw(glyph, TransformPen(Cu2QuPen(pen, 1.0), (grid, 0, 0, grid, 0, 0)))
        drawn[f"g{glyph}"] = pen.glyph()
        advances[f"g{glyph}"] = min(max(font.advance(glyph) * grid, 0), 0x7FFF)
    builder = FontBuilder(EM * grid, isTTF=True)
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics({n: (advances[n], g.xMin) for n, g in drawn.items()})
    builder.setupHorizontalHeader(ascent=900 * grid, descent=-250 * grid)
    builder.setupNameTable({"psName": font.name})
    builder.setupPost(keepGlyphNames=False)
    data = BytesIO()
    builder.save(data)
    return data.getvalue(), {glyph: index for index, glyph in enumerate(glyphs, 1)}
