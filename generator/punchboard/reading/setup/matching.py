"""`for_each` and `matching`: a step that gives pieces for those that an earlier one dealt."""

from collections.abc import Callable
from typing import Any

from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.model.selector import Pile
from punchboard.model.setup import Draw, Matching
from punchboard.reading.context import Context
from punchboard.reading.forms import WHOLE
from punchboard.reading.keys import Given
from punchboard.reading.nodes import MapNode
from punchboard.reading.setup.keys import names_in
from punchboard.reading.setup.supplies import Supplies


def read_matching(
    given: Given, pile: Pile, draw: Draw, supplies: Supplies, at: Callable[..., Context]
) -> tuple[Matching, int]:
    """Also gives the most pieces that it could call for. `at` adds names for templates."""
    piles = supplies.earlier(given["for_each"], pile.seat, given.place("for_each"))
    field, earlier = given.get("matching", ""), supplies.vocabulary(piles)
    if field:
        field = supplies.vocabulary(draw.sources).field(field, given.place("matching"))
        earlier.field(field, given.place("matching"))
    if isinstance(given.get("each"), MapNode):
        message = "with `for_each`, players do not choose how many"
        raise Fault("bad-value", message, given.place("each"), "write one number, as in `each: 2`")
    # As on a face, the piece's own fields win over the game's names.
    used = [
        name for name in names_in(given.get("each")) if any(name in row for row in earlier.rows)
    ]
    numbers = {}
    for sort in supplies.held(piles):
        own: dict[str, Any] = {name: sort.fields.get(name) or 0 for name in used}
        if not field or sort.fields.get(field, "") != "":
            numbers[sort] = (
                WHOLE.read(given["each"], at(pile.seat, **own)) if "each" in given else 1
            )
    most = sum(supplies.most_in(one) for one in piles) * max(numbers.values(), default=0)
    limits.PIECES.hold(most, given.place("for_each"))
    noun = supplies.noun(piles)[0]
    return Matching(
        given["for_each"], tuple(piles), field, numbers, noun, " and ".join(sorted(used))
    ), most
