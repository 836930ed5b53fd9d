"""Lays each example's rulebook, board and pieces out on a table, and writes the gallery page."""

import sys
from itertools import zip_longest
from pathlib import Path

from PIL import Image, ImageFilter

from punchboard.api.job import Job
from punchboard.api.load import load
from punchboard.api.rulebook import rulebook_pages
from punchboard.api.starters import example_names
from punchboard.core.bundled import bundled
from punchboard.core.colours import WHITE, parse_colour
from punchboard.core.findings import Findings
from punchboard.core.wording import spans
from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.rulebook.miniatures import spread
from punchboard.drawing.scene import Scene
from punchboard.press.document import Page
from punchboard.writers.raster import render

DOCS = Path(__file__).parents[1] / "docs"
WIDTH, HEIGHT, GAP = 1400, 480, 20
INTRODUCTION = """# Gallery

Each of these games is a folder in [`components/`](../components). Copy one with
`punchboard new my-game --example ID`. Their rules, card text and art were written for this project
from the designers' notes, and whatever the notes left open is marked `assumed`. They have been
checked and dealt, but not playtested. A reference or variant for a published game needs that game.

In five games the notes contradict their own numbers. The examples are repaired, and
`punchboard check --variant as-written` shows the fault.
"""


def pictured(scene: Scene, height: float) -> Image.Image:
    page = Page(scene.width, scene.height, scene.cut_out(scene.outline))
    size = round(height * scene.width / scene.height), round(height)
    large = render(page, 2 * 25.4 * height / scene.height, transparent=True)
    return large.resize(size, Image.Resampling.LANCZOS)


def lay(table: Image.Image, picture: Image.Image, x: int, y: int) -> None:
    shadow = Image.new("L", table.size)
    shadow.paste(picture.getchannel("A").point(lambda alpha: alpha // 3), (x + 2, y + 4))
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(4)))
    table.paste(picture, (x, y), picture)


def samples(job: Job) -> list[Scene]:
    """Fronts from each component in turn, largest kinds of card first."""
    flat = [p for p in job.pieces.values() if p and p[0].component.kind not in ("box", "dice")]
    flat.sort(key=lambda pieces: pieces[0].component.kind != "cards")
    rounds = zip_longest(*(spread(pieces, 6) for pieces in flat))
    return list(dict.fromkeys(piece.front for each in rounds for piece in each if piece))


def table_of(job: Job) -> Image.Image:
    ground = parse_colour(job.game.about.colour).mixed(WHITE, 0.86).hex
    table, tall = Image.new("RGB", (WIDTH, HEIGHT), ground), HEIGHT - 2 * GAP
    pages = [Scene(*page[:3]) for page in rulebook_pages(job).pages]
    boards = [draw_board(job.studio, board) for board in job.game.boards.values() if board.printed]
    large = max(boards, key=lambda scene: min(scene[:2]), default=pages[1])
    left = GAP
    for scene in (pages[0], large):
        picture = pictured(scene, min(tall, 0.42 * WIDTH * scene.height / scene.width))
        lay(table, picture, left, (HEIGHT - picture.height) // 2)
        left += picture.width + GAP
    row, ends = (tall - GAP) // 2, [left, left]
    for scene in samples(job) or pages[2:]:
        picture = pictured(scene, min(row, 3.4 * scene.height))
        shelf = ends.index(min(ends))
        if ends[shelf] + picture.width + GAP <= WIDTH:
            lay(
                table, picture, ends[shelf], GAP + shelf * (row + GAP) + (row - picture.height) // 2
            )
            ends[shelf] += picture.width + GAP
    return table.crop((0, 0, max(ends), HEIGHT))


def entry(name: str, redraw: bool) -> str:
    folder = bundled("components", name)
    job = Job(load(folder), Findings())
    if redraw:
        table_of(job).save(DOCS / "gallery" / f"{name}.webp", quality=82)
    about = job.game.about
    shows = (folder / "game.yaml").read_text(encoding="utf-8").split("\n")[0]
    credit = f" · by {about.designer}" if about.designer else ""
    return (
        f"\n## {about.name}\n\n[`{name}`](../components/{name}) · "
        f"{spans(about.player_counts)} players{credit}\n\n{shows.removeprefix('# ')}\n\n"
        f"![{about.name}: rulebook and pieces](gallery/{name}.webp)\n"
    )


if __name__ == "__main__":
    (DOCS / "gallery").mkdir(exist_ok=True)
    entries = (entry(name, name in (sys.argv[1:] or [name])) for name in example_names())
    (DOCS / "gallery.md").write_text(INTRODUCTION + "".join(entries), encoding="utf-8")
