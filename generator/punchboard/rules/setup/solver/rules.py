"""Rules about boards and hands as parts of a formula."""

from collections.abc import Iterable, Mapping

from punchboard.core.values import Value, matches
from punchboard.model.board import Board
from punchboard.model.rule import Apart, Beside, Connected, Holds, Rule, Spaces
from punchboard.model.setup import Step
from punchboard.rules.setup.solver.formula import FALSE, TRUE, Fact, how_many
from punchboard.rules.setup.solver.knots import Knot
from punchboard.rules.setup.solver.steps import Plan
from punchboard.rules.setup.solver.surface import around, values_of


def plan_of(knot: Knot, boards: Mapping[str, Board]) -> Plan:
    plan = Plan(knot, boards)
    for step in knot.steps:
        plan.add_step(step)
    add_rules(plan, knot.rules, knot.steps)
    return plan


def add_rules(plan: Plan, rules: Iterable[Rule], steps: tuple[Step, ...]) -> None:
    """File each rule under its id. Every step that it depends on is already in the plan."""
    for rule in rules:
        plan.formula.rule, test = rule.id, rule.test
        if isinstance(test, Apart):
            _apart(plan, test)
        elif isinstance(test, Beside):
            _beside(plan, test)
        elif isinstance(test, Spaces):
            _spaces(plan, test)
        elif isinstance(test, Connected):
            _connected(plan, test)
        elif isinstance(test, Holds):
            _holds(plan, test, steps)
    plan.formula.rule = ""


def _within(board: Board, start: str, steps: int) -> list[str]:
    """The other sites at most `steps` away. Only the first step may be to another sort of site."""
    seen = {start: None}
    edge = list(around(board, start))
    for _ in range(steps):
        edge = [space for space in dict.fromkeys(edge) if space not in seen]
        if not edge:
            break
        seen.update(dict.fromkeys(edge))
        edge = [other for space in edge for other in board.neighbours[space]]
    return list(seen)[1:]


def _apart(plan: Plan, test: Apart) -> None:
    board = plan.surface.boards[test.board]
    others = plan.surface.select(test.board, test.others)
    for space, fact in plan.surface.select(test.board, test.these).items():
        for near in _within(board, space, test.distance - 1):
            plan.formula.require(-fact, -others.get(near, FALSE))


def _beside(plan: Plan, test: Beside) -> None:
    board = plan.surface.boards[test.board]
    wanted = plan.surface.select(test.board, test.one_of)
    for space, fact in plan.surface.select(test.board, test.these).items():
        plan.formula.require(-fact, *(wanted.get(near, FALSE) for near in around(board, space)))


def _spaces(plan: Plan, test: Spaces) -> None:
    surface, formula = plan.surface, plan.formula
    these = surface.select(test.board, test.these)
    among = dict.fromkeys(surface.boards[test.board].spaces, TRUE)
    if test.among is not None:
        among = surface.select(test.board, test.among)
    if not test.per:
        counted = (formula.all_of((fact, among.get(s, FALSE))) for s, fact in these.items())
        formula.between(how_many(counted), *test.bounds)
        return
    bearers: dict[Value, dict[str, list[Fact]]] = {}
    for space in {**these, **among}:
        for value, fact in surface.values(test.board, space, test.per):
            bearers.setdefault(value, {}).setdefault(space, []).append(fact)
    for spaces in bearers.values():
        has = {space: formula.any_of(facts) for space, facts in spaces.items()}
        present = formula.any_of(formula.all_of((f, among.get(s, FALSE))) for s, f in has.items())
        number = how_many(formula.all_of((f, these.get(s, FALSE))) for s, f in has.items())
        formula.at_least(number, test.bounds.least, present)
        # A value that is nowhere on the board is counted 0 times, so this needs no condition.
        formula.between(number, 0, test.bounds.most, TRUE if test.among is None else present)


def _connected(plan: Plan, test: Connected) -> None:
    """Each member is within so many steps of the first, through members."""
    formula, board = plan.formula, plan.surface.boards[test.board]
    members = plan.surface.select(test.board, test.these)
    reached, earlier = {}, FALSE
    for space, fact in members.items():
        reached[space] = formula.all_of((fact, -earlier))
        earlier = formula.any_of((earlier, fact))
    for _ in range(_most_members(plan, test, members) - 1):
        further = {}
        for space, fact in members.items():
            near = (reached.get(other, FALSE) for other in (space, *around(board, space)))
            further[space] = formula.all_of((fact, formula.any_of(near)))
        reached = further
    for space, fact in members.items():
        formula.require(-fact, reached[space])


def _most_members(plan: Plan, test: Connected, members: dict[str, Fact]) -> int:
    """No more spaces can match than there are spaces and pieces with a field that they need."""
    spaces = plan.surface.boards[test.board].spaces
    bounds = [len(members)]
    for name, wanted in test.these.fields:
        if "" not in wanted and name not in ("step", "placed_by"):
            own = sum(matches(spaces[space].fields.get(name, ""), wanted) for space in members)
            fitting = (sort for sort in plan.like if matches(sort.fields.get(name, ""), wanted))
            bounds.append(own + sum(sort.copies for sort in fitting))
    return min(bounds)


def _holds(plan: Plan, test: Holds, steps: tuple[Step, ...]) -> None:
    could_get = {hand.pile: draw.sorts for step in steps for draw, hand in step.hands()}
    for piles in test.hands(steps):
        pieces = [
            (fields, number)
            for pile in piles
            for numbers in plan.given[pile].values()
            for sort, number in numbers.items()
            if test.these.accepts(fields := sort.fields_in(pile))
        ]
        values = dict.fromkeys(
            value
            for pile in piles
            for sort in could_get[pile]
            if test.these.accepts(fields := sort.fields_in(pile))
            for value in values_of(fields, test.per)
        )
        for value in values if test.per else (None,):
            total = [
                (worth, number)
                for fields, number in pieces
                if value is None or value in values_of(fields, test.per)
                if isinstance(worth := fields.get(test.sum) if test.sum else 1, int)
            ]
            # A sum may be negative, so a bound of 0 that was never stated must not apply.
            lowest = plan.formula.extremes((w, abs(n)) for w, n in total)[0]
            plan.formula.between(total, test.bounds.least or lowest, test.bounds.most)
