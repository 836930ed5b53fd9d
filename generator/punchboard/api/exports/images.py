"""A PNG or an SVG for each distinct face, with a list of what to print how often."""

import shutil
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from punchboard.api.exports.order import Order
from punchboard.api.output import OutputFile, Write
from punchboard.core.colours import WHITE
from punchboard.core.csv_file import csv_text
from punchboard.core.filenames import file_stem
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box, moved
from punchboard.core.lengths import INCH
from punchboard.core.limits import PIXELS
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Scene
from punchboard.model.profile import Profile
from punchboard.press.document import Page
from punchboard.press.shop.article import Article
from punchboard.press.shop.bleed import extended
from punchboard.writers.png import Raster, write_pngs


class _Entry(NamedTuple):
    label: str
    copies: int
    front: str
    back: str


def files(order: Order) -> list[OutputFile]:
    profile = order.profile
    faces: dict[str, tuple[Article, Scene, str]] = {}
    rows = [("component", "name", "copies", "front", "back", "size")]
    for article, stem in zip(order.articles, order.stems()[1], strict=True):
        for label, copies, front, back in _entries(article, stem, profile, faces):
            rows.append((article.id, label, str(copies), front, back, article.product))
    if profile.makes == "svg":
        writes: list[Write] = [partial(_write_svg, *face, profile) for face in faces.values()]
    else:
        rasters = [_raster(article, scene, profile) for article, scene, _ in faces.values()]
        writes = png_writes(rasters, order)
    listing = csv_text(rows, "\r\n").encode("utf-8-sig", "replace")
    return [
        *(OutputFile(name, write) for name, write in zip(faces, writes, strict=True)),
        OutputFile("contents.csv", lambda stream: stream.write(listing), what="Copies and backs"),
    ]


def png_writes(rasters: Sequence[Raster], order: Order) -> list[Write]:
    """All are rendered together when the first is written, and equal ones just once."""
    numbers: dict[Raster, int] = {}
    wanted = [numbers.setdefault(raster, len(numbers)) for raster in rasters]

    @cache
    def rendered() -> list[Path]:
        progress = partial(order.job.progress, "Rendering images")
        return write_pngs(list(numbers), order.scratch, progress)

    def write(number: int, stream: BinaryIO) -> None:
        with rendered()[number].open("rb") as source:
            shutil.copyfileobj(source, stream)

    return [partial(write, number) for number in wanted]


def _entries(
    article: Article, folder: str, profile: Profile, faces: dict[str, tuple[Article, Scene, str]]
) -> Iterator[_Entry]:
    """Names each face of the article, and adds it to `faces`."""
    taken: set[str] = set()

    def named(pattern: str, scene: Scene, label: str, number: str, copies: int) -> str:
        stem = base = pattern.format(number=number, name=file_stem(label), copies=copies)
        suffix = len(taken)
        while stem.casefold() in taken:
            stem, suffix = f"{base}-{suffix}", suffix + 1
        taken.add(stem.casefold())
        name = f"{folder}/{stem}.{profile.makes}"
        if article.kind == "board":
            name = f"{folder}.{profile.makes}"
        faces[name] = article, scene, label
        return name

    designs = list(article.designs)
    if profile.every_copy:
        designs = [design._replace(copies=1) for design in designs for _ in range(design.copies)]
    needs_back = profile.needs_back and article.kind != "board"
    backs: dict[Scene, str] = {}
    shared = article.shared_back
    if needs_back and not article.two_sided:
        shared = designs[0].back_or_blank
    if shared:
        backs[shared] = named(profile.shared_back_name, shared, "back", "0", 1)
    for count, design in enumerate(designs, 1):
        about = design.label, f"{count:0{max(3, len(str(len(designs))))}}", design.copies
        front = named(profile.front_name, design.front, *about)
        back = design.back_or_blank if needs_back else design.back
        # A vendor pairs a front with its back by name, so there a back is written again.
        if back and not shared and (needs_back or back not in backs):
            backs[back] = named(profile.back_name, back, *about)
        yield _Entry(design.label, design.copies, front, backs[back] if back else "")


def _raster(article: Article, scene: Scene, profile: Profile) -> Raster:
    """The face in the middle of a whole number of pixels, at exactly the profile's resolution."""
    whole, pixel = scene.box.grown(profile.bleed), INCH / profile.dpi
    pixels = max(1, round(whole.width / pixel)), max(1, round(whole.height / pixel))
    if article.product and (fixed := profile.sizes[article.product].pixels):
        pixels = fixed
    if pixels[0] * pixels[1] > PIXELS.most:
        message = f"{article.id} would be {pixels[0]:,} × {pixels[1]:,} pixels, which is too many"
        hint = "use --to svg, or a lower `dpi` in a profile of your own"
        raise Fault("limit", message, article.place, hint, expected=PIXELS.most)
    width, height = pixels[0] * pixel, pixels[1] * pixel
    if not profile.bleed and not article.product:
        width, height = scene.width, scene.height
    area = Box((scene.width - width) / 2, (scene.height - height) / 2, width, height)
    cut = _cut_out(scene, profile)
    art = extended(scene, -min(area.x, area.y), article.kind == "board")
    marks = ((cut or art).bled(rectangle(area.grown(1)), moved(-area.x, -area.y)),)
    return Raster(Page(width, height, marks), pixels, profile.dpi, cut is not None)


def _cut_out(scene: Scene, profile: Profile) -> Scene | None:
    if profile.bleed or not profile.cut_out or not scene.cut:
        return None
    paper = scene._replace(background=scene.background or WHITE)
    return Scene(scene.width, scene.height, (paper.bled(scene.cut),))


def _write_svg(
    article: Article, scene: Scene, title: str, profile: Profile, stream: BinaryIO
) -> None:
    from punchboard.writers.svg import write_svg

    art = _cut_out(scene, profile) or extended(scene, profile.bleed, article.kind == "board")
    write_svg(art, stream, title, profile.bleed)
