"""Plays the setup through, to find what could go wrong at the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from punchboard.core.findings import Fault, Finding, Findings
from punchboard.core.values import as_text
from punchboard.core.wording import listed
from punchboard.model.game import Game
from punchboard.model.owners import Owners, filled_in, own_choices, with_owners
from punchboard.model.setup import Step
from punchboard.rules.setup.arrange import arrange, undecided
from punchboard.rules.setup.checker.judge import judge_bare_rules
from punchboard.rules.setup.dead_ends import dead_end
from punchboard.rules.setup.memory import adapted_arrangement, fingerprint, keep_arrangement
from punchboard.rules.setup.shortages import Shortages
from punchboard.rules.setup.solver.knots import Knot, knots, setup_rules, steps_under
from punchboard.rules.setup.solver.search import Clock, Undecided
from punchboard.rules.setup.tally import Tally

# Most player counts, options and variants leave most knots alone, so clean proofs are kept.
_proved: set[bytes] = set()


def prove_setup(game: Game, findings: Findings) -> None:
    """Report shortages, dead ends and clashing rules, for one player count and set of options."""
    steps, rules = game.setup.values(), setup_rules(game)
    judge_bare_rules(game, [rule for rule in rules if not steps_under(rule, steps)], findings)
    if too_few := _too_few_to_own(game):
        findings.add(too_few)
        return
    found = Findings()
    for knot in knots(steps, rules):
        if (problem := fingerprint(knot, game)) not in _proved:
            found.extend(faults := _prove_knot(game, knot))
            if not faults:
                _proved.add(problem)
    findings.extend(found)
    if found.ok:
        findings.extend(_short_colours(game))


def _prove_knot(game: Game, knot: Knot) -> list[Finding]:
    _count(game, knot.steps, findings := Findings())
    try:
        if findings.ok and (knot.rules or any(step.board for step in knot.steps)):
            table = adapted_arrangement(knot, game) or arrange(game, knot, Random(0), Clock())
            keep_arrangement(knot, table)
    except Fault as fault:
        found = fault.finding
        findings.add(found._replace(severity="warning") if found.code == "undecided" else found)
    return list(findings)


def count_through(game: Game, findings: Findings) -> None:
    """Report shortages and dead ends."""
    if too_few := _too_few_to_own(game):
        findings.add(too_few)
    else:
        _count(game, game.setup.values(), findings)


def _too_few_to_own(game: Game) -> Finding | None:
    choices = own_choices(game.setup.values())
    owners = filled_in(choices, {})
    for (field, seat), values in choices.items():
        if (field, seat) not in owners:
            step = next(s for s in game.setup.values() if s.own == field)
            there = (
                f"the pieces have only {listed(map(as_text, values))}" if values else "none fits"
            )
            message = f"{step.id} needs a different {field} for each player, but {there}"
            hint = step.hint or f"add pieces with another {field}, or allow fewer players"
            needed = sum(claim[0] == field for claim in choices)
            data = {"step": step.id, "expected": needed, "actual": len(values)}
            return Finding("error", "runs-out", message, step.place, hint, (), data)
    return None


def _short_colours(game: Game) -> Iterator[Finding]:
    """What runs out if a seat takes another colour. Players can avoid it, so it is a warning."""
    told = set()
    for owners in _unlike_seatings(game):
        seated = replace(game, setup=with_owners(game.setup, owners))
        for knot in knots(seated.setup.values()):
            if any(step.own for step in knot.steps):
                _count(seated, knot.steps, found := Findings())
                for finding in found:
                    if finding.severity == "error" and finding.message not in told:
                        told.add(finding.message)
                        yield finding._replace(severity="warning")


def _unlike_seatings(game: Game) -> Iterator[Owners]:
    """For each seat, a seating for each colour that has other numbers of pieces than its first."""
    choices = own_choices(game.setup.values())
    usual = filled_in(choices, {})
    for (field, seat), values in choices.items():
        draws = [
            draw
            for step in game.setup.values()
            for draw, hand in step.hands()
            if step.own == field and hand.pile.seat == seat
        ]
        stocks = {
            value: [[s.copies for s in d.any_own if s.fields.get(field) == value] for d in draws]
            for value in values
        }
        for value in values:
            if stocks[value] != stocks[usual[field, seat]]:
                yield filled_in(choices, {(field, seat): value})


def _count(game: Game, steps: Iterable[Step], findings: Findings) -> None:
    """Once a step fails, those that build on it are passed over: their faults would be its echo."""
    for knot in knots(steps):
        tally = Tally(game)
        for step in knot.steps:
            if not _count_step(game, step, tally, findings):
                break
            if step is not knot.steps[-1]:
                tally.end_step(step)


def _count_step(game: Game, step: Step, tally: Tally, findings: Findings) -> bool:
    found = Findings()
    for draw in step.draws:
        try:
            found.extend(Shortages(game, step, draw, tally).find())
            if step.draft and found.ok and (stalled := dead_end(step, draw, tally)):
                found.add(stalled)
        except Undecided:
            question = f"whether {step.id} can {'stall' if step.draft else 'run out'}"
            fault = undecided(Knot((step,), ()), question, Clock())
            found.add(fault.finding._replace(severity="warning"))
        tally.add_draw(step, draw)
    findings.extend(found)
    return found.ok
