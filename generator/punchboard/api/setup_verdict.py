"""Draws a judged setup: its boards with the faults ringed, and what was found."""

from pathlib import Path

from punchboard.api.check import Report
from punchboard.api.deal import choices_in_words
from punchboard.api.setup_picture import write_picture
from punchboard.core.findings import Findings
from punchboard.core.wording import capitalised, counted
from punchboard.drawing.deal import Shown, draw_setup
from punchboard.drawing.deal_pages import Passage
from punchboard.drawing.studio import Studio
from punchboard.model.game import Game
from punchboard.rules.setup.checker.table import Table


def write_verdict(game: Game, table: Table, report: Report, path: Path, paper: str) -> None:
    studio, scenes = Studio(game, Findings()), []
    faults = [finding for finding in report.findings if finding.severity == "error"]
    for board in game.boards.values():
        shown = [
            Shown(piece.space, piece.sorts[0] if piece.known else None)
            for piece in table.pieces
            if piece.space and piece.place and piece.piles[0].to == board.id
        ]
        here = (fault.data for fault in faults if fault.data.get("board") == board.id)
        marked = [space for data in here for space in data["spaces"]]
        if shown or marked:
            scenes.append(draw_setup(studio, board, shown, marked))
    verdict = f"{counted(len(faults), 'fault')}." if faults else "No faults."
    title = Passage(f"{game.about.name}: setup check", f"{choices_in_words(game)}. {verdict}")
    passages = [
        Passage(f"Fault {number}", "", (capitalised(fault.message), *fault.details))
        for number, fault in enumerate(faults, 1)
    ]
    if left := [
        capitalised(f.message) for f in report.findings if f.code in ("unchecked", "manual")
    ]:
        passages.append(Passage("Not checked", "", tuple(left)))
    write_picture(path, studio, title, scenes, passages, paper)
