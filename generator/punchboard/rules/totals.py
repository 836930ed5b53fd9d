"""Holds each component's count to the total that the rules state."""

from punchboard.core.findings import Findings
from punchboard.core.wording import counted
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.rules.distribution import distribution

_MOST_GROUPS = 14


def check_totals(game: Game, findings: Findings) -> None:
    for component in game.components.values():
        stated = component.stated_total
        if stated is None or stated == (total := component.total):
            continue
        change = "remove" if total > stated else "add"
        findings.error(
            "total-mismatch",
            f"{component.id} has {pieces(component, total)}, but the rules say {stated:,}",
            component.total_place or component.place,
            f"{change} {pieces(component, abs(total - stated))}, or change the total",
            _breakdown(component),
            component=component.id,
            expected=stated,
            actual=total,
        )


def pieces(component: Component, number: int) -> str:
    """`51 tiles`."""
    irregular = {"dice": ("die", "dice"), "box": ("box", "boxes"), "money": ("note", "notes")}
    return counted(number, *irregular.get(component.kind, (component.kind.removesuffix("s"),)))


def _breakdown(component: Component) -> list[str]:
    """The counts by the first field that sorts the pieces into a few groups."""
    for field in component.fields:
        groups = distribution(component, [field])
        if 1 < len(groups) <= _MOST_GROUPS and max(groups.values()) > 1:
            prefix = "" if field == component.name_field else f"{field} "
            (first, count), *rest = (
                (f"{prefix}{value}" if value else f"no {field}", count)
                for (value,), count in groups.items()
            )
            # Two numbers side by side would be hard to read.
            others = (f"{name}{' has' * name[-1].isdigit()} {n}" for name, n in rest)
            return [", ".join([f"{first} has {count}", *others])]
    return []
