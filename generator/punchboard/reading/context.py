"""What the reader of each manifest section is handed."""

from dataclasses import dataclass, field
from typing import Any

from punchboard.core.findings import Findings
from punchboard.core.folder import Folder
from punchboard.model.board import Board
from punchboard.model.component import Component
from punchboard.model.game import About, Assumption

_UNNAMED = About("")


@dataclass(frozen=True)
class Context:
    """`scope` holds the names that earlier sections defined, for templates to use.

    A result is reused while the names that its reader looked up in `scope`, `boards` and
    `components` keep their values. So a reader must not keep those mappings for later.
    `lang` is the language to translate into, if any.
    """

    folder: Folder
    findings: Findings
    scope: dict[str, Any] = field(default_factory=dict)
    assumptions: list[Assumption] = field(default_factory=list)
    boards: dict[str, Board] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    about: About = _UNNAMED
    lang: str | None = None
