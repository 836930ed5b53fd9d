"""The cover's colour and pattern, as a ground, a titled band and the back cover's frame."""

from punchboard.core.colours import WHITE
from punchboard.core.findings import Place
from punchboard.core.geometry import Box
from punchboard.drawing.outlines import polyline, rectangle
from punchboard.drawing.rulebook.patterns import pattern
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Group, Mark, Shape, Stroke

# Home printers cannot reach the paper's edge, so colour stops short of it on purpose.
BORDER = 6.0


def patterned(theme: Theme, box: Box, focus: tuple[float, float]) -> tuple[Mark, ...]:
    lighter = theme.accent.mixed(WHITE, 0.07)
    return (
        Shape(rectangle(box.grown(1)), theme.accent),
        *pattern(theme.look.pattern, box, focus, lighter),
    )


def banner(theme: Theme, box: Box, title: str, size: float, place: Place, inset: float = 3) -> Mark:
    """A band of the cover's pattern with a title on it."""
    style = theme.title._replace(
        size=size, min_size=5, colour=WHITE, align="center", valign="middle"
    )
    room = Box(
        box.x + inset,
        box.y + inset,
        box.width - 2 * inset,
        box.height - inset - min(inset, 3) + 1.8 * (inset > 4),
    )
    fit = theme.studio.typesetter.fit(title, style, room, place, "the rulebook")
    edge = Shape(rectangle(Box(box.x, box.bottom - 0.6, box.width, 0.6)), theme.second)
    ground = Group(
        patterned(theme, box, box.centre), clip=rectangle(box._replace(height=box.height - 0.4))
    )
    return Group((ground, edge, *fit.marks))


def back_frame(theme: Theme, page: Box, title: str, place: Place) -> tuple[list[Mark], Box]:
    """The back cover's banner and imprint, and the room between them."""
    panel, em = page.grown(-BORDER), theme.em
    top = panel._replace(height=em * 4.6)
    frame = rectangle(panel, 3)
    style = theme.small._replace(colour=GREY, align="center", valign="middle", min_size=5)
    foot = Box(panel.x + 5, panel.bottom - em * 2.8, panel.width - 10, em * 2.8)
    marks: list[Mark] = [
        Shape(frame, stroke=Stroke(theme.line, 0.3)),
        Group((banner(theme, top, title, theme.size * 1.9, place),), clip=frame),
        Shape(polyline(foot.corners[:2]), stroke=Stroke(theme.line, 0.2)),
        *theme.studio.typesetter.fit(theme.words("imprint"), style, foot, place).marks,
    ]
    return marks, Box(
        panel.x + 7, top.bottom + em * 1.5, panel.width - 14, foot.y - top.bottom - em * 2.3
    )
