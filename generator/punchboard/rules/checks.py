"""Tests the `check:` rules, and shows both sides of each comparison that fails."""

import re
from collections.abc import Sequence

from punchboard.core.findings import Fault, Finding
from punchboard.core.values import as_text, to_json
from punchboard.core.wording import listed
from punchboard.model.game import Game
from punchboard.model.rule import Check, Rule

_RELATIONS = {
    "==": "equal",
    "!=": "differ from",
    "<": "be less than",
    "<=": "be at most",
    ">": "be more than",
    ">=": "be at least",
    "in": "be one of",
    "not in": "be none of",
}


def failed_checks(games: Sequence[Game]) -> list[list[Finding]]:
    """The failures in each game. The games are one design, under different choices."""
    failures: list[list[Finding]] = [[] for _ in games]
    # The games that differ only in a rule's `for_some` options stand or fall together.
    trials: dict[tuple[object, ...], list[tuple[int, Rule, Check]]] = {}
    for number, game in enumerate(games):
        for rule in game.rules.values():
            if isinstance(check := rule.test, Check):
                fixed = (
                    as_text(v) for k, v in game.chosen_options.items() if k not in check.for_some
                )
                trials.setdefault((rule.id, game.players, *fixed), []).append((number, rule, check))
    for trial in trials.values():
        try:
            values = (check.expression.value(games[n].scope) for n, _, check in trial)
            if (held := next(filter(None, values), None)) is None:
                finding = _failure([(games[n], rule, check) for n, rule, check in trial])
            elif isinstance(held, bool):
                continue
            else:
                finding = _no_test(*trial[0][1:])
        except Fault as fault:
            finding = fault.finding
        for number, _, _ in trial:
            failures[number].append(finding)
    return failures


def _no_test(rule: Rule, check: Check) -> Finding:
    return Finding(
        "warning",
        "bad-expression",
        f"the rule {rule.id} compares nothing, so it holds unless its value is 0 or empty",
        check.expression.place or rule.place,
        f"say what it must be, such as `{check.expression.source} >= 1`",
        data={"rule": rule.id},
    )


def _failure(tried: Sequence[tuple[Game, Rule, Check]]) -> Finding:
    game, rule, check = tried[0]
    comparisons = check.expression.comparisons(game.scope)
    data: dict[str, object] = {"rule": rule.id}
    if comparisons:
        first = comparisons[0]
        data |= {"actual": _plain(first.left), "expected": _plain(first.right)}
    details = [f"the rule says: {rule.text}"] if rule.text else []
    if len(tried) > 1:
        reason = f"no choice of {listed(check.for_some)} fits"
        for other, _, its_check in tried[:12]:
            choice = listed(f"{n}={as_text(other.chosen_options.get(n))}" for n in check.for_some)
            details.append(f"with {choice}: {_reason(other, its_check)}")
    else:
        reason = _reason(game, check)
    return Finding(
        "error",
        "rule-failed",
        f"the rule {rule.id} fails: {reason}",
        check.expression.place or rule.place,
        rule.hint or "change the counts or values so that this holds, or correct the rule",
        tuple(details),
        data,
    )


def _reason(game: Game, check: Check) -> str:
    reasons = []
    for operator, left_source, left, right_source, right in check.expression.comparisons(
        game.scope
    ):
        must = f"must {_RELATIONS.get(operator, operator)} {_side(right_source, right)}"
        typed_out = left_source.strip("'\"") == as_text(left)
        reasons.append(
            f"{left_source} {must}"
            if typed_out
            else f"{left_source} is {as_text(left)}, but {must}"
        )
    return "; ".join(reasons) or f"{check.expression.source} is not true"


def _side(source: str, value: object) -> str:
    text = as_text(list(value) if isinstance(value, range) else value)
    typed_out = re.sub(r"[][()'\"\s]", "", source) == text.replace(" ", "")
    return source if typed_out else f"{source}, which is {text}"


def _plain(value: object) -> object:
    if isinstance(value, range | tuple | list):
        return [_plain(entry) for entry in value]
    return to_json(value) if isinstance(value, str | int | float) else as_text(value)
