"""Findings and results as a person or a program reads them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.core.findings import Finding, Place
from punchboard.core.wording import counted, listed

if TYPE_CHECKING:
    from punchboard.api.check import Report
    from punchboard.api.load import LoadedGame

# Control characters in a game's text must not reach the terminal as commands.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MOST_OF_A_KIND = 20


def harmless(text: str) -> str:
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "", err: bool = False, bold: bool = False, colour: str | None = None) -> None:
    """Print a line. Every word that a command prints goes through here."""
    import os

    line = harmless(text)
    if (bold or colour) and not os.environ.get("NO_COLOR"):
        line = click.style(line, fg=colour, bold=bold)
    click.echo(line, err=err)


def say_json(content: object) -> None:
    import json

    click.echo(json.dumps(content, indent=2))


def say_table(rows: Sequence[Sequence[str]], right: Iterable[int] = ()) -> None:
    """Print indented columns. `right` lists those that align to the right."""
    from rich.cells import cell_len

    cells = [[harmless(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    to_right = set(right)
    for row in cells:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (
            gap + cell if column in to_right else cell + gap
            for column, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )
        say(("  " + "  ".join(padded)).rstrip())


def show_findings(
    findings: Iterable[Finding], loaded: "LoadedGame | None" = None, err: bool = False
) -> None:
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.code] += 1
        if seen[finding.code] > _MOST_OF_A_KIND and finding.code != "assumed":
            continue
        heading = f"{finding.severity}[{finding.code}]: {finding.message}"
        say(heading, err, bold=finding.severity == "error", colour=_COLOURS[finding.severity])
        if finding.place:
            quoted = loaded and finding.severity != "note"
            source = (
                _source_line(loaded.game.folder.root, finding.place) if loaded and quoted else ""
            )
            say(f"  {finding.place}    {source}".rstrip(), err)
        for detail in finding.details:
            say(f"  {detail}", err)
        if finding.hint:
            say(f"  hint: {finding.hint}", err)
        say(err=err)
    for code, count in seen.items():
        if count > _MOST_OF_A_KIND and code != "assumed":
            say(f"There are {count - _MOST_OF_A_KIND:,} more [{code}]; --json lists all.\n", err)


def show_report(
    report: "Report", loaded: "LoadedGame | None", as_json: bool, fine: str = "No faults found."
) -> int:
    """Print the findings and a closing line, and give the exit status."""
    if as_json:
        say_json(report.to_json())
    else:
        # The gravest come last, where they stay on the screen.
        order = list(_COLOURS)
        show_findings(sorted(report.findings, key=lambda f: -order.index(f.severity)), loaded)
        kinds = Counter(finding.severity for finding in report.findings)
        faults = [counted(kinds[kind], kind) for kind in ("error", "warning") if kinds[kind]]
        if faults or fine:
            say(f"{listed(faults)}." if faults else fine, bold=True)
    return 0 if report.ok else 1


def show_failure(finding: Finding, as_json: bool) -> None:
    if as_json:
        say_json({"ok": False, "findings": [finding.to_json()]})
    else:
        show_findings([finding], err=finding.code == "usage")


def _source_line(root: Path, place: Place) -> str:
    """The line as typed, for files where a place is a line rather than a row."""
    path = root / place.file
    if not place.line or path.suffix.lower() not in (".yaml", ".yml", ".md"):
        return ""
    try:
        line = path.read_bytes().splitlines()[place.line - 1].decode("utf-8-sig").strip()
    except (OSError, ValueError, IndexError):
        return ""
    return "" if "\0" in line else line if len(line) <= 100 else line[:99] + "…"
