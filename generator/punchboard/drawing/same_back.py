"""Checks that pieces which must not be told apart from behind really look the same."""

from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.core.findings import Findings
from punchboard.core.values import Answer, as_text
from punchboard.core.wording import listed, suggestion
from punchboard.drawing.piece import Piece
from punchboard.drawing.studio import Studio
from punchboard.model.component import Component

_FEWEST = 6


def check_same_backs(pieces: Mapping[str, Sequence[Piece]], studio: Studio) -> None:
    game, findings = studio.game, studio.findings
    printed = [name for name, component in game.components.items() if component.printed]
    for component in game.components.values():
        wanted = component.options.get("same_back")
        if wanted is None:
            _notice_odd_backs(pieces.get(component.id, ()), component, findings)
        if not wanted:
            continue
        others = () if isinstance(wanted, Answer | bool) else wanted
        names = [as_text(name) for name in (others if isinstance(others, tuple) else (others,))]
        for name in names:
            if name not in printed:
                message = f"same_back names '{name}', which is not a printed component"
                findings.error("unknown-name", message, component.place, suggestion(name, printed))
        together = dict.fromkeys([component.id, *names])
        faces = [piece for name in together for piece in _two_faced(pieces.get(name, ()), studio)]
        _compare(faces, component, findings)


def _notice_odd_backs(pieces: Sequence[Piece], component: Component, findings: Findings) -> None:
    """Where one named back is the same on most pieces, the rest probably differ by accident."""
    if not (component.back and component.back.is_constant) or len(pieces) < _FEWEST:
        return
    # Equal backs of one component are one object.
    ((usual, count),) = Counter(id(piece.back) for piece in pieces).most_common(1)
    if component.kind in ("cards", "tiles") and len(pieces) / 2 < count < len(pieces):
        odd = [component.label(piece.item) for piece in pieces if id(piece.back) != usual]
        findings.warning(
            "backs-differ",
            f"most of {component.id} share one back, but not {listed(odd, most=4)}",
            component.back.place,
            f"the layout '{component.back.source}' shows one of their fields, which also wins over "
            "its `defaults`; if that is meant, add `same_back: false`",
            component=component.id,
        )


def _two_faced(pieces: Sequence[Piece], studio: Studio) -> Sequence[Piece]:
    """A standee is printed as one strip, so its two sides are drawn again, apart."""
    if not pieces or pieces[0].component.kind != "standees":
        return pieces
    from punchboard.drawing.kinds.standees import draw_standing

    return draw_standing(studio, pieces[0].component)


def _compare(pieces: list[Piece], component: Component, findings: Findings) -> None:
    from punchboard.drawing.fingerprint import Fingerprints

    prints = Fingerprints()
    for piece in pieces[1:]:
        first = pieces[0]
        if piece.front[:2] != first.front[:2] or piece.front.cut != first.front.cut:
            why, hint = "they differ in size or shape", "give them the same `size` and `shape`"
        elif (piece.back is None) != (first.back is None):
            why, hint = "only one of them has a back", "give them the same `back`"
        elif piece.back is not first.back and prints.of(piece.back) != prints.of(first.back):
            why = "their backs differ"
            hint = "give them one `back` layout that shows no field, and no component's name"
        else:
            continue
        one, other = (f"'{p.component.label(p.item)}' in {p.component.id}" for p in (first, piece))
        message = f"{one} and {other} can be told apart face down: {why}"
        findings.error("backs-differ", message, component.place, hint, component=component.id)
        return
