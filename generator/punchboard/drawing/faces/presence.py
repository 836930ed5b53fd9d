"""Which elements appear on a face, and how many times: `when`, `repeat` and blank fields."""

from collections.abc import Iterable, Mapping
from typing import Any

from punchboard.core.expressions import Expression, Scope
from punchboard.core.findings import Fault
from punchboard.core.values import as_text
from punchboard.drawing.faces import amounts
from punchboard.drawing.faces.brush import Brush
from punchboard.drawing.faces.parts import Part
from punchboard.drawing.faces.sitting import Sitting, Turn


def present(
    parts: Iterable[Part], sitting: Sitting, scope: Scope, turn: Turn | None = None
) -> list[Brush]:
    """A brush for each time that each part is drawn."""
    found: list[Brush] = []
    for part in parts:
        try:
            brush = Brush(part, sitting, scope, turn)
            brushes = _repeated(brush) if "repeat" in part.settings else (brush,)
            when = part.element.when
            found += brushes if when is None else [b for b in brushes if _holds(when, b)]
        except Fault as fault:
            sitting.report(fault.at(part.element.place))
    return found


def _holds(when: Expression, brush: Brush) -> bool:
    if when.source in brush.scope:
        return bool(brush.scope[when.source])
    key = ("when", brush.key)
    holds: bool | None = brush.part.memo.get(key)
    if holds is None:
        brush.part.memo.keep(key, holds := bool(when.value(brush.scope)))
    return holds


def _turns(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, Mapping):
        return [(as_text(name), entry) for name, entry in value.items()]
    if isinstance(value, int | float):
        value = range(1, amounts.whole(value) + 1)
    return [("", entry) for entry in amounts.entries(value)]


def _repeated(brush: Brush) -> tuple[Brush, ...]:
    turns = [pair for pair in brush.get("repeat", _turns, []) if pair[1] != ""]
    brush.sitting.turns += len(turns)
    amounts.MARKS.hold(brush.sitting.turns)
    turn = Turn(brush.part.settings["repeat"], brush.turn)
    is_icon = brush.sitting.studio.album.has_icon
    return tuple(
        Brush(
            brush.part,
            brush.sitting,
            {
                **brush.scope,
                **(entry if isinstance(entry, Mapping) else {}),
                "this": entry,
                "this_name": name,
                "this_number": number,
                "this_icon": name if is_icon(name) else "",
                "this_label": "" if is_icon(name) else name,
            },
            turn,
        )
        for number, (name, entry) in enumerate(turns, 1)
    )


def in_flow(brush: Brush) -> list[Brush]:
    """The children of a row, column or grid that take room."""
    if brush.flow is None:
        children = present(brush.part.children, brush.sitting, brush.scope, brush.turn)
        brush.flow = [child for child in children if _takes_room(child)]
    return brush.flow


def _takes_room(brush: Brush) -> bool:
    part, kind = brush.part, brush.part.element.kind
    try:
        if part.children:
            return bool(in_flow(brush) or brush.get("grow", amounts.growth, 0.0))
        if kind not in part.settings:
            return True
        return brush.text(kind).strip() not in (("",) if kind == "text" else ("", "0", "none"))
    except Fault as fault:
        brush.sitting.report(fault)
        return False
