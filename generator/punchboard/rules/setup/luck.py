"""Asks z3 for the worst that a shuffle can do to one draw, where counting leaves a doubt."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from punchboard.model.game import Game
from punchboard.model.setup import Amount, Draw, Step
from punchboard.rules.setup.solver.formula import Sum, times
from punchboard.rules.setup.solver.knots import knots, setup_rules, steps_under
from punchboard.rules.setup.solver.search import Clock, solve

if TYPE_CHECKING:
    from punchboard.rules.setup.solver.steps import Plan

# Gives what is needed and what there is, as sums in a plan of everything before.
Question = Callable[["Plan"], tuple[Sum, Sum]]


class Lack(NamedTuple):
    need: int
    have: int
    always: bool


class BadLuck:
    """Its methods raise `Undecided`."""

    def __init__(self, game: Game, step: Step, draw: Draw) -> None:
        self.game, self.step, self.draw = game, step, draw

    def total_left(self, most: int, shares: int, even: bool) -> int | None:
        """A number of pieces, up to `most`, that could be left and would divide, or would not."""
        plan, rules = self._plan(with_rules=True)
        formula, supply = plan.formula, plan.supply(self.draw)
        rounds = formula.variable(most // shares)
        formula.between([*supply, (-shares, rounds)], *((0, 0) if even else (1, shares - 1)))
        solution = solve(formula, rules, Clock(), counting=True)
        return solution.of(supply) if solution else None

    def lack(self, need: Amount, have: Amount, question: Question) -> Lack | None:
        if need.most <= have.least:
            return None
        if need.least == need.most and have.least == have.most:
            return Lack(need.most, have.most, True)
        clock, lack = Clock(), None
        # Rules can only rule bad luck out, and they are costly, so they come second.
        for with_rules in (False, True):
            plan, rules = self._plan(with_rules)
            if with_rules and not rules:
                break
            needed, there = question(plan)
            lack = self._worst(plan, rules, needed, there, clock)
            if lack is None or lack.always:
                break
        return lack

    def _worst(
        self, plan: "Plan", rules: list[str], need: Sum, have: Sum, clock: Clock
    ) -> Lack | None:
        formula, gap, worst = plan.formula, need + times(-1, have), None
        least, stride = 1, 1
        while True:
            formula.rule = f"short by {least}"
            formula.at_least(gap, least)
            if solution := solve(formula, [*rules, formula.rule], clock, counting=True):
                worst, stride = solution, stride * 2
            elif worst is None or least == worst.of(gap) + 1:
                break
            else:
                stride = 1
            least = worst.of(gap) + stride
        if worst is None:
            return None
        formula.rule = "not short"
        formula.at_least(times(-1, gap), 0)
        always = solve(formula, [*rules, formula.rule], clock, counting=True) is None
        return Lack(worst.of(need), worst.of(have), always)

    def _plan(self, with_rules: bool) -> tuple["Plan", list[str]]:
        """Everything before this draw, and the rules that are settled by then."""
        from punchboard.rules.setup.solver.rules import add_rules
        from punchboard.rules.setup.solver.steps import Plan

        steps = list(self.game.setup.values())
        steps = steps[: list(self.game.setup).index(self.step.id) + 1]
        earlier = {step.id for step in steps[:-1]}
        rules = [
            rule
            for rule in (setup_rules(self.game) if with_rules else ())
            if earlier.issuperset(steps_under(rule, self.game.setup.values()))
        ]
        knot = next(k for k in knots(steps, rules) if k.steps[-1] is self.step)
        plan = Plan(knot, self.game.boards)
        for step in knot.steps[:-1]:
            plan.add_step(step)
        for draw in self.step.draws[: self.step.draws.index(self.draw)]:
            plan.add_draw(self.step, draw)
        add_rules(plan, knot.rules, knot.steps)
        return plan, [rule.id for rule in knot.rules]
