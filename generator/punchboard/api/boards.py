"""The board files of a kit: each board whole as an SVG, and all of them tiled in one PDF."""

from functools import partial
from typing import BinaryIO

from punchboard.api.job import Job
from punchboard.api.output import OutputFile, pdf_file
from punchboard.core.filenames import Stems
from punchboard.core.wording import counted
from punchboard.drawing.boards.board import draw_board
from punchboard.drawing.scene import Scene
from punchboard.press.document import Document, Page
from punchboard.press.finish import finished
from punchboard.press.poster import poster_pages, tiling


def board_files(job: Job) -> list[OutputFile]:
    boards = [board for board in job.game.boards.values() if board.printed]
    files, details, stems = [], [], Stems()
    pages: list[Page] = []
    for done, board in enumerate(boards):
        job.progress(f"Drawing {board.name}", done, len(boards))
        scene = draw_board(job.studio, board)
        title = " · ".join(dict.fromkeys((job.game.about.name, board.name)))
        size = f"{scene.width:.0f} × {scene.height:.0f} mm"
        write = partial(_write_svg, scene, title)
        name = f"boards/{stems.take(board.id)}.svg"
        files.append(OutputFile(name, write, what=f"{board.name}, whole and at true size: {size}"))
        details.append(f"{board.name} ({size}): {_where(scene, len(pages) + 1, job)}")
        pages += poster_pages(scene, title, job.settings, job.studio)
    if not pages:
        return []
    document = finished(Document(f"{job.game.about.name}: boards", pages), job.settings, job.studio)
    tiled = pdf_file(
        "boards.pdf",
        document,
        job.progress,
        what=counted(len(boards), "board"),
        paper=job.settings.paper_name,
        details=tuple(details),
    )
    return [tiled, *files]


def _where(scene: Scene, first: int, job: Job) -> str:
    plan = tiling((scene.width, scene.height), job.settings.paper)
    if plan.sheets == 1:
        return f"page {first}"
    last = first + plan.sheets - 1
    return f"pages {first}-{last}, joined {plan.columns} across and {plan.rows} down"


def _write_svg(scene: Scene, title: str, stream: BinaryIO) -> None:
    from punchboard.writers.svg import write_svg

    write_svg(scene, stream, title=title)
