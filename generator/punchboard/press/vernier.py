"""The calibration sheet: verniers that read a printer's duplex offset, and rulers for its scale."""

from punchboard.core.colours import BLACK, Colour
from punchboard.core.geometry import Box, Point, moved
from punchboard.drawing.outlines import rectangle, ruled
from punchboard.drawing.scene import Group, Mark, Shape, Stroke
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.press.document import Document, Page
from punchboard.press.packing import frames
from punchboard.press.settings import PrintSettings
from punchboard.press.sheets import mirror_of

RULER = 150
LEAST_PAPER = (200.0, 270.0)
READINGS = tuple(step / 4 for step in range(-12, 13))
# More than the whole range of readings, so that only one pair of lines can meet.
_PITCH = 7.0
_LINE = 9.0
_PEN = Stroke(BLACK, 0.25)
_NUMBER = TextStyle(size=7, align="center", valign="middle")
_HEADING = TextStyle(size=10, bold=True, align="center", valign="middle")
_COMMAND = TextStyle(font="mono", size=9, leading=1.4)

Line = tuple[Point, Point]


def calibration_sheet(settings: PrintSettings, typesetter: Typesetter, command: str) -> Document:
    """Back line `r` is moved as `--offset r` moves it, so the pair that meets names the cure."""
    width, height = settings.paper
    mirror = mirror_of(frames(settings.paper)[0], settings.flip)
    front: list[Line] = []
    back: list[Line] = []
    labels: list[Mark] = []
    for reading in READINGS:
        x, y = (side / 2 + reading * 4 * _PITCH for side in settings.paper)
        front += (((x, 24), (x, 24 + _LINE)), ((28, y + 8), (28 + _LINE, y + 8)))
        for line, shift in (
            (((x, 24 + _LINE), (x, 24 + 2 * _LINE)), moved(reading, 0)),
            (((28 + _LINE, y + 8), (28 + 2 * _LINE, y + 8)), moved(0, reading)),
        ):
            behind = mirror.then(shift)
            back.append((behind.apply(line[0]), behind.apply(line[1])))
        style = _NUMBER._replace(bold=reading == int(reading))
        labels += typesetter.label(f"{reading:g}", style, (x, 21.5))
        labels += typesetter.label(f"{reading:g}", style._replace(align="right"), (26.5, y + 8))
    labels += typesetter.label("ACROSS", _HEADING, (width / 2, 15))
    labels += typesetter.label("DOWN", _HEADING, (28, height / 2 - 12 * _PITCH + 2))
    rulers = _rulers(settings.paper, typesetter)
    words = _instructions(settings, typesetter, command)
    pages = [
        Page(width, height, (_drawn(front, _PEN), *labels, *rulers, *words)),
        Page(width, height, (_drawn(back, _PEN._replace(width=0.35)),)),
    ]
    return Document("Printer calibration", pages, settings.flip)


def _drawn(lines: list[Line], pen: Stroke) -> Shape:
    return Shape(ruled(lines), None, pen)


def _rulers(paper: Point, typesetter: Typesetter) -> list[Mark]:
    left, top = (paper[0] - RULER) / 2, (paper[1] - RULER) / 2 + 8
    floor, wall = paper[1] - 18, paper[0] - 15
    lines: list[Line] = [((left, floor), (left + RULER, floor)), ((wall, top), (wall, top + RULER))]
    labels: list[Mark] = []
    for mm in range(RULER + 1):
        tick = 4.0 if mm % 10 == 0 else 2.8 if mm % 5 == 0 else 1.6
        x, y = left + mm, top + mm
        lines += (((x, floor), (x, floor - tick)), ((wall, y), (wall - tick, y)))
        if mm % 10 == 0:
            labels += typesetter.label(str(mm), _NUMBER, (x, floor - 6))
            labels += typesetter.label(str(mm), _NUMBER._replace(align="right"), (wall - 5, y))
    return [_drawn(lines, _PEN._replace(width=0.12)), *labels]


def _instructions(settings: PrintSettings, typesetter: Typesetter, command: str) -> list[Mark]:
    box = Box(58, 68, settings.paper[0] - 58 - 32, 0)
    plain = TextStyle(size=10, leading=1.35)
    steps: list[tuple[str | list[Span], TextStyle]] = [
        ("Line up your printer", plain._replace(size=20, font="display")),
        (
            f"**1. Print** both pages on one sheet of thin {settings.paper_name} paper, at actual "
            f"size, two-sided, flipping on the **{settings.flip} edge**.",
            plain,
        ),
        (
            "**2. Hold it up to a light**, with this side towards you. Lines on the back show "
            "through, beside those on the front.",
            plain,
        ),
        (
            "**3. On each scale, find the one line** that runs straight on into its partner on "
            "the back. Its number is the reading. Keep any minus sign.",
            plain,
        ),
        (
            f"**4. Measure both rulers** from 0 to {RULER} with a real one, the bottom one first. "
            f"If both are {RULER} mm, leave out the part that starts with --rulers.",
            plain,
        ),
        ("**5. Type in what you found:**", plain),
        ([Span(f"{command} --offset ACROSS,DOWN --rulers {RULER},{RULER}")], _COMMAND),
        (
            "Every later build then corrects for this printer. If no line on the back lies "
            "beside a scale, the printer flipped on the other edge.",
            plain,
        ),
    ]
    marks: list[Mark] = []
    y = box.y
    for text, style in steps:
        lines = typesetter.lines(text, style, box.width)
        if style is _COMMAND:
            panel = Box(box.x, y, box.width, sum(line.height for line in lines)).grown(2)
            marks.append(Shape(rectangle(panel, 1.5), Colour(0.94, 0.94, 0.94)))
        for line in lines:
            marks.append(Group(line.marks, moved(box.x, y)))
            y += line.height
        y += 5.5
    return marks
