"""The pictures in a rulebook: figures, pieces, boards and the setup."""

from collections.abc import Callable, Sequence

from punchboard.core.findings import Place
from punchboard.core.geometry import Box
from punchboard.drawing.extents import centred_in
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.rulebook.flow import Slice, height_of, stacked
from punchboard.drawing.rulebook.inventory import inventory_slices
from punchboard.drawing.rulebook.miniatures import Shelf, miniature, spread
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Mark, Scene
from punchboard.model.game import Game
from punchboard.model.rulebook import Figure, Part, Runs, slug
from punchboard.model.rulebook_pieces import named_pieces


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
        return inventory_slices(part, theme, shelf, width)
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
            return [scene.bled(scene.cut or rectangle(scene.box, 2), centred_in(scene, box))]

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
            marks.append(miniature(scene, centred_in(scene, Box(x, 0, cell, tall))))
            marks += stacked(labels[index], x, tall + 1)
        return Slice(tuple(marks), tall + below, gap, resized=lambda less: sized(row, less))

    return [sized(shown[n : n + across], width * 0.6) for n in range(0, len(shown), across or 1)]
