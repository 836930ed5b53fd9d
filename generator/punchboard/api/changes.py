"""What has been printed of a game, so that a later build can print only what is new."""

import json
from pathlib import Path
from typing import NamedTuple

from punchboard.api.job import Job
from punchboard.api.output import OutputFile
from punchboard.core.findings import Fault, Place
from punchboard.core.wording import counted, listed
from punchboard.drawing.fingerprint import Fingerprints
from punchboard.drawing.kinds.pieces import draw_pieces
from punchboard.drawing.piece import Piece
from punchboard.press.version_stamp import stamped

RECORD = "printed.json"
FORMAT = 1

Printed = tuple[str, list[int]]
"""A piece's name, and the version in which each of its copies was printed."""
Record = dict[str, dict[str, Printed]]
"""By component, then by fingerprint."""


class Withdrawn(NamedTuple):
    """Copies to take out of the box. Those of version 1 carry no stamp."""

    component: str
    name: str
    copies: int
    version: int

    def __str__(self) -> str:
        stamp = f"stamped v{self.version}" if self.version > 1 else "no stamp"
        return f"{self.copies} × {self.name} ({self.component}, {stamp})"


class Changes(NamedTuple):
    """`pieces` are those to print. `version` is stamped on them if it is more than 1."""

    pieces: dict[str, list[Piece]]
    record: OutputFile
    version: int = 1
    take_out: tuple[Withdrawn, ...] = ()
    only_changed: bool = False
    same_boards: frozenset[str] = frozenset()


def track(job: Job, folder: Path, only_changed: bool = False) -> Changes:
    """Compare the job with the record in `folder`. A whole, plain build starts a new record."""
    earlier, version = _read(folder / RECORD, only_changed) if only_changed or job.only else ({}, 0)
    if only_changed and not version:
        message = "there is no earlier build to compare with, so everything is printed"
        job.findings.note("nothing-earlier", message, hint=f"--changed reads {folder / RECORD}")
        only_changed = False
    edition = version + 1 if only_changed else 1
    kit, prints = job.studio.game.components, Fingerprints()
    record = {name: earlier[name] for name in kit if name in earlier and name not in job.pieces}
    to_print: dict[str, list[Piece]] = {}
    for name, pieces in job.pieces.items():
        held = {key: [*entry[1]] for key, entry in earlier.get(name, {}).items()}
        record[name], to_print[name] = {}, []
        for piece in pieces:
            key = prints.of(piece.front, piece.back)
            kept = _taken(held, key, piece.copies) if held else []
            kept = kept if only_changed else []
            if fresh := piece.copies - len(kept):
                to_print[name].append(piece._replace(copies=fresh) if kept else piece)
            _enter(record[name], key, piece, kept + [edition] * fresh)
        if held and job.game.components[name] is not kit[name]:
            # Items that --only left out are still in the box, even those that have since changed.
            for piece in _left_out(job, name):
                key = prints.of(piece.front, piece.back)
                _enter(record[name], key, piece, _taken(held, key, piece.copies))
            replaced = {piece.component.label(piece.item) for piece in pieces}
            for key, versions in held.items():
                if versions and (label := earlier[name][key][0]) not in replaced:
                    record[name].setdefault(key, (label, []))[1].extend(versions)
    same_boards = _enter_boards(job, earlier, record, prints, only_changed)
    take_out = _withdrawn(earlier, record) if only_changed else ()
    if only_changed:
        _report(job, to_print, same_boards, take_out, edition)
        to_print = stamped(to_print, edition, job.studio)
    latest = edition if any(to_print.values()) else 1
    file = _file(record, max(version, latest))
    return Changes(to_print, file, edition, take_out, only_changed, same_boards)


def _enter_boards(
    job: Job, earlier: Record, record: Record, prints: Fingerprints, only_changed: bool
) -> frozenset[str]:
    """Add the boards to the record, and give those that need not be printed again."""
    same = set()
    for name, board in job.studio.game.boards.items():
        entry = f"board {name}"
        if board.printed and name in job.game.boards:
            from punchboard.drawing.boards.board import draw_board

            key = prints.of(draw_board(job.studio, board), None)
            record[entry] = {key: (board.name, [1])}
            if only_changed and key in earlier.get(entry, {}):
                same.add(name)
        elif entry in earlier:
            record[entry] = earlier[entry]
    return frozenset(same)


def _taken(held: dict[str, list[int]], key: str, most: int) -> list[int]:
    versions = held.get(key, [])
    taken, versions[:] = versions[:most], versions[most:]
    return taken


def _enter(entries: dict[str, Printed], key: str, piece: Piece, versions: list[int]) -> None:
    if key in entries:
        entries[key][1].extend(versions)
    elif versions:
        entries[key] = piece.component.label(piece.item), versions


def _left_out(job: Job, name: str) -> list[Piece]:
    chosen = {id(piece.item) for piece in job.pieces[name]}
    every = draw_pieces(job.studio, job.studio.game.components[name])
    return [piece for piece in every if id(piece.item) not in chosen]


def _withdrawn(earlier: Record, now: Record) -> tuple[Withdrawn, ...]:
    gone = []
    for component, entries in earlier.items():
        for key, (name, versions) in entries.items():
            still = now.get(component, {}).get(key, ("", []))[1]
            for version in sorted(set(versions)):
                if (copies := versions.count(version) - still.count(version)) > 0:
                    gone.append(Withdrawn(component, name, copies, version))
    return tuple(gone)


def _report(
    job: Job,
    to_print: dict[str, list[Piece]],
    same_boards: frozenset[str],
    take_out: tuple[Withdrawn, ...],
    version: int,
) -> None:
    count = sum(piece.copies for pieces in to_print.values() for piece in pieces)
    boards = [b.name for b in job.game.boards.values() if b.printed and b.id not in same_boards]
    if count:
        job.findings.note("changed", f"{counted(count, 'piece')} to print, stamped v{version}")
    if boards:
        job.findings.note("changed", f"{counted(len(boards), 'board')} to print: {listed(boards)}")
    if not (count or boards):
        message = "no piece is new or changed since the last build, so there are no sheets"
        job.findings.note("nothing-changed", message, hint="leave out --changed to print them all")
    if take_out:
        job.findings.note(
            "take-out",
            f"take {counted(sum(gone.copies for gone in take_out), 'old piece')} out of the box",
            details=[str(gone) for gone in take_out],
            pieces=[gone._asdict() for gone in take_out],
        )


def _file(record: Record, version: int) -> OutputFile:
    content = {"format": FORMAT, "version": version, "components": record}
    what = "What has been printed, for --changed"
    return OutputFile(RECORD, lambda stream: stream.write(json.dumps(content).encode()), what=what)


def _read(path: Path, needed: bool) -> tuple[Record, int]:
    """The record and its version, which is 0 if there is none."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] == FORMAT:
            record = {
                component: {
                    key: (str(name), [int(version) for version in versions])
                    for key, (name, versions) in entries.items()
                }
                for component, entries in stored["components"].items()
            }
            return record, int(stored["version"])
        why = "was written by another version of Punchboard"
    except (FileNotFoundError, NotADirectoryError):
        return {}, 0
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        why = "cannot be read"
    if needed:
        hint = "delete it, and build once without --changed"
        raise Fault("bad-record", f"{path} {why}", Place(RECORD), hint)
    return {}, 0
