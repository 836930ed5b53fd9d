"""Judges a setup that a person wrote down, whole or partial."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from punchboard.api.check import Report
from punchboard.api.load import AnyPath, LoadedGame
from punchboard.api.setup_files import PICTURES, require_suffix
from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Asset
from punchboard.core.values import as_text, same
from punchboard.core.wording import counted
from punchboard.model.deal import Deal
from punchboard.model.game import Game
from punchboard.reading.nodes import Node
from punchboard.reading.setup.file import SetupFile, read_setup_file, read_steps, seats_named
from punchboard.reading.yaml_file import parse_yaml, read_yaml
from punchboard.rules.setup.checker.judge import judge
from punchboard.rules.setup.checker.owners import as_seated

Setup = AnyPath | Mapping[str, Any] | Deal


def validate(
    game: LoadedGame,
    setup: Setup,
    *,
    strict: bool = False,
    picture: AnyPath | None = None,
    paper: str = "a4",
) -> Report:
    """Judge a YAML or JSON file, its content, or a deal. `picture` is an SVG or PDF to mark.

    What could not be checked is listed in notes, and under `unchecked` in the JSON.
    """
    if picture is not None:
        require_suffix(Path(picture), PICTURES)
    findings = Findings()
    try:
        file = read_setup_file(_read(game, setup, findings), findings)
        chosen = _game_for(game, file, read := Findings())
    except Fault as fault:
        return Report.of([*findings, fault.finding])
    findings.extend(read)
    if not read.ok:
        return Report.of(findings)
    written = read_steps(file, chosen, findings)
    table = judge(as_seated(chosen, written), written, findings)
    report = Report.of(findings, strict)
    left = [finding.data for finding in findings if finding.code in ("unchecked", "manual")]
    unchecked = {f"{key}s": [data[key] for data in left if key in data] for key in ("step", "rule")}
    report = report._replace(extra={"players": chosen.players, "unchecked": unchecked})
    if picture is not None:
        from punchboard.api.setup_verdict import write_verdict

        write_verdict(chosen, table, report, Path(picture), paper)
        report = report._replace(files=(Path(picture),))
    return report


def _read(loaded: LoadedGame, setup: Setup, findings: Findings) -> Node:
    if isinstance(setup, Deal | Mapping):
        content = setup.to_json() if isinstance(setup, Deal) else setup
        return parse_yaml(json.dumps(content, indent=1, default=str), "setup.json", findings)
    path, root = Path(setup), loaded.game.folder.root
    inside = path.resolve().is_relative_to(root)
    name = (path.resolve().relative_to(root) if inside else path).as_posix()
    if not path.is_file():
        hint = "name a YAML or JSON file; `punchboard setup -o setup.yaml` writes one"
        raise Fault("missing-file", f"there is no setup file '{path}'", Place(name), hint)
    return read_yaml(Asset(path, name), findings)


def _game_for(loaded: LoadedGame, file: SetupFile, findings: Findings) -> Game:
    """The game under the file's choices, which must not contradict the user's own."""
    clashes = [
        ("options", f"{name}: {as_text(value)}", f"{name}={as_text(loaded.options[name])}")
        for name, value in file.options.items()
        if name in loaded.options and not same(value, loaded.options[name])
    ]
    if file.players is not None and loaded.players not in (None, file.players):
        clashes.append(("players", counted(file.players, "player"), str(loaded.players)))
    for key, written, asked in clashes:
        message = f"the setup is for {written}, but you asked for {asked}"
        raise Fault("bad-value", message, file.places[key], "leave out one or the other")
    variants = tuple(dict.fromkeys((*loaded.variants, *(file.variants or ()))))
    findings.extend(loaded.file_findings)
    players = file.players
    if players is None and (seats := seats_named(file, loaded.game)) in loaded.player_counts:
        players = seats
    try:
        game = loaded.at(players, file.options, variants, findings)
    except Fault as fault:
        if fault.finding.place:
            raise
        key = next((k for k in ("variant", "option") if k in fault.finding.message), "player")
        place = file.places.get(f"{key}s", file.steps.place)
        raise Fault("bad-value", fault.finding.message, place, fault.finding.hint) from None
    if file.players is None and loaded.players is None and len(game.about.player_counts) > 1:
        message = f"the setup does not say how many play, so it is judged for {game.players}"
        findings.note("assumed", message, file.steps.place, "add `players:` to the setup")
    return game
