"""A diagram of the table after setup: the piles in the middle, and what each player holds."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from punchboard.core.colours import WHITE
from punchboard.core.geometry import Box, moved
from punchboard.core.wording import titled
from punchboard.drawing.extents import centred_in
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.rulebook.inventory import emblem
from punchboard.drawing.rulebook.miniatures import Shelf, miniature
from punchboard.drawing.rulebook.theme import GREY, Theme
from punchboard.drawing.scene import Group, Mark, Scene, Shape, Stroke
from punchboard.drawing.text.style import TextStyle
from punchboard.model.deal import Deal
from punchboard.model.selector import Pile
from punchboard.model.setup import PLAYERS, Sort

_WIDTH, _CELL, _ROW, _PAD = 120.0, 21.0, 26.0, 2.5
_MOST_SEATS = 6


class _Heap(NamedTuple):
    label: str
    sorts: list[Sort]
    hidden: bool


def draw_places(theme: Theme, shelf: Shelf, deal: Deal) -> Scene | None:
    """None if the setup puts nothing anywhere but on boards."""
    by_seat: dict[int, list[_Heap]] = {}
    for pile, sorts in _final_piles(deal).items():
        step = deal.game.setup[pile.step]
        if sorts and not step.board:
            components = dict.fromkeys(deal.game.components[s.component].name for s in sorts)
            own = next(iter(components)) if len(components) == 1 else step.name
            label = own if pile.to == PLAYERS else titled(pile.to)
            by_seat.setdefault(pile.seat, []).append(_Heap(label, sorts, step.hidden))
    if not by_seat:
        return None
    marks: list[Mark] = []
    y = _PAD
    if middle := by_seat.pop(0, None):
        row, height = _row(theme, shelf, middle, _WIDTH - 2 * _PAD)
        marks.append(Group(row, moved(_PAD, y + 1)))
        y += height + _PAD
    seats = sorted(by_seat)[:_MOST_SEATS]
    most = max((len(by_seat[seat]) for seat in seats), default=1)
    fitting = max(1, int((_WIDTH - _PAD) // (most * _CELL * 0.8 + _PAD)))
    if -(-len(seats) // fitting) * -(-most // 6) > 3:
        seats = seats[: 2 * fitting]
    across = -(-len(seats) // -(-len(seats) // fitting)) if seats else 1
    width = min((_WIDTH - _PAD) / across - _PAD, most * _CELL * 1.6)
    name = TextStyle("sans", 7, bold=True, colour=theme.accent, align="center", valign="middle")
    for start in range(0, len(seats), across):
        line = seats[start : start + across]
        rows = [_row(theme, shelf, by_seat[seat], width) for seat in line]
        depth = max(height for _, height in rows) + 5.5
        for index, (seat, (row, _)) in enumerate(zip(line, rows, strict=True)):
            x = (_WIDTH - len(line) * (width + _PAD) + _PAD) / 2 + index * (width + _PAD)
            text = theme.words("seat", number=seat, side=_side_of(seat, deal))
            marks += [
                Shape(rectangle(Box(x, y, width, depth), 1.5), WHITE, Stroke(theme.line, 0.2)),
                *theme.studio.typesetter.label(text, name, (x + width / 2, y + 3)),
                Group(row, moved(x, y + 5.5)),
            ]
        y += depth + _PAD
    if more := len(by_seat) - len(seats):
        text = f"… {theme.words('more', number=more)}"
        marks += theme.studio.typesetter.label(text, name, (_WIDTH / 2, y + 1))
        y += 4.5
    return Scene(_WIDTH, y, tuple(marks), theme.tint)


def _side_of(seat: int, deal: Deal) -> str:
    """Seats are numbered side by side, in the order that the sides are listed."""
    sizes = deal.game.scope.get("seats")
    for side, size in sizes.items() if isinstance(sizes, Mapping) else ():
        if isinstance(size, int) and (seat := seat - size) <= 0:
            return titled(side)
    return ""


def _final_piles(deal: Deal) -> dict[Pile, list[Sort]]:
    """What each pile holds once later steps have drawn from it."""
    piles: dict[Pile, Counter[Sort]] = {}
    for key, pieces in deal.steps.items():
        sources = {hand.pile: draw.sources for draw, hand in deal.game.setup[key].hands()}
        for piece in pieces:
            for source in sources.get(piece.pile, ()):
                if source in piles and piles[source][piece.sort]:
                    piles[source][piece.sort] -= 1
                    break
            piles.setdefault(piece.pile, Counter())[piece.sort] += 1
    return {pile: list(sorts.elements()) for pile, sorts in piles.items()}


def _row(
    theme: Theme, shelf: Shelf, heaps: list[_Heap], width: float
) -> tuple[tuple[Mark, ...], float]:
    across = min(len(heaps), max(1, int(width // (_CELL * 0.8))))
    cell = min(width / across, _CELL * 1.7)
    style = TextStyle("sans", 6.5, 6, colour=GREY, align="center", leading=1.1)
    marks: list[Mark] = []
    for index, heap in enumerate(heaps):
        line, column = divmod(index, across)
        x = (width - min(across, len(heaps) - line * across) * cell) / 2 + column * cell
        marks += _heap(theme, shelf, heap, Box(x + 1.5, line * _ROW + 1, cell - 3, _ROW - 8.5))
        under = Box(x + 0.5, (line + 1) * _ROW - 6.5, cell - 1, 5.6)
        text = f"{heap.label} **×\u00a0{len(heap.sorts):,}**"
        marks += theme.studio.typesetter.fit(text, style, under).marks
    return tuple(marks), -(-len(heaps) // across) * _ROW


def _heap(theme: Theme, shelf: Shelf, heap: _Heap, box: Box) -> list[Mark]:
    """A few pieces side by side, or many in a stack. Hidden ones show their backs."""
    scenes = []
    for sort in heap.sorts[: 7 if len(heap.sorts) <= 7 else 4]:
        component = theme.studio.game.components[sort.component]
        item = component.items[sort.index]
        piece = next((p for p in shelf.pieces(component) if p.item.fields == item.fields), None)
        if piece is None:
            return [emblem(component, theme, box.grown(-3))]
        blank = piece.front._replace(marks=(), background=theme.line)
        scenes.append((piece.back or blank) if heap.hidden else piece.front)
    first, gaps = scenes[0], len(scenes) - 1
    scale = min((box.height - 1.5) / first.height, box.width * 0.75 / first.width, 0.5)
    across = first.width * scale
    stacked = len(heap.sorts) > 7
    step = 0.5 if stacked else min(across + 0.5, (box.width - across) / max(gaps, 1))
    left = box.centre[0] - (across + step * gaps) / 2
    return [
        miniature(
            scene,
            centred_in(
                scene,
                Box(left + n * step, box.y + 1.5 - n * 0.5 * stacked, across, box.height - 1.5),
            ),
        )
        for n, scene in enumerate(scenes)
    ]
