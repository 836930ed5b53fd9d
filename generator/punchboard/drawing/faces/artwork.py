"""The `image`, `icon` and `qr` elements."""

from itertools import groupby

from punchboard.core.colours import WHITE
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.bleed import mirrored
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.shapes import CUT, bled_outline, fitted, outline_of
from punchboard.drawing.outlines import Segment, rectangle
from punchboard.drawing.scene import Group, Mark, Shape

_FIT = amounts.one_of("contain", "cover", "stretch")
_QUIET_MODULES = 4  # the margin that the QR standard asks for
_SMALLEST_MODULE = 0.3


def draw_image(brush: Brush, box: Box) -> tuple[Mark, ...]:
    sitting = brush.sitting
    if not (name := brush.text("image").strip()):
        return ()
    if sitting.trial:
        sitting.troubles += 1  # a trial loads no pictures, so it must not be remembered
        return ()
    fit = brush.get("fit", _FIT, "contain")
    named_at = sitting.file_place(brush.part.settings["image"], brush.turn)
    try:
        picture = sitting.studio.album.picture(name, named_at, box, fit, sitting.subject)
    except Fault as fault:
        raise brush.blame(fault, "image") from None
    turned = brush.get("rotate", amounts.number, 0)
    marks = (picture,) if turned else mirrored(picture, box, sitting.stock.box)
    cut = brush.get("clip", CUT, "rect" if brush.length("radius") else "")
    if not cut:
        return marks
    return (Group(marks, clip=bled_outline(brush, cut, outline_of(brush, cut, box), box)),)


def draw_icon(brush: Brush, box: Box) -> tuple[Mark, ...]:
    name = brush.icon_name("icon")
    return (brush.sitting.studio.album.icon_at(name, fitted(box), brush.ink()),) if name else ()


def draw_qr(brush: Brush, box: Box) -> tuple[Mark, ...]:
    import segno

    if not (text := brush.text("qr")):
        return ()
    try:
        rows = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii()).matrix
    except ValueError:
        message = f"{len(text):,} characters are too many for a QR code"
        raise brush.blame(Fault("limit", message, hint="use a short address"), "qr") from None
    box, across = fitted(box), len(rows) + 2 * _QUIET_MODULES
    module = box.width / across
    if module < _SMALLEST_MODULE:
        hint = f"make its box {across * _SMALLEST_MODULE + 0.5:.0f} mm wide, or shorten the text"
        small = Fault("small-qr", "the QR code is too fine for a phone to read", hint=hint)
        finding = brush.blame(small, "qr").finding
        brush.sitting.studio.findings.add(finding._replace(severity="warning"))
    dark: list[Segment] = []
    for y, row in enumerate(rows, _QUIET_MODULES):
        x = _QUIET_MODULES
        for filled, run in groupby(row):
            long = len(list(run))
            if filled:
                dark += rectangle(
                    Box(box.x + x * module, box.y + y * module, long * module, module)
                )
            x += long
    ground = brush.fill(box, WHITE)
    code = Shape(tuple(dark), brush.ink())
    return (code,) if ground is None else (Shape(rectangle(box), ground), code)
