"""What the reader of each manifest section is handed."""

from collections import ChainMap
from dataclasses import dataclass, field
from typing import Any, cast

from punchboard.core.expressions import Scope
from punchboard.core.findings import Findings
from punchboard.core.folder import Folder
from punchboard.model.board import Board
from punchboard.model.component import Component
from punchboard.model.game import About, Assumption

_UNNAMED = About("")


def layered(names: dict[str, Any], scope: Scope) -> Scope:
    """`names` over `scope`. A copy would count as looking up every name in it."""
    return ChainMap(names, cast("dict[str, Any]", scope))  # It writes only to the first.


@dataclass(frozen=True)
class Context:
    """`scope` holds the names that earlier sections defined, for templates to use.

    A result is reused while the names that its reader looked up in `scope`, `boards` and
    `components` keep their values. So a reader must not keep those mappings for later.
    `lang` is the language to translate into, if any.
    """

    folder: Folder
    findings: Findings
    scope: Scope = field(default_factory=dict)
    assumptions: list[Assumption] = field(default_factory=list)
    boards: dict[str, Board] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    about: About = _UNNAMED
    lang: str | None = None
