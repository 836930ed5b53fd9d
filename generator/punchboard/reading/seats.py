"""Unequal sides: how the players split between them, and which seats a step means."""

from collections.abc import Mapping

from punchboard.core.findings import Fault
from punchboard.core.values import as_text
from punchboard.core.wording import counted, listed, suggestion
from punchboard.reading.context import Context
from punchboard.reading.forms import VALUE, Form, mapping, parsed
from punchboard.reading.nodes import Node
from punchboard.reading.ranges import parse_range

_RANGE = parsed(parse_range)


def _read_sides(node: Node, context: Context) -> dict[str, int]:
    """Each side gets its least, and the other players join in turn where there is room."""
    ranges = {side: _RANGE.read(entry, context) for side, entry in mapping(node).entries.items()}
    players = context.scope["players"]
    sizes = {side: least for side, (least, _) in ranges.items()}
    for _ in range(players):
        for side, (_, most) in ranges.items():
            if sum(sizes.values()) < players and (most is None or sizes[side] < most):
                sizes[side] += 1
    if sizes and (seated := sum(sizes.values())) != players:
        bound = "need at least" if seated > players else "seat at most"
        message = f"the sides {bound} {counted(seated, 'player')}"
        hint = "change the numbers in `seats`, or the game's `players`"
        context.findings.error(
            "bad-value", message, node.place, hint, expected=players, actual=seated
        )
    return sizes


SEATS = Form(_read_sides, {"type": "object", "additionalProperties": _RANGE.schema})


def sides(context: Context) -> dict[str, range]:
    """The seats of each side, in the order that the sides are listed."""
    sizes = context.scope.get("seats")
    found, first = {}, 1
    for side, size in sizes.items() if isinstance(sizes, Mapping) else ():
        if isinstance(size, int):
            found[side] = range(first, first + size)
            first += size
    return found


def read_seats(node: Node, context: Context) -> tuple[int, ...]:
    """The seats that `all`, `last`, a side, a number or a range names, of those that are taken."""
    players = context.scope["players"]
    named = {"all": range(1, players + 1), "last": range(players, players + 1), **sides(context)}
    value = VALUE.read(node, context)
    seats: set[int] = set()
    for word in map(as_text, value if isinstance(value, tuple) else (value,)):
        if word in named:
            seats.update(named[word])
        elif word[:1].isdigit():
            low, high = parse_range(word)
            seats.update(range(low, min(players if high is None else high, players) + 1))
        else:
            hint = f"{suggestion(word, named)} (seat numbers such as 1 or 2-4 work too)"
            raise Fault("unknown-name", f"there is no side '{word}'", node.place, hint)
    return tuple(seat for seat in sorted(seats) if 1 <= seat <= players)


def seats_in_words(seats: tuple[int, ...], context: Context) -> str:
    """`each player`, `player 2`, `the raider player`."""
    if len(seats) == context.scope["players"]:
        return "each player"
    for side, members in sides(context).items():
        if tuple(members) == seats:
            return f"{'the' if len(seats) == 1 else 'each'} {side.replace('_', ' ')} player"
    return f"player {seats[0]}" if len(seats) == 1 else f"each of players {listed(seats)}"
