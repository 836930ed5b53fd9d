"""Checks a game, then writes its home-printer kit."""

from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from punchboard.api.changes import Changes, track
from punchboard.api.check import Report, check_rules
from punchboard.api.job import Job, Progress
from punchboard.api.load import AnyPath, LoadedGame
from punchboard.api.output import OutputFile, default_folder, files_json, json_file, publish
from punchboard.api.print_settings import print_settings
from punchboard.api.sheets import check_sheets, sheet_files
from punchboard.core.findings import Fault
from punchboard.core.values import as_text
from punchboard.core.version import FORMAT
from punchboard.core.wording import listed
from punchboard.model.kit import kit_of


def build(
    game: LoadedGame,
    output: AnyPath | None = None,
    *,
    paper: str = "a4",
    sides: str = "duplex",
    flip: str = "long",
    offset: str | tuple[float, float] | None = None,
    gap: float | str = 0.0,
    bleed: float | str | None = None,
    only: str | tuple[str, ...] | list[str] = (),
    changed: bool = False,
    low_ink: bool = False,
    draft: bool = False,
    printer: str | None = None,
    signature: int | None = None,
    creep: float | None = None,
    mini: bool = False,
    strict: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Write the kit into `output`. Unless it is a `draft`, an error leaves that untouched."""
    settings = print_settings(
        paper=paper,
        sides=sides,
        flip=flip,
        offset=offset,
        gap=gap,
        bleed=bleed,
        low_ink=low_ink,
        draft=draft,
        printer=printer,
    )
    folder = default_folder(game) if output is None else Path(output)
    job = Job(game, check_rules(game), settings, only, progress)
    try:
        check_sheets(job)
        if job.findings.ok:
            _note_optional_pieces(job)
        changes = track(job, folder, changed)
        files = kit_files(job, changes, signature=signature, creep=creep, mini=mini)
        report = Report.of(job.findings, strict)
        if not (report.ok or draft):
            return report
        report = report._replace(extra=_summary(job, files))
        files += changes.record, json_file("report.json", report.to_json())
        return report._replace(files=publish(folder, files, sweep=not job.only))
    except Fault as fault:
        if fault.finding.code == "usage":
            raise
        return Report.of([*job.findings, fault.finding])


def kit_files(job: Job, changes: Changes | None = None, **booklet: Any) -> list[OutputFile]:
    """Every file of the kit, laid out but not yet written."""
    if changes:
        job.pieces = changes.pieces
    files = sheet_files(job)
    if job.game.boards:
        files += _board_files(job, changes.same_boards if changes else frozenset())
    if job.only:
        return files
    if not any(component.guessed for component in job.game.components.values()):
        from punchboard.api.rulebook import BookletSettings, rulebook_files

        files += rulebook_files(job, BookletSettings(**booklet))
    from punchboard.api.guide import guide_file

    return [*files, guide_file(job, files, changes)]


def _board_files(job: Job, already_printed: frozenset[str]) -> list[OutputFile]:
    """Every board whole, and sheets for those that are not on the table yet."""
    from punchboard.api.boards import board_files

    files = board_files(job)
    if not already_printed:
        return files
    fresh = copy(job)
    boards = {name: b for name, b in job.game.boards.items() if name not in already_printed}
    fresh.game = replace(job.game, boards=boards)
    sheets = [file for file in board_files(fresh) if file.pages]
    return [*sheets, *(file for file in files if not file.pages)]


def _note_optional_pieces(job: Job) -> None:
    """Say so where an option that was left at its default needs more printed pieces."""
    loaded = job.loaded
    for name, option in loaded.game.options.items():
        for choice in () if name in loaded.options else option.choices:
            games = [loaded.at(players, {name: choice}) for players in loaded.player_counts]
            wider = kit_of([*games, loaded.kit]).components
            extra = [
                f"{part.id} needs {wider[part.id].total - held.total} more"
                for part in job.game.components.values()
                if part.printed
                and wider[part.id].total > (held := loaded.kit.components[part.id]).total
            ]
            if extra:
                setting = f"{name}={as_text(choice)}"
                message = f"this kit is not enough for {setting}: {listed(extra)}"
                hint = f"to play that way, build with --option {setting}"
                job.findings.note("optional-pieces", message, hint=hint, option=name)


def _summary(job: Job, files: list[OutputFile]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": job.game.about.name,
        "players": list(job.loaded.player_counts),
        "variants": list(job.game.chosen_variants),
        "paper": job.settings.paper_name,
        "draft": job.settings.draft,
        "components": {
            name: {"kind": component.kind, "total": component.total}
            for name, component in job.game.components.items()
        },
        "files": files_json(files),
    }
