"""Finds everything that can be wrong with a game, in one run."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.api.load import LoadedGame
from punchboard.core.findings import Fault, Finding, Findings
from punchboard.model.rule import Manual
from punchboard.rules.cases import Case, check_cases

if TYPE_CHECKING:
    from punchboard.api.job import Job

_ORDER = {"error": 0, "warning": 1, "note": 2}


class Report(NamedTuple):
    """What a run found and wrote. `extra` holds its further JSON keys."""

    ok: bool
    findings: tuple[Finding, ...]
    files: tuple[Path, ...] = ()
    extra: Mapping[str, Any] = MappingProxyType({})

    @classmethod
    def of(cls, findings: Iterable[Finding], strict: bool = False) -> "Report":
        """Errors come first. With `strict`, a warning fails too."""
        ordered = tuple(sorted(findings, key=lambda finding: _ORDER[finding.severity]))
        failing = ("error", "warning") if strict else ("error",)
        return cls(not any(finding.severity in failing for finding in ordered), ordered)

    def to_json(self) -> dict[str, Any]:
        findings = [finding.to_json() for finding in self.findings]
        return {"ok": self.ok, "findings": findings, **self.extra}


def check(game: LoadedGame, *, strict: bool = False, all_variants: bool = False) -> Report:
    """Check counts, rules, tables, setup, files and faces, at every player count and option."""
    findings = _everything(game)
    for assumption in game.game.assumptions:
        findings.note("assumed", f"{assumption.subject}: {assumption.text}", assumption.place)
    for rule in game.game.rules.values():
        if isinstance(rule.test, Manual):
            message = f"the rule {rule.id} is for the players to check: {rule.text}"
            findings.note("manual", message, rule.place, rule=rule.id)
    if all_variants:
        for name in game.game.variants:
            if (name,) != game.variants:
                findings.extend(_of_variant(game, name, findings))
    return Report.of(findings, strict)


def check_rules(loaded: LoadedGame) -> Findings:
    """The findings that need no drawing."""
    findings = Findings(loaded.file_findings)
    cases = []
    try:
        for players, options in loaded.choices():
            read = Findings()
            cases.append(Case(loaded.at(players, options, findings=read), read))
    except Fault as fault:
        findings.extend([*loaded.findings, fault.finding])
    findings.extend(check_cases(cases))
    if loaded.game.rulebook:
        from punchboard.rules.prose import check_prose

        check_prose(loaded.game, findings)
    return findings


def check_drawing(job: "Job") -> None:
    """Draw every piece, board and page, for the faults that only drawing shows."""
    from punchboard.api.sheets import check_sheets

    try:
        check_sheets(job)
        if job.game.boards:
            from punchboard.drawing.boards.board import draw_board

            for board in job.game.boards.values():
                draw_board(job.studio, board)
        if job.game.rulebook:
            from punchboard.api.rulebook import check_rulebook

            check_rulebook(job)
    except Fault as fault:
        job.findings.add(fault.finding)


def _everything(loaded: LoadedGame) -> Findings:
    from punchboard.api.job import Job

    findings = check_rules(loaded)
    check_drawing(Job(loaded, findings))
    return findings


def _of_variant(loaded: LoadedGame, name: str, known: Findings) -> list[Finding]:
    """What goes wrong with this variant that does not go wrong without it."""
    try:
        found = list(_everything(loaded.with_variants([name])))
    except Fault as fault:
        # A variant that rules out the fixed player count or option has no case to try.
        found = [] if fault.finding.code == "usage" else [fault.finding]
    seen = {finding.key for finding in known}
    return [
        finding._replace(
            message=f"with the variant {name}, {finding.message}",
            data={**finding.data, "variant": name},
        )
        for finding in found
        if finding.severity != "note" and finding.key not in seen
    ]
