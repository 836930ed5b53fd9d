"""Folds findings that differ only in the item, as when shared art has one flaw on every card."""

import re
from collections.abc import Iterable, Sequence

from punchboard.core.findings import Finding, Place
from punchboard.core.wording import listed, spans

_EXAMPLES = 3


def folded(findings: Iterable[Finding]) -> list[tuple[Finding, Sequence[Finding]]]:
    """Each finding to show, with those like it that it stands for."""
    groups: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        groups.setdefault(_likeness(finding) if "item" in finding.data else number, []).append(
            finding
        )
    shown: list[tuple[Finding, Sequence[Finding]]] = []
    for group in groups.values():
        # A count of one would take nearly the room of the finding itself.
        *first, last = group[:_EXAMPLES] if len(group) > _EXAMPLES + 1 else group
        shown += [*((finding, ()) for finding in first), (last, group[len(first) + 1 :])]
    return shown


def summary(alike: Sequence[Finding]) -> str:
    """`There are 42 more like it in deck, at cards.csv:5-46`."""
    lines: dict[Place, list[int]] = {}
    for finding in alike:
        if finding.place and finding.place.line:
            lines.setdefault(finding.place._replace(line=None), []).append(finding.place.line)
    where = listed(f"{file}:{spans(numbers)}" for file, numbers in lines.items())
    count = f"There are {len(alike):,} more like it in {alike[0].data['component']}"
    return f"{count}, at {where}" if where else count


def _likeness(finding: Finding) -> tuple[str, ...]:
    """What is left once the item, which a message calls `'Goblin' in deck`, is taken out."""
    component = finding.data["component"]
    message = re.sub(rf"(?<!\S)'(?:(?!' ).)*' in {re.escape(component)}", "", finding.message)
    return finding.severity, finding.code, component, message, finding.hint
