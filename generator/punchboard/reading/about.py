"""Reads what the lid of the box says: the name, the player counts and the like."""

from collections.abc import Mapping
from typing import Any

from punchboard.core import limits
from punchboard.core.colours import parse_colour
from punchboard.core.findings import Fault
from punchboard.core.version import FORMAT, __version__
from punchboard.model.game import About
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, WHOLE, Form, list_of, parsed, scalar_text
from punchboard.reading.keys import Key
from punchboard.reading.nodes import MapNode, Node
from punchboard.reading.ranges import parse_range, parse_ranges


def _counts(text: str) -> list[int]:
    counts: set[int] = set()
    for low, high in parse_ranges(text.lower().removesuffix("s").removesuffix("player")):
        if high is None or low < 1:
            message = f"'{text}' does not give the fewest and the most players"
            raise Fault("bad-value", message, hint="write a range from 1 up, such as 2-5")
        limits.PLAYERS.hold(high)
        counts.update(range(low, high + 1))
    return list(counts)


_COUNTS = list_of(parsed(_counts))


def _players(node: Node, context: Context) -> tuple[int, ...]:
    counts = {count for part in _COUNTS.read(node, context) for count in part}
    if not counts:
        raise Fault("bad-value", "no player count is listed", node.place, "write one, such as 2-5")
    return tuple(sorted(counts))


def _colour(text: str) -> str:
    parse_colour(text)
    return text


def require_known_format(node: Node, context: Context) -> None:
    """Raise a `Fault` for a game written for a later Punchboard, whose keys would mislead."""
    if (number := WHOLE.read(node, context)) > FORMAT:
        message = f"this game is in format {number}; Punchboard {__version__} reads format {FORMAT}"
        raise Fault("newer-format", message, node.place, "install a newer Punchboard")


ABOUT_KEYS = {
    "name": Key(TEXT, "The game's name.", required=True),
    "players": Key(Form(_players, _COUNTS.schema), "How many can play: 2, 2-5 or [13, 15]."),
    "tagline": Key(TEXT, "One line about the game."),
    "designer": Key(TEXT, "Who made it."),
    "time": Key(TEXT, "How long it takes."),
    "age": Key(TEXT, "The youngest age that it suits."),
    "version": Key(TEXT, "Which draft this is."),
    "colour": Key(parsed(_colour), "The accent of the rulebook and the built-in faces."),
    "color": Key(parsed(_colour), "Another spelling of `colour`."),
    "language": Key(TEXT, "The code of the language that it is written in, such as en."),
}


def about_of(given: Mapping[str, Any], lang: str | None) -> About:
    renamed = {"players": "player_counts", "color": "colour"}
    about = About(**{renamed.get(key, key): given[key] for key in ABOUT_KEYS if key in given})
    if "players" not in given and (counts := _seated(given.get("seats"))):
        about = about._replace(player_counts=counts)
    return about._replace(language=lang) if lang else about


def _seated(sides: Node | None) -> tuple[int, ...]:
    """The player counts that `seats` adds up to, if it plainly does."""
    entries = sides.entries.values() if isinstance(sides, MapNode) else ()
    try:
        ranges = [parse_range(scalar_text(entry)) for entry in entries]
    except Fault:
        return ()
    most = sum(limits.PLAYERS.most + 1 if high is None else high for _, high in ranges)
    least = max(sum(low for low, _ in ranges), 1)
    return tuple(range(least, most + 1)) if most <= limits.PLAYERS.most else ()
