"""Splits a setup into knots: steps and rules that bear on each other, and on nothing else."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from punchboard.core.values import matches
from punchboard.model.game import Game
from punchboard.model.rule import Holds, Rule, SetupTest, Spaces
from punchboard.model.selector import Selector
from punchboard.model.setup import Sort, Step


class Knot(NamedTuple):
    steps: tuple[Step, ...]
    rules: tuple[Rule, ...]

    def likeness(self) -> dict[Sort, Sort]:
        """For each sort, the first that nothing in this knot can tell from it."""
        selectors = [s for step in self.steps for s in _step_selectors(step)]
        fields = {step.draft.price for step in self.steps if step.draft}
        for rule in self.rules:
            selectors += _rule_selectors(rule)
            fields.update(_rule_fields(rule))
        parts = [part for selector in selectors for part in selector.parts()]
        tests = list(dict.fromkeys(test for part in parts for test in part.fields))
        for same in (same for part in parts for same in part.same_as):
            fields.update((same.field, same.other_field))
        matchings = [h.matching for step in self.steps for _, h in step.hands() if h.matching]
        fields.update(matching.field for matching in matchings)
        first: dict[object, Sort] = {}
        alike = {}
        for sort in (sort for step in self.steps for draw in step.draws for sort in draw.sorts):
            values = [(sort.fields.get(name, ""), wanted) for name, wanted in tests]
            key = (
                sort.component,
                tuple((matches(v, wanted), "" in wanted and v in ("", ())) for v, wanted in values),
                tuple(repr(sort.fields.get(name, "")) for name in sorted(fields)),
                tuple(matching.numbers.get(sort, 0) for matching in matchings),
            )
            alike[sort] = first.setdefault(key, sort)
        return alike


def _step_selectors(step: Step) -> Iterator[Selector]:
    for draw, hand in step.hands():
        yield from (draw.which, hand.where)


def _rule_selectors(rule: Rule) -> list[Selector]:
    assert isinstance(rule.test, SetupTest)
    return [part for part in rule.test if isinstance(part, Selector)]


def _rule_fields(rule: Rule) -> list[str]:
    if isinstance(rule.test, Holds):
        return [rule.test.per, rule.test.sum]
    return [rule.test.per] if isinstance(rule.test, Spaces) else []


def sees(selectors: Iterable[Selector], fields: Iterable[str], step: Step) -> bool:
    """Whether the pieces of `step` could change what these make of the spaces under them."""
    parts = [part for selector in selectors for part in selector.parts()]
    tests = dict.fromkeys(test for part in parts for test in part.fields)
    names = {*fields, *(same.field for part in parts for same in part.same_as)}
    names.update(name for name, wanted in tests if "" in wanted)
    pieces = [sort.fields_in(hand.pile) for draw, hand in step.hands() for sort in draw.sorts]
    return any(part.empty is not None for part in parts) or any(
        any(piece.get(name, "") != "" for name in names)
        or any(name in piece and matches(piece[name], wanted) for name, wanted in tests)
        for piece in pieces
    )


def steps_under(rule: Rule, steps: Iterable[Step]) -> list[str]:
    """The ids of the steps that a rule depends on."""
    test = rule.test
    assert isinstance(test, SetupTest)
    if isinstance(test, Holds):
        return [*dict.fromkeys(pile.step for hand in test.hands(steps) for pile in hand)]
    selectors, fields = _rule_selectors(rule), _rule_fields(rule)
    return [s.id for s in steps if s.board == test.board and sees(selectors, fields, s)]


def _builds_on(step: Step, earlier: Step) -> bool:
    selectors = list(dict.fromkeys(_step_selectors(step)))
    piles = [pile for draw in step.draws for pile in draw.sources]
    piles += [pile for s in selectors for same in s.references for pile in same.piles]
    piles += [pile for _, hand in step.hands() if hand.matching for pile in hand.matching.piles]
    sorts = {sort for draw in step.draws for sort in draw.sorts}
    wheres = (hand.where for _, hand in step.hands())
    return (
        any(pile.step == earlier.id for pile in piles)
        or any(not sorts.isdisjoint(draw.sorts) for draw in earlier.draws)
        or (bool(step.board) and step.board == earlier.board and sees(wheres, (), earlier))
    )


def setup_rules(game: Game) -> list[Rule]:
    return [rule for rule in game.rules.values() if isinstance(rule.test, SetupTest)]


def knots(steps: Iterable[Step], rules: Iterable[Rule] = ()) -> list[Knot]:
    """Rules that depend on no step are in no knot."""
    moving = [step for step in steps if step.draws]
    leader = {step.id: step.id for step in moving}

    def tie(ids: Iterable[str]) -> None:
        tied = [leader[one] for one in ids]
        leader.update({one: tied[0] for one, led_by in leader.items() if led_by in tied})

    for position, step in enumerate(moving):
        tie([step.id, *(other.id for other in moving[:position] if _builds_on(step, other))])
    under = [(rule, steps_under(rule, moving)) for rule in rules]
    for _, ids in under:
        tie(ids)
    return [
        Knot(
            tuple(step for step in moving if leader[step.id] == led_by),
            tuple(rule for rule, ids in under if ids and leader[ids[0]] == led_by),
        )
        for led_by in dict.fromkeys(leader.values())
    ]
