"""Plays the setup through, to find what could go wrong at the table."""

import hashlib
from random import Random

from punchboard.core.findings import Fault, Findings
from punchboard.model.game import Game
from punchboard.model.setup import Step
from punchboard.rules.setup.arrange import arrange, undecided
from punchboard.rules.setup.checker.judge import judge_bare_rules
from punchboard.rules.setup.drafts import dead_end
from punchboard.rules.setup.shortages import Shortages
from punchboard.rules.setup.solver.knots import Knot, knots, setup_rules, steps_under
from punchboard.rules.setup.solver.search import Clock, Undecided
from punchboard.rules.setup.tally import Tally

_proved: set[bytes] = set()


def prove_setup(game: Game, findings: Findings) -> None:
    """Report shortages, dead ends and clashing rules, for one player count and set of options."""
    steps, rules = game.setup.values(), setup_rules(game)
    judge_bare_rules(game, [rule for rule in rules if not steps_under(rule, steps)], findings)
    failed = count_through(game, findings)
    for knot in knots(steps, rules):
        if any(step.id in failed for step in knot.steps):
            continue
        try:
            if knot.rules or any(step.board for step in knot.steps):
                _prove_knot(game, knot)
        except Fault as fault:
            found = fault.finding
            findings.add(found._replace(severity="warning") if found.code == "undecided" else found)


def _prove_knot(game: Game, knot: Knot) -> None:
    """Most player counts, options and variants leave most knots alone, so proofs are kept."""
    sorts = [sort for step in knot.steps for draw in step.draws for sort in draw.sorts]
    boards = [game.boards[name] for name in dict.fromkeys(s.board for s in knot.steps if s.board)]
    problem = (
        knot,
        [(sort.index, sort.fields, sort.copies) for sort in sorts],
        [(b.neighbours, [(s.fields, s.touches) for s in b.spaces.values()]) for b in boards],
    )
    if (digest := hashlib.sha256(ascii(problem).encode()).digest()) not in _proved:
        arrange(game, knot, Random(0), Clock())
        _proved.add(digest)


def count_through(game: Game, findings: Findings) -> set[str]:
    """Report shortages and dead ends, and give the ids of the steps that have them.

    Once a step fails, those that build on it are passed over: their faults would be its echo.
    """
    failed = set()
    for knot in knots(game.setup.values()):
        tally = Tally(game)
        for step in knot.steps:
            if not _count_step(game, step, tally, findings):
                failed.add(step.id)
                break
            if step is not knot.steps[-1]:
                tally.end_step(step)
    return failed


def _count_step(game: Game, step: Step, tally: Tally, findings: Findings) -> bool:
    found = Findings()
    for draw in step.draws:
        try:
            found.extend(Shortages(game, step, draw, tally).find())
            if step.draft and found.ok and (stalled := dead_end(step, draw, tally)):
                found.add(stalled)
        except Undecided:
            question = f"whether {step.id} can {'stall' if step.draft else 'run out'}"
            found.add(
                undecided(Knot((step,), ()), question, Clock()).finding._replace(severity="warning")
            )
        tally.add_draw(step, draw)
    findings.extend(found)
    return found.ok
