"""Steps with `own`: which colour, or other value of a field, each seat has taken."""

from collections.abc import Iterable, Mapping

from punchboard.core.values import Value
from punchboard.model.setup import Draw, Sort, Step

# A field and a seat: `("colour", 2)` is the second player's colour.
Claim = tuple[str, int]
Owners = Mapping[Claim, Value]


def values_among(sorts: Iterable[Sort], field: str) -> list[Value]:
    """The values that a player could take as their own, in the order of the box."""
    values = (sort.fields.get(field, "") for sort in sorts)
    return [*dict.fromkeys(v for v in values if isinstance(v, str | int | float) and v != "")]


def own_choices(steps: Iterable[Step]) -> dict[Claim, list[Value]]:
    """What each seat may take. Values that a later step has no pieces of come last."""
    choices: dict[Claim, list[Value]] = {}
    for step in steps:
        for draw, hand in step.hands() if step.own else ():
            values = values_among(draw.any_own, step.own)
            known = choices.setdefault((step.own, hand.pile.seat), values)
            known.sort(key=set(known).difference(values).__contains__)
    return choices


def filled_in(choices: Mapping[Claim, list[Value]], fixed: Owners) -> dict[Claim, Value]:
    """`fixed`, and for each other seat the first value that is free, if there is one."""
    owners = dict(fixed)
    for claim, values in choices.items():
        taken = {value for (field, _), value in owners.items() if field == claim[0]}
        if claim not in owners and (free := [value for value in values if value not in taken]):
            owners[claim] = free[0]
    return owners


def with_owners(steps: Mapping[str, Step], owners: Owners) -> dict[str, Step]:
    """The steps, with each seat held to the pieces of its own value."""

    def narrowed(field: str, draw: Draw) -> Draw:
        claim = field, draw.hands[0].pile.seat
        mine = (owners[claim],) if claim in owners else ()
        return draw._replace(
            which=draw.which._replace(fields=(*draw.which.fields[:-1], (field, mine))),
            sorts=tuple(sort for sort in draw.any_own if sort.fields.get(field) in mine),
        )

    return {
        name: step._replace(draws=tuple(narrowed(step.own, draw) for draw in step.draws))
        if step.own
        else step
        for name, step in steps.items()
    }
