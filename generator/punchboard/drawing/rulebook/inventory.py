"""What is in the box: each board and component, with a picture and a count."""

from punchboard.core.colours import Colour, parse_colour
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.values import as_text
from punchboard.core.wording import listed
from punchboard.drawing.extents import centred_in
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.rulebook.flow import Slice, height_of, stacked, tied
from punchboard.drawing.rulebook.miniatures import Shelf, fan, miniature, spread
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Mark, Shape
from punchboard.model.component import Component
from punchboard.model.rulebook import Part, Run, Runs, slug

_ICONS = {"dice": "die", "d6": "die", "meeple": "pawn", "figure": "pawn", "penny": "coin"}
_ICONS |= {"pennies": "coin", "marker": "circle", "token": "circle", "disc": "circle"}
_ICONS |= {"timer": "hourglass", "pen": "pencil", "tile": "hexagon", "board": "square"}


def inventory_slices(part: Part, theme: Theme, shelf: Shelf, width: float) -> list[Slice]:
    game, em, wanted = theme.studio.game, theme.em, [slug(name) for name in part.names]
    across = 2 if width > 90 else 1
    cell = (width + em * 1.2) / across - em * 1.2
    frame = Box(0, 0, em * 6.6, em * 5.2) if width > 70 else Box(0, 0, em * 5, em * 3.8)
    inner = frame.grown(-em * 0.35)
    entries: list[tuple[list[Mark], Runs, str]] = []
    for key, board in game.boards.items():
        if slug(key) in wanted if wanted else board.printed:
            scene = shelf.board(key)
            entries.append(
                (
                    [miniature(scene, centred_in(scene, inner))],
                    (Run(board.name, True),),
                    theme.words("board"),
                )
            )
    for key, component in game.components.items():
        if component.total and (not wanted or slug(key) in wanted):
            scenes = [piece.front for piece in spread(shelf.pieces(component), 3)]
            art = (
                fan(scenes, inner) if scenes else [emblem(component, theme, inner.grown(-em * 0.7))]
            )
            title: Runs = (
                Run(component.name, True),
                Run(" "),
                Run(f"×\u00a0{component.total:,}", True, link="key:"),
            )
            notes = [shelf.totals(component), component.text or _breakdown(component)]
            notes += [] if component.printed else [f"*({theme.words('not_printed')})*"]
            entries.append((art, title, " ".join(filter(None, notes))))
    cells = []
    for art, title, note in entries:
        room, left = cell - frame.width - em * 0.7, frame.width + em * 0.7
        lines = theme.lines(title, theme.small._replace(size=theme.size * 0.95), room, part.place)
        fine = theme.small._replace(colour=GREY, size=max(theme.size * 0.78, min(6, theme.size)))
        lines += theme.lines(note, fine, room, part.place)[:14] if note else []
        top = max(0, (frame.height - height_of(lines)) / 2)
        marks = (Shape(rectangle(frame, em * 0.5), theme.tint), *art, *stacked(lines, left, top))
        cells.append(Slice(marks, max(frame.height, height_of(lines))))
    rows = [cells[start : start + across] for start in range(0, len(cells), across)]
    return tied([_side_by_side(row, cell + em * 1.2, em * 0.7) for row in rows])


def _side_by_side(cells: list[Slice], pitch: float, gap: float) -> Slice:
    marks = (mark for n, cell in enumerate(cells) for mark in cell.indented(n * pitch).marks)
    return Slice(tuple(marks), max(cell.height for cell in cells), gap)


def _breakdown(component: Component) -> str:
    """`4 red, 4 blue and 2 wild`, for a component with few enough kinds to list."""
    items = [item for item in component.items[:13] if item.copies]
    labels = [component.label(item) for item in items]
    if (
        not 1 < len(component.items) <= 12
        or not component.name_field
        or len(set(labels)) < len(labels)
    ):
        return ""
    if all(item.copies == 1 for item in items):
        text = listed(labels)
    else:
        text = listed(
            f"{item.copies}\u00a0×\u00a0{label}" for item, label in zip(items, labels, strict=True)
        )
    return text if len(text) <= 150 else ""


def emblem(component: Component, theme: Theme, box: Box) -> Mark:
    """An icon for parts that are not printed, from their `icon` field or else their name."""
    album, fields = theme.studio.album, component.items[0].fields
    words = slug(f"{component.id} {component.name}").split("-")[::-1]
    stems = [stem for word in words for stem in (word, word.removesuffix("s"))]
    names = (as_text(fields.get("icon", "")), *(_ICONS.get(stem, stem) for stem in stems), "cube")
    colour: Colour = theme.accent
    if len(component.items) == 1 and (named := fields.get("colour", fields.get("color"))):
        try:
            colour = own if (own := parse_colour(as_text(named))).luminance < 0.7 else colour
        except Fault:
            colour = theme.accent
    return album.icon_at(next(filter(album.has_icon, names)), box, colour)
