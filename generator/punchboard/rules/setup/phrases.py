"""Selectors and supplies in plain English: `each forest or hill space on the rim`."""

from punchboard.core.values import Answer, Value, as_text
from punchboard.core.wording import listed
from punchboard.model.selector import Selector
from punchboard.model.setup import Amount, Draw

_THEIR_OWN = "their own "
_PREPOSITIONS = {"row": "in", "column": "in", "area": "in", "island": "on", "zone": "in"}


def described(selector: Selector, noun: str, plural: bool = False, of: str = "") -> str:
    """`noun`, then `of`, with what the selector says of it. A `site` replaces the noun."""
    before, after = ["empty" if selector.empty else "occupied"] * (selector.empty is not None), []
    for name, wanted in selector.fields:
        values = listed((as_text(value).replace("_", " ") for value in wanted if value != ""), "or")
        if name == "site":
            noun = listed((f"{as_text(site)}{'s' * plural}" for site in wanted), "or")
        elif wanted and isinstance(wanted[0], Answer):
            if name == "rim":
                after.append("on the rim" if wanted[0] else "away from the rim")
            else:
                before.append(f"{'' if wanted[0] else 'non-'}{name.replace('_', ' ')}")
        elif _is_adjective(name, wanted):
            before.append(values)
        else:
            after.append(_with_field(name, values))
    after += [f"that match{'es' * (not plural)} the {same.name}" for same in selector.same_as]
    if selector.any_of:
        choices = listed((_one(inner, noun, plural) for inner in selector.any_of), "or")
        after.append(f"that {'are' if plural else 'is'} {choices}")
    after += [f"next to {_a(described(inner, 'space'))}" for inner in selector.next_to]
    if selector.unless:
        barred = listed((_one(inner, noun, plural) for inner in selector.unless), "or")
        after.append(f"that {'are' if plural else 'is'} not {barred}")
    return " ".join([*before, noun + of, *after])


def _is_adjective(name: str, wanted: tuple[Value, ...]) -> bool:
    words = bool(wanted) and all(isinstance(value, str) and len(value) > 1 for value in wanted)
    return words and name not in ("id", "step", "ring", *_PREPOSITIONS)


def _with_field(name: str, values: str) -> str:
    if name == "id":
        return values
    if name == "ring":
        return f"in the {values} ring"
    if name == "placed_by":
        return f"of player {values}"
    if name == "step":
        return f"from the {values} step"
    field = name.replace("_", " ")
    return f"{_PREPOSITIONS.get(name, 'with')} {field} {values}" if values else f"with no {field}"


def _one(selector: Selector, noun: str, plural: bool = False) -> str:
    """What follows `is`: `a desert space`, or just `on the rim`."""
    words = described(selector, noun, plural)
    if words.startswith(f"{noun} ") and not words.startswith((f"{noun} with", f"{noun} that")):
        return words.removeprefix(f"{noun} ")
    return words if plural else _a(words)


def _a(words: str) -> str:
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _is_plural(draw: Draw) -> bool:
    """Whether the supply's name counts its pieces, as `the coins` does and `the deck` does not."""
    one_box = len(draw.sources) == 1 and not draw.sources[0].step
    return one_box and draw.supply.endswith("s") and not draw.supply.endswith("ss")


def supply_of(draw: Draw) -> str:
    """`the red pawns`, `the ship cards from the deck`."""
    if draw.which == Selector():
        return draw.supply
    if _is_plural(draw):
        return f"the {described(draw.which, draw.supply.removeprefix('the '), True)}"
    return f"the {described(draw.which, draw.noun[1], True)} from {draw.supply}"


def pieces_of(draw: Draw, amount: Amount) -> str:
    """`4 red pawns`, `5 cards from the deck`, `10 fuel`, `the start marker`."""
    name, one = draw.supply.removeprefix("the "), amount == (1, 1)
    number = "one" if one else amount.words()
    if draw.supply.startswith(_THEIR_OWN):
        return f"{number} of {draw.supply}"
    if (
        one
        and len(draw.sorts) == 1
        and draw.which.fields in ((), (("name", (draw.sorts[0].label,)),))
    ):
        label = draw.sorts[0].label
        if label.casefold() != name.casefold() or not _is_plural(draw):
            return f"{'the' if draw.sorts[0].copies == 1 else 'one'} {label}"
    if _is_plural(draw):
        return f"{number} {'of the ' * (amount.most == 1)}{described(draw.which, name, True)}"
    if len(draw.sorts) == 1 and draw.which == Selector() and draw.noun[0] == "piece":
        return f"{number} {name}"
    noun = described(draw.which, draw.noun[amount.most != 1], amount.most != 1)
    return f"{number} {noun} from {draw.supply}"


def of_their_own(draw: Draw) -> Draw:
    """A draw of a step with `own`, reworded so that it names no colour."""
    which = draw.which._replace(fields=draw.which.fields[:-1])
    things = supply_of(draw._replace(which=which)).removeprefix("the ")
    return draw._replace(which=Selector(), supply=_THEIR_OWN + things)


def as_their_own(draws: tuple[Draw, ...]) -> tuple[Draw, ...]:
    """Draws that give each seat pieces of its own, reworded so that one sentence does for all."""
    sorts = [sort for draw in draws for sort in draw.sorts]
    if len(draws) < 2 or len(set(sorts)) < len(sorts) or not all(map(_is_plural, draws)):
        return draws
    shared = tuple(
        test for test in draws[0].which.fields if all(test in d.which.fields for d in draws)
    )
    own = _THEIR_OWN + described(Selector(shared), draws[0].supply.removeprefix("the "), True)
    return tuple(draw._replace(which=Selector(), supply=own) for draw in draws)
