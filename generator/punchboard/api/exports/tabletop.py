"""Tabletop Simulator's files: deck sheets, tile pictures, and the saved object that uses them."""

import math
from urllib.parse import quote

from punchboard.api.exports.images import png_writes
from punchboard.api.exports.order import Order
from punchboard.api.output import OutputFile, json_file
from punchboard.core.filenames import file_stem
from punchboard.core.geometry import moved, turned
from punchboard.core.lengths import INCH
from punchboard.core.wording import counted
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Scene
from punchboard.press.document import Page
from punchboard.press.shop.article import Article, PieceDesign
from punchboard.writers.png import Raster
from punchboard.writers.tabletop import Card, DeckSheet, State, bag, deck, saved_object, tile


def files(order: Order) -> list[OutputFile]:
    table, name = _Table(order), order.job.game.about.name
    objects = []
    for article, stem in zip(order.articles, order.stems()[1], strict=True):
        if article.designs[0].front.folds:
            hint = "the game has dice and boxes of its own, under Objects"
            order.leave_out(article, "it is folded from paper", hint)
        elif article.kind in ("cards", "money"):
            objects.append((table.deck(article, stem), article.size))
        else:
            state = table.tiles(article, stem)
            objects.append((state, article.size if article.total == 1 else (0.0, 0.0)))
    if not objects:
        return []
    if not order.profile.url:
        message = "the saved object has the pictures' names, but not where they are"
        hint = "add --url local to play on this computer, or --url and the web folder they go in"
        order.job.findings.note("no-url", message, hint=hint)
    writes = png_writes(list(table.images.values()), order)
    saved = saved_object(name, objects)
    return [
        *(OutputFile(image, write) for image, write in zip(table.images, writes, strict=True)),
        json_file(f"{file_stem(name)}.json", saved, f"{counted(len(objects), 'object')} to load"),
    ]


class _Table:
    """Gathers the pictures that the objects name."""

    def __init__(self, order: Order) -> None:
        self._profile = order.profile
        self._sheets = 0
        self.images: dict[str, Raster] = {}

    def deck(self, article: Article, stem: str) -> State:
        most = math.prod(self._profile.grid)
        cards: list[Card] = []
        for number, start in enumerate(range(0, len(article.designs), most), 1):
            designs = article.designs[start : start + most]
            sheet = self._sheet(article, designs, stem, number)
            for cell, design in enumerate(designs):
                cards += [Card(design.label, sheet, cell)] * design.copies
        return deck(article.name, cards, article.size, article.shape)

    def tiles(self, article: Article, stem: str) -> State:
        """One tile, or a bag of them. A one-sided tile is blank beneath, as the real one is."""
        addresses: dict[Scene, str] = {}
        states, board = [], article.kind == "board"
        for number, design in enumerate(article.designs, 1):
            name = f"{stem}/{number:03}-{file_stem(design.label)}"
            sides = []
            for side, ending, turn in (
                (design.front, "", 90),
                (design.back_or_blank, "-back", -90),
            ):
                face = _on_tile(side, article.shape, turn)
                if face not in addresses:
                    small = not design.back and side is not design.front
                    addresses[face] = self._image(f"{name}{ending}.png", [face], (1, 1), small)
                sides.append(addresses[face])
            state = tile(design.label, sides[0], sides[1], face.height, article.shape, board)
            states += [state] * design.copies
        return states[0] if len(states) == 1 else bag(article.name, states)

    def _sheet(
        self, article: Article, designs: tuple[PieceDesign, ...], stem: str, number: int
    ) -> DeckSheet:
        (width, height), (across, down) = article.size, self._profile.grid
        grids = [(c, max(2, math.ceil(len(designs) / c))) for c in range(2, across + 1)]
        grid = min(
            (grid for grid in grids if grid[1] <= down),
            key=lambda grid: (max(grid[0] * width, grid[1] * height), math.prod(grid)),
        )
        face = self._image(f"{stem}/faces-{number}.png", [d.front for d in designs], grid)
        backs = [design.back_or_blank for design in designs]
        unique = article.two_sided and not article.shared_back
        if unique:
            back = self._image(f"{stem}/backs-{number}.png", backs, grid)
        else:
            back = self._image(f"{stem}/back.png", backs[:1], (1, 1))
        self._sheets += 1
        return DeckSheet(self._sheets, face, back, grid, unique)

    def _image(
        self, name: str, faces: list[Scene], grid: tuple[int, int], small: bool = False
    ) -> str:
        """The address of a picture of these faces, each a whole number of pixels in size."""
        profile, (width, height) = self._profile, faces[0][:2]
        size = width * grid[0], height * grid[1]
        scale = min(profile.dpi / INCH, (256 if small else profile.max_pixels) / max(size))
        cell = (max(1, int(side * scale + 1e-6)) for side in (width, height))
        across, down = (side * count for side, count in zip(cell, grid, strict=True))
        marks = tuple(
            face.bled(rectangle(face.box), moved(n % grid[0] * width, n // grid[0] * height))
            for n, face in enumerate(faces)
        )
        self.images[name] = Raster(Page(*size, marks), (across, down), round(scale * INCH))
        if profile.url.startswith(("http://", "https://")):
            name = quote(name)
        return f"{profile.url.removesuffix('/')}/{name}" if profile.url else name


def _on_tile(face: Scene, shape: str, turn: int) -> Scene:
    """A hex tile is cut from a square picture, with its points to the left and right."""
    if shape not in ("hex", "hex-flat"):
        return face
    side = max(face.width, face.height)
    placing = moved(-face.width / 2, -face.height / 2).then(turned(turn * (shape == "hex")))
    art = face.bled(rectangle(face.box.grown(side)), placing.then(moved(side / 2, side / 2)))
    return Scene(side, side, (art,))
