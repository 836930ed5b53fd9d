"""Reads a game from files, without the command line."""

from punchboard.core.findings import Findings
from punchboard.reading.design import open_design
from support.games import make_game


def read(tmp_path, manifest, files=None, *, lang=None, **choices):
    """The game, and all that reading it found."""
    findings = Findings()
    design = open_design(make_game(tmp_path, manifest, files), findings, lang=lang)
    return design.game(findings, **choices), list(findings)


def read_clean(tmp_path, manifest, files=None, **choices):
    game, findings = read(tmp_path, manifest, files, **choices)
    assert [finding for finding in findings if finding.severity != "note"] == []
    return game


def counts(component):
    return {component.label(item): item.copies for item in component.items}


def codes(findings):
    return [(finding.code, finding.place.line) for finding in findings]
