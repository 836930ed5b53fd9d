"""Findings and results as a person or a program reads them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from punchboard.cli.folding import folded, summary
from punchboard.cli.terminal import say, say_json
from punchboard.core.findings import Finding, Place
from punchboard.core.wording import counted, listed, shortened

if TYPE_CHECKING:
    from punchboard.api.check import Report
    from punchboard.api.load import LoadedGame

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MOST_OF_A_KIND = 20


def show_findings(
    findings: Iterable[Finding], loaded: "LoadedGame | None" = None, err: bool = False
) -> None:
    shown: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for finding, alike in folded(findings):
        if shown[finding.code] >= _MOST_OF_A_KIND and finding.code != "assumed":
            left_out[finding.code] += 1 + len(alike)
            continue
        shown[finding.code] += 1
        _show(finding, loaded, err)
        if alike:
            say(f"{summary(alike)}; --json lists all.\n", err)
    for code, count in left_out.items():
        say(f"There are {count:,} more [{code}]; --json lists all.\n", err)


def _show(finding: Finding, loaded: "LoadedGame | None", err: bool) -> None:
    heading = f"{finding.severity}[{finding.code}]: {finding.message}"
    say(heading, err, bold=finding.severity == "error", colour=_COLOURS[finding.severity])
    if finding.place:
        source = ""
        if loaded and finding.severity != "note":
            source = _source_line(loaded.game.folder.root, finding.place)
        say(f"  {finding.place}    {source}".rstrip(), err)
    for detail in finding.details:
        say(f"  {detail}", err)
    if finding.hint:
        say(f"  hint: {finding.hint}", err)
    say(err=err)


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


def show_success(**more: object) -> None:
    """The JSON of a command that has no findings to give."""
    say_json({"ok": True, "findings": [], **more})


def file_rows(files: Mapping[str, Any]) -> list[list[str]]:
    """The name, pages and purpose of each file in a report."""
    return [
        [name, counted(file["pages"], "page") if file["pages"] else "", file["what"][:70]]
        for name, file in files.items()
    ]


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
    return "" if "\0" in line else shortened(line, 100)
