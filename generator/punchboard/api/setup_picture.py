"""Writes the picture of a setup, dealt or judged, as one SVG or as PDF pages."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.api.output import pdf_file, replace_file
from punchboard.api.print_settings import print_settings
from punchboard.drawing.deal_pages import Passage, setup_pages
from punchboard.drawing.scene import Scene
from punchboard.drawing.studio import Studio
from punchboard.press.document import Document, Page


def write_picture(
    path: Path,
    studio: Studio,
    title: Passage,
    boards: Sequence[Scene],
    passages: Sequence[Passage],
    paper: str,
) -> None:
    as_svg = path.suffix.lower() == ".svg"
    sheet = print_settings(paper=paper).paper
    scenes = setup_pages(studio, title, boards, passages, sheet, as_svg)
    if as_svg:
        from punchboard.writers.svg import write_svg

        replace_file(path, lambda stream: write_svg(scenes[0], stream, title.heading))
    else:
        pages = [Page(scene.width, scene.height, scene.marks) for scene in scenes]
        replace_file(path, pdf_file(path.name, Document(title.heading, pages)).write)
