"""Runs the checks at each player count and choice of options, and says where each one fails."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.core.findings import Fault, Finding, Findings, Key, Place
from punchboard.core.values import as_text, to_json
from punchboard.core.wording import listed, spans
from punchboard.model.game import Game
from punchboard.model.rule import Check
from punchboard.rules.checks import failed_checks
from punchboard.rules.tables import check_tables
from punchboard.rules.totals import check_totals

_MOST_DETAILS = 8


class Case(NamedTuple):
    """The game under one set of choices, and what reading it found."""

    game: Game
    read: Findings


def check_cases(cases: Sequence[Case]) -> list[Finding]:
    """Each fault once, with the player counts and options at which it shows."""
    games = [case.game for case in cases]
    failures = failed_checks(games)
    judged = []
    for case, failed in zip(cases, failures, strict=True):
        findings = Findings(failed)
        try:
            _judge(case.game, findings)
        except Fault as fault:
            findings.add(fault.finding)
        judged.append(findings)
    return [
        *_merged(games, [case.read for case in cases], always_players=False),
        *_merged(games, judged, always_players=True),
    ]


def _judge(game: Game, findings: Findings) -> None:
    check_totals(game, findings)
    check_tables(game, findings)
    if game.boards:
        from punchboard.rules.boards import check_boards

        check_boards(game, findings)
    tests = (rule.test for rule in game.rules.values())
    if game.setup or any(test and not isinstance(test, Check) for test in tests):
        from punchboard.rules.setup.prove import prove_setup

        prove_setup(game, findings)


class _Sighting(NamedTuple):
    """One wording of a fault, and the numbers of the cases that gave it."""

    finding: Finding
    cases: list[int]


def _merged(
    games: Sequence[Game], found: Sequence[Findings], always_players: bool
) -> Iterable[Finding]:
    sightings: dict[Key, _Sighting] = {}
    for number, findings in enumerate(found):
        for finding in findings:
            sightings.setdefault(finding.key, _Sighting(finding, [])).cases.append(number)
    # Wordings at one place that never share a case are one fault, with other figures.
    faults: dict[tuple[str, Place | None], list[tuple[list[_Sighting], set[int]]]] = {}
    for (code, _, place), sighting in sightings.items():
        here = faults.setdefault((code, place), [])
        partial = len(sighting.cases) < len(games)
        fault = (
            next((f for f in here if f[1].isdisjoint(sighting.cases)), None) if partial else None
        )
        if fault is None:
            here.append(fault := ([], set()))
        fault[0].append(sighting)
        fault[1].update(sighting.cases)
    for here in faults.values():
        for wordings, _ in here:
            yield _told(wordings, games, always_players)


def _told(wordings: list[_Sighting], games: Sequence[Game], always_players: bool) -> Finding:
    finding = wordings[0].finding
    everywhere = len(wordings[0].cases) == len(games)
    if everywhere and not always_players:
        return finding
    failing = [games[number] for wording in wordings for number in wording.cases]
    data = {**finding.data, "players": sorted({game.players for game in failing})}
    if everywhere:
        return finding._replace(data=data)
    first, *others = [_choices([games[n] for n in wording.cases], games) for wording in wordings]
    if telling := _telling_options([games[n] for n in wordings[0].cases], games):
        data["options"] = to_json({name: failing[0].chosen_options[name] for name in telling})
    also = [
        f"with {choices}: {wording.finding.message}"
        for choices, wording in zip(others, wordings[1:], strict=True)
    ]
    if len(also) > _MOST_DETAILS:
        also[_MOST_DETAILS:] = [f"in all, it fails with {_choices(failing, games)}"]
    return finding._replace(
        message=f"{finding.message} (with {first})",
        details=(*finding.details, *also),
        data=data,
    )


def _telling_options(some: Sequence[Game], games: Sequence[Game]) -> dict[str, list[str]]:
    """The options of which these cases have only some choices, with those choices."""
    telling = {}
    for name in some[0].chosen_options:
        values = list(dict.fromkeys(as_text(game.chosen_options[name]) for game in some))
        if len(values) < len({as_text(game.chosen_options[name]) for game in games}):
            telling[name] = values
    return telling


def _choices(some: Sequence[Game], games: Sequence[Game]) -> str:
    """What sets these cases apart from the rest: `4-5 players and long=true`."""
    parts = []
    counts = {game.players for game in some}
    if counts != {game.players for game in games}:
        parts.append(f"{spans(counts)} player{'' if counts == {1} else 's'}")
    for name, values in _telling_options(some, games).items():
        parts.append(f"{name}={listed(values, 'or')}")
    if parts:
        return listed(parts)
    return _choices(some[:1], games) + ", among others" if len(some) > 1 else "these choices"
