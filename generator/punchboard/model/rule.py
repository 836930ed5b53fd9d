"""Rules: words for the rulebook, with at most one test."""

from dataclasses import dataclass

from punchboard.core.expressions import Expression
from punchboard.core.findings import Place


@dataclass(frozen=True)
class Check:
    """An expression that must be true. One fitting choice of the `for_some` options is enough."""

    expression: Expression
    for_some: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rule:
    """`text` has its values filled in. A rule whose `when` is false is left out of the game."""

    id: str
    name: str
    text: str
    place: Place
    test: Check | None = None
    hint: str = ""
