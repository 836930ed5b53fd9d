"""Finds a legal arrangement for each knot of a setup, or says why there is none."""

from random import Random

from punchboard.core.findings import Fault, Findings
from punchboard.core.wording import listed
from punchboard.model.deal import Arrangement, Deal, Dealt, as_written
from punchboard.model.game import Game
from punchboard.rules.setup.checker.judge import is_legal, judge
from punchboard.rules.setup.solver.knots import Knot, knots, setup_rules
from punchboard.rules.setup.solver.search import Clock, Undecided, repair
from punchboard.rules.setup.solver.shuffle import shuffle

_SHUFFLES = 12
_REFILLS = 2


def deal_setup(game: Game, seed: int, seconds: float | None = None) -> Deal:
    """Raises `Fault` if there is no legal setup, or none was found in time."""
    table: dict[str, tuple[Dealt, ...]] = {}
    for knot in knots(game.setup.values(), setup_rules(game)):
        random = Random(f"{seed} {knot.steps[0].id}")
        table.update(arrange(game, knot, random, Clock(seconds), _REFILLS))
    in_order = {}
    for step in (step for step in game.setup.values() if step.draws):
        spaces = game.boards[step.board].spaces if step.board else ("",)
        position = {space: number for number, space in enumerate(spaces)}
        in_order[step.id] = tuple(sorted(table[step.id], key=lambda piece: position[piece.space]))
    judge(game, as_written(in_order), findings := Findings())
    findings.raise_first_error()
    return Deal(game, seed, in_order)


def arrange(game: Game, knot: Knot, random: Random, clock: Clock, refills: int = 0) -> Arrangement:
    """A shuffle that happens to be legal, or else z3's repair of one. Raises `Fault`.

    `refills` further shuffles decide where the pieces go that the repair has to move.
    """

    def legal(table: Arrangement) -> bool:
        return is_legal(game, knot.steps, knot.rules, table)

    # Where there are many rules, luck is not worth waiting for.
    for _ in range(max(1, _SHUFFLES // max(1, len(knot.rules)))):
        if legal(table := shuffle(knot.steps, game.boards, random)):
            return table

    from punchboard.rules.setup.solver.rules import plan_of

    plan, rules = plan_of(knot, game.boards), [rule.id for rule in knot.rules]
    tables = [table, *(shuffle(knot.steps, game.boards, random) for _ in range(refills))]
    wishes, mix = [plan.wishes(one) for one in tables], plan.same_mix(table)
    try:
        solution = repair(plan.formula, rules, wishes, mix, random.randrange(2**31), clock)
    except Undecided:
        raise undecided(knot, f"whether {_steps_in_words(knot)} can be done", clock) from None
    if solution is None:
        from punchboard.rules.setup.solver.clash import smallest_clash

        clash = smallest_clash(knot, plan, mix, Clock(clock.seconds))
        raise _impossible(game, knot, *clash)
    if not legal(table := plan.arrangement(solution, random)):
        message = f"the solver's answer for {_steps_in_words(knot)} does not pass the checker"
        hint = "this is a fault in Punchboard: please report it, with the game"
        raise Fault("internal", message, knot.steps[0].place, hint)
    return table


def undecided(knot: Knot, question: str, clock: Clock) -> Fault:
    message = f"it is undecided {question}: the search stopped after {clock.seconds:g} seconds"
    hint = "it may well be possible; loosen a rule, or give `setup` longer with --time-limit"
    rules = [rule.id for rule in knot.rules]
    return Fault("undecided", message, knot.steps[0].place, hint, rules=rules)


def _steps_in_words(knot: Knot) -> str:
    return f"the step{'s' * (len(knot.steps) > 1)} {listed(step.id for step in knot.steps)}"


def _impossible(game: Game, knot: Knot, clash: list[str], smallest: bool) -> Fault:
    steps = [step.id for step in knot.steps]
    if not clash:
        message = f"no legal setup exists: {_steps_in_words(knot)} cannot be carried out"
        hint = "add pieces or spaces, or ask for fewer"
        return Fault("impossible", message, knot.steps[-1].place, hint, rules=[], steps=steps)
    rules = [game.rules[name] for name in clash]
    details = [f"{rule.id} ({rule.place}): {rule.text}" for rule in rules]
    if not smallest:
        details.append("there was no time to find out whether fewer of these clash too")
    if len(rules) == 1:
        message = f"no legal setup exists: no arrangement meets the rule {clash[0]}"
        hint = rules[0].hint or "loosen the rule, or change the board or the pieces"
    else:
        message = f"no legal setup exists: the rules {listed(clash)} cannot all hold at once"
        hint = "loosen any one of them, or change the board or the pieces"
    return Fault("impossible", message, rules[0].place, hint, details, rules=clash, steps=steps)
