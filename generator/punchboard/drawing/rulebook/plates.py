"""The pictures in a rulebook: figures, pieces, boards, and the contents of the box."""

from collections.abc import Callable, Sequence

from punchboard.core.colours import Colour, parse_colour
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Box
from punchboard.core.values import as_text
from punchboard.core.wording import listed
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.rulebook.flow import Slice, height_of, stacked, tied
from punchboard.drawing.rulebook.miniatures import Shelf, fan, fitted, miniature, spread
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Mark, Scene, Shape
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.rulebook import Figure, Part, Run, Runs, slug
from punchboard.model.rulebook_pieces import named_pieces

_ICONS = {"dice": "die", "d6": "die", "meeple": "pawn", "figure": "pawn", "penny": "coin"}
_ICONS |= {"pennies": "coin", "marker": "circle", "token": "circle", "disc": "circle"}
_ICONS |= {"timer": "hourglass", "pen": "pencil", "tile": "hexagon", "board": "square"}


def figure_slices(figure: Figure, theme: Theme, width: float, height: float) -> list[Slice]:
    album = theme.studio.album
    aspect = album.aspect(figure.file, figure.place)
    across = min(width, figure.width or width * (figure.share or 1))
    tallest = height * (0.85 if figure.width or figure.share else 0.45)

    def draw(box: Box) -> list[Mark]:
        return [album.picture(figure.file, figure.place, box, subject="the rulebook")]

    return [_plate(draw, min(across / aspect, tallest), figure.caption, theme, width, figure.place)]


def _plate(
    draw: Callable[[Box], list[Mark]],
    height: float,
    caption: Runs | str,
    theme: Theme,
    width: float,
    place: Place,
) -> Slice:
    style = theme.small._replace(italic=True, colour=GREY, align="center")
    lines = theme.lines(caption, style, width, place) if caption else []
    below = height_of(lines) + theme.em * 0.5 if lines else 0.0

    def sized(whole: float) -> Slice:
        box = Box(0, 0, width, max(whole - below, 1))
        marks = (*draw(box), *stacked(lines, 0, box.height + theme.em * 0.5))
        return Slice(marks, box.height + below, resized=sized)

    return sized(height + below)


def named_scenes(
    game: Game, shelf: Shelf, names: Sequence[str], most: int
) -> list[tuple[Scene, str]]:
    """The fronts that `names` ask for, with their labels. A component gives `most` of its own."""
    found = []
    for name in names:
        if named := named_pieces(game, name):
            component, item = named[0]
            pieces = shelf.pieces(component)
            if len(named) == 1:
                pieces = [piece for piece in pieces if piece.item == item]
            found += [(p.front, component.label(p.item)) for p in spread(pieces, most)]
    return found


def pictured_part(
    part: Part, theme: Theme, shelf: Shelf, width: float, height: float
) -> list[Slice]:
    game, wanted = theme.studio.game, [slug(name) for name in part.names]
    if part.kind == "components":
        return _contents(part, theme, shelf, width)
    if part.kind == "card":
        names = part.names or [key for key, c in game.components.items() if c.printed][:1]
        return _gallery(named_scenes(game, shelf, names, 4), theme, width, part.place)
    if part.kind == "board":
        boards = [b for b in game.boards.values() if not wanted or slug(b.id) in wanted]
        scenes = [(shelf.board(board.id), board.name) for board in boards]
    else:
        counts = {str(count): count for count in game.about.player_counts}
        players = counts.get("".join(part.names), game.players)
        dealt = shelf.diagram(players)
        caption = theme.words("dealt", counts=str(players))
        scenes = [(scene, caption if scene is dealt[-1] else "") for scene in dealt]
    slices = []
    for scene, caption in scenes:

        def draw(box: Box, scene: Scene = scene) -> list[Mark]:
            return [scene.bled(scene.cut or rectangle(scene.box, 2), fitted(scene, box))]

        tall = min(scene.height, width * scene.height / scene.width, 0.55 * height)
        slices.append(_plate(draw, tall, caption, theme, width, part.place)._replace(gap=theme.em))
    if part.kind == "diagram" and len(slices) > 1 and slices[-1].height < 0.4 * height:
        # A small last picture would look lost on a page of its own.
        slices[-2] = slices[-2]._replace(keep=True)
    return slices


def _gallery(
    shown: list[tuple[Scene, str]], theme: Theme, width: float, place: Place
) -> list[Slice]:
    gap, style = theme.em, theme.small._replace(colour=GREY, align="center", italic=True)
    rows = -(-len(shown) // max(3, int(width // 28)))
    across = -(-len(shown) // max(rows, 1))

    def sized(row: list[tuple[Scene, str]], most: float) -> Slice:
        widest = max(scene.width for scene, _ in row)
        cell = min((width + gap) / across - gap, max(min(widest * 0.7, 70), 24))
        labels = [theme.lines(label, style, cell, place)[:2] for _, label in row]
        below = max(map(height_of, labels)) + 1
        tall = min(most - below, max(min(cell / s.width, 1) * s.height for s, _ in row))
        marks: list[Mark] = []
        for index, (scene, _) in enumerate(row):
            x = (width - len(row) * (cell + gap) + gap) / 2 + index * (cell + gap)
            marks.append(miniature(scene, fitted(scene, Box(x, 0, cell, tall))))
            marks += stacked(labels[index], x, tall + 1)
        return Slice(tuple(marks), tall + below, gap, resized=lambda less: sized(row, less))

    return [sized(shown[n : n + across], width * 0.6) for n in range(0, len(shown), across or 1)]


def breakdown(component: Component) -> str:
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


def _contents(part: Part, theme: Theme, shelf: Shelf, width: float) -> list[Slice]:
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
                    [miniature(scene, fitted(scene, inner))],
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
            notes = [shelf.totals(component), component.text or breakdown(component)]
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
