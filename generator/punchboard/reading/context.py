"""What the reader of each manifest section is handed."""

from dataclasses import dataclass, field
from typing import Any

from punchboard.core.findings import Findings
from punchboard.core.folder import Folder
from punchboard.model.game import Assumption


@dataclass(frozen=True)
class Context:
    """`scope` holds the names that earlier sections defined, for templates to use."""

    folder: Folder
    findings: Findings
    scope: dict[str, Any] = field(default_factory=dict)
    assumptions: list[Assumption] = field(default_factory=list)
