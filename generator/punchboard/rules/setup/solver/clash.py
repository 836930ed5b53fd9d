"""Finds a smallest set of rules that cannot all hold."""

from collections.abc import Sequence
from itertools import combinations

from punchboard.rules.setup.solver.formula import Fact
from punchboard.rules.setup.solver.knots import Knot, knots
from punchboard.rules.setup.solver.rules import plan_of
from punchboard.rules.setup.solver.search import Clock, Undecided, asker, solve
from punchboard.rules.setup.solver.steps import Plan


def smallest_clash(
    knot: Knot, plan: Plan, hunches: Sequence[Fact], clock: Clock
) -> tuple[list[str], bool]:
    """Rules of the knot that clash, and whether there was time to show that no fewer do."""
    rules = [rule.id for rule in knot.rules]
    switches = {rule: plan.formula.switch(rule) for rule in rules}
    ask = asker(plan.formula, [f"if {rule}" for rule in rules], clock)
    peaceful: list[set[str]] = []

    def clashing(chosen: Sequence[str], patient: bool) -> list[str] | None:
        """Those of `chosen` that are to blame, or None if no clash was found."""
        clock.milliseconds_left()
        if any(known.issuperset(chosen) for known in peaceful):
            return None
        on = [switches[rule] for rule in chosen]
        possible, blamed = ask([*hunches, *on])
        if possible is False and not set(blamed).isdisjoint(hunches):
            possible, blamed = ask(on)
        if possible is None and patient:
            possible, blamed = _possible_alone(knot, plan, chosen, clock), on
        if possible:
            peaceful.append(set(chosen))
        return [rule for rule in chosen if switches[rule] in blamed] if possible is False else None

    clash = rules
    try:
        # One hard question could use up the time, so the easy ones come first.
        for rule in reversed(rules):
            others = [other for other in clash if other != rule]
            if rule in clash and (fewer := clashing(others, patient=False)) is not None:
                clash = fewer
        # A rule without which the others all hold is in every clash, which narrows the search.
        for rule in clash if 1 < len(clash) < len(rules) else ():
            clashing([other for other in rules if other != rule], patient=False)
        smaller = (list(c) for size in range(len(clash)) for c in combinations(rules, size))
        return next((c for c in smaller if clashing(c, patient=True) is not None), clash), True
    except Undecided:
        return clash, False


def _possible_alone(knot: Knot, whole: Plan, chosen: Sequence[str], clock: Clock) -> bool:
    """With fewer rules, fewer pieces differ, so a fresh plan is far easier than the whole one."""
    rules = [rule for rule in knot.rules if rule.id in chosen]
    return all(
        solve(plan_of(part, whole.surface.boards).formula, chosen, clock, counting=True)
        for part in knots(knot.steps, rules)
        if part.rules or not rules
    )
