"""Draws what surrounds the spaces: the ground, frame, title, key and notes."""

from punchboard.core.colours import readable_on
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Box, regular_polygon, turned
from punchboard.drawing.boards.labels import icon_marks
from punchboard.drawing.boards.links import link_icon, link_kinds, pen_for, stroke_route
from punchboard.drawing.boards.routes import Route
from punchboard.drawing.boards.theme import Theme
from punchboard.drawing.outlines import polygon, polyline, rectangle
from punchboard.drawing.scene import Gradient, Group, Mark, Paint, Shape, Stroke
from punchboard.drawing.studio import titles_are_bold
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.drawing.text.typesetter import Fitted
from punchboard.model.board_look import KeyEntry, Named, Note


def ground_paint(theme: Theme) -> Paint:
    colours = theme.look.background
    if len(colours) < 2:
        return theme.ground
    stops = tuple((at / (len(colours) - 1), colour) for at, colour in enumerate(colours))
    return Gradient("linear", (0, 0), (0, theme.board.size[1]), stops)


def draw_picture(theme: Theme) -> list[Mark]:
    if not (picture := theme.look.picture):
        return []
    try:
        whole = Box(0, 0, *theme.board.size)
        return [theme.studio.album.picture(*picture, whole, "cover", theme.board.id)]
    except Fault as fault:
        theme.studio.findings.add(fault.at(picture.place).finding)
        return []


def draw_decoration(theme: Theme, layout: Named | None) -> list[Mark]:
    if layout is None:
        return []
    from punchboard.drawing.faces.face import draw_face

    board = theme.board
    try:
        fields = {"name": board.name}
        face = draw_face(
            theme.studio, layout.name, fields, board.size, "rect", layout.place, board.id
        )
    except Fault as fault:
        theme.studio.findings.add(fault.at(layout.place).finding)
        return []
    if layout is theme.look.over or face.background is None:
        return list(face.marks)
    return [Shape(rectangle(face.box.grown(25)), face.background), *face.marks]


def draw_frame(theme: Theme) -> list[Mark]:
    if not theme.look.frame:
        return []
    unit, whole = theme.unit, Box(0, 0, *theme.board.size)
    inner = whole.grown(-4.4 * unit)
    thin = Stroke(theme.accent.mixed(theme.ground, 0.35), 0.3 * unit)
    return [
        Shape(rectangle(whole.grown(-3 * unit), 2.5 * unit), None, Stroke(theme.accent, unit)),
        Shape(rectangle(inner, 1.3 * unit), None, thin),
    ]


def _words(
    theme: Theme, text: str | list[Span], style: TextStyle, box: Box, place: Place, what: str
) -> Fitted:
    subject = f"{what} of {theme.board.id}"
    fitted = theme.studio.typesetter.fit(text, style, box, place, subject)
    if not fitted.fits:
        hint = "shorten it, or give it more room"
        theme.studio.findings.error("text-overflow", f"{subject} does not fit", place, hint)
    return fitted


def draw_title(theme: Theme) -> list[Mark]:
    look, unit, place = theme.look, theme.unit, theme.board.place
    if not (box := look.title_box):
        return []
    line = box._replace(height=12 * unit)
    style = theme.style(27 * unit, theme.accent, bold=titles_are_bold(theme.title_font))
    style = style._replace(font=theme.title_font)
    title = _words(theme, look.title, style, line, place, "the title")
    marks = list(title.marks)
    (x, y), gap = line.centre, title.width / 2 + 5 * unit
    if (reach := min(line.width / 2 - 4 * unit, gap + 45 * unit)) > gap + 8 * unit:
        for way in (-1, 1):
            rule = polyline([(x + way * gap, y), (x + way * reach, y)])
            marks.append(Shape(rule, None, Stroke(theme.accent, 0.35 * unit)))
            stud = regular_polygon((x + way * gap, y), 1.2 * unit, 4)
            marks.append(Shape(polygon(stud), theme.accent))
    if look.subtitle:
        under = Box(box.x, line.bottom - 0.5 * unit, box.width, box.bottom - line.bottom)
        style = theme.style(9.5 * unit, theme.ink)._replace(italic=True)
        marks += _words(theme, look.subtitle, style, under, place, "the text").marks
    return marks


def draw_key(theme: Theme) -> list[Mark]:
    return [mark for entry in theme.look.key for mark in _key_entry(theme, entry)]


def _key_entry(theme: Theme, entry: KeyEntry) -> list[Mark]:
    unit, box = theme.unit, entry.box
    sample = Box(box.x + 5 * unit, box.centre[1], 0, 0).grown(3.7 * unit)
    if entry.sample:
        space = theme.board.spaces[entry.sample]
        plate = Shape(
            rectangle(sample, 1.4 * unit), theme.dress(space).fill, Stroke(theme.lines, 0.3)
        )
        marks = [plate, *icon_marks(theme, space, sample.grown(-1.2 * unit))]
    else:
        kinds, y = link_kinds(theme), sample.centre[1]
        link = kinds[entry.kind]
        pen = pen_for(theme, link, list(kinds))
        # Where spaces touch, a link ends in dots, which need room too.
        reach = unit if theme.apart else -unit / 2
        route = Route.bent((sample.x - reach, y), (sample.right + reach, y), 0)
        marks = stroke_route(theme, route, pen._replace(width=min(pen.width, unit)), link.one_way)
        marks += link_icon(theme, link, sample.centre, pen.colour)
    typesetter = theme.studio.typesetter
    spans = [span._replace(bold=True) for span in typesetter.spans(entry.name)]
    spans += typesetter.spans("\n" + entry.text) if entry.text else ()
    room = Box(box.x + 11 * unit, box.y, box.width - 11.5 * unit, box.height)
    style = theme.style((7.5 if entry.text else 8.5) * unit, theme.ink)._replace(align="left")
    what = f"the key entry '{entry.kind}'"
    return [*marks, *_words(theme, spans, style, room, theme.board.place, what).marks]


def draw_notes(theme: Theme) -> list[Mark]:
    return [_note(theme, note) for note in theme.look.notes]


def _note(theme: Theme, note: Note) -> Mark:
    marks: list[Mark] = []
    room, typesetter = note.box, theme.studio.typesetter
    ink = note.colour or (readable_on(note.fill) if note.fill and note.panel else theme.ink)
    if note.panel:
        outline = rectangle(room, 2 * theme.unit)
        marks.append(Shape(outline, note.fill or theme.blank, Stroke(theme.accent, 0.35)))
        room = room.grown(-min(2.5 * theme.unit, room.height / 6, room.width / 6))
    heading = ink if note.colour or note.fill else theme.accent
    spans = [span._replace(bold=True, colour=heading) for span in typesetter.spans(note.title)]
    spans += typesetter.spans("\n" * bool(note.title) + note.text.strip()) if note.text else ()
    style = theme.style(note.size, ink)._replace(
        align="left" if note.align == "left" else "right" if note.align == "right" else "center",
        valign="top" if note.panel and note.align == "left" else "middle",
        leading=1.25,
    )
    marks += _words(theme, spans, style, room, note.place, "a note").marks
    return Group(tuple(marks), turned(note.rotate, note.box.centre) if note.rotate else None)
