"""Says whether a setup is legal, what each fault breaks, and what could not be checked."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from punchboard.core.findings import Findings
from punchboard.core.wording import listed, suggestion
from punchboard.model.deal import Arrangement, WrittenStep, as_written
from punchboard.model.game import Game
from punchboard.model.rule import Holds, Manual, Rule, SetupTest
from punchboard.model.selector import Pile
from punchboard.model.setup import Step
from punchboard.rules.setup.checker.rules import Breach, breaches
from punchboard.rules.setup.checker.steps import StepJudge
from punchboard.rules.setup.checker.stock import overdrawn
from punchboard.rules.setup.checker.table import Table

_MOST_DETAILS = 12


def judge(game: Game, setup: Mapping[str, WrittenStep], findings: Findings) -> Table:
    """Report every fault, and note everything that is left for the players to check."""
    steps = list(game.setup.values())
    table = _lay_out(game, steps, setup, findings, _takers(steps, setup))
    for step in steps:
        if not step.draws:
            message = f"the step {step.id} is for the players to check: {step.text}"
            findings.note("manual", message, step.place, step=step.id)
        elif step.id not in setup:
            message = f"the step {step.id} is unchecked: the setup leaves it out"
            hint = f"add `{step.id}:` under `steps`"
            findings.note("unchecked", message, step.place, hint, step=step.id)
    for rule in game.rules.values():
        if isinstance(rule.test, Manual):
            message = f"the rule {rule.id} is for the players to check: {rule.text}"
            findings.note("manual", message, rule.place, rule=rule.id)
        elif isinstance(rule.test, SetupTest):
            _judge_rule(rule, table, steps, findings)
    return table


def is_legal(game: Game, steps: Sequence[Step], rules: Iterable[Rule], dealt: Arrangement) -> bool:
    """Whether a whole setup, with every pile as it was dealt, keeps to these steps and rules."""
    table = _lay_out(game, steps, as_written(dealt), findings := Findings(), Counter())
    tests = (rule.test for rule in rules if isinstance(rule.test, SetupTest))
    return findings.ok and not any(True for test in tests for _ in breaches(test, table, steps))


def judge_bare_rules(game: Game, rules: Iterable[Rule], findings: Findings) -> None:
    """Test rules that no step bears on, against the empty boards."""
    for rule in rules:
        _judge_rule(rule, Table(game.boards), list(game.setup.values()), findings)


def _lay_out(
    game: Game,
    steps: Sequence[Step],
    setup: Mapping[str, WrittenStep],
    findings: Findings,
    takers: Counter[Pile],
) -> Table:
    table = Table(game.boards)
    for step in steps:
        examiner = StepJudge(step, table, findings, takers)
        table.add(examiner.judge(setup[step.id]) if step.id in setup else examiner.left_out())
    findings.extend(overdrawn(table, steps))
    return table


def _takers(steps: Sequence[Step], setup: Mapping[str, WrittenStep]) -> Counter[Pile]:
    """The most that later steps take from each pile."""
    takers: Counter[Pile] = Counter()
    for step in steps:
        for draw in step.draws:
            most = sum(sort.copies for sort in draw.sorts)
            if step.mode == "counted" and not step.board:
                most = sum(hand.each.most for hand in draw.hands)
            if step.id in setup and step.board:
                most = len(setup[step.id].pieces)
            takers.update(dict.fromkeys(draw.sources, most))
    return takers


def _judge_rule(rule: Rule, table: Table, steps: Sequence[Step], findings: Findings) -> None:
    test = rule.test
    assert isinstance(test, SetupTest)
    if isinstance(test, Holds) and not test.hands(steps):
        names = dict.fromkeys(name for s in steps for p in s.piles for name in (p.step, p.to))
        message = f"the rule {rule.id} is about '{test.place}', but no setup step fills that"
        when = "if its step has a `when`, give the rule the same"
        hint = f"{suggestion(test.place, names)} ({when})"
        findings.error("unknown-name", message, rule.place, hint, rule=rule.id)
        return
    found = list(breaches(test, table, steps))
    if certain := [breach for breach in found if breach.certain]:
        details = [breach.words for breach in certain]
        if len(details) > _MOST_DETAILS:
            details[_MOST_DETAILS:] = [f"and {len(details) - _MOST_DETAILS:,} more"]
        data = _breach_data(certain, "" if isinstance(test, Holds) else test.board, table)
        hint = rule.hint or (
            f"change what is on {listed(data['spaces'], 'or', 4)}"
            if data.get("spaces")
            else "change the setup, or the rule"
        )
        message = f"the rule {rule.id} is broken: {rule.text}"
        findings.error("rule-failed", message, rule.place, hint, details, rule=rule.id, **data)
    elif found:
        message = f"the rule {rule.id} is unchecked: {rule.text}"
        hint = "it needs a step or a piece that the setup leaves out, or does not name exactly"
        findings.note("unchecked", message, rule.place, hint, rule=rule.id)


def _breach_data(found: list[Breach], board: str, table: Table) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if board:
        marked = {space for breach in found for space in breach.spaces}
        data = {"board": board, "spaces": [s for s in table.boards[board].spaces if s in marked]}
    if pieces := [piece for breach in found for piece in breach.pieces]:
        data["pieces"] = pieces
    if found[0].expected is not None:
        data |= {"expected": found[0].expected, "actual": found[0].actual}
    return data
