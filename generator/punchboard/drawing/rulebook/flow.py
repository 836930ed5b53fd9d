"""Flows slices of text into columns, leaving no heading stranded and no line alone."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.geometry import moved
from punchboard.drawing.scene import Group, Mark

# A picture gives up this much of its height before it waits for the next column.
_SHRINK = 0.62
_UNDER_PICTURE = 4.0


class Slice(NamedTuple):
    """A strip that is never split: a line, a table's row, a picture.

    `gap` is the space above it, dropped at the top of a column. `keep` ties it to the next slice.
    `head` is repeated above it when it starts a column. `resized` redraws a picture to a height.
    `opens` marks the start of a block, where a picture that had to wait may go.
    """

    marks: tuple[Mark, ...]
    height: float
    gap: float = 0.0
    keep: bool = False
    head: "Slice | None" = None
    resized: "Callable[[float], Slice] | None" = None
    anchor: str = ""
    chapter: str = ""
    breaks: bool = False
    opens: bool = False

    def indented(self, by: float) -> "Slice":
        head = self.head and self.head.indented(by)
        return self._replace(marks=(Group(self.marks, moved(by, 0)),), head=head, resized=None)


def height_of(slices: Sequence[Slice]) -> float:
    return sum(part.gap + part.height for part in slices) - (slices[0].gap if slices else 0)


def stacked(slices: Iterable[Slice], x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    for index, part in enumerate(slices):
        y += part.gap if index else 0
        marks.append(Group(part.marks, moved(x, y)))
        y += part.height
    return marks


def tied(slices: list[Slice], ends: int = 2) -> list[Slice]:
    """The slices, with at least `ends` of them on either side of any break."""
    last = len(slices) - 1
    return [
        part._replace(keep=True) if n < last and (n < ends - 1 or n > last - ends) else part
        for n, part in enumerate(slices)
    ]


def opening_tied(section: list[Slice], height: float) -> list[Slice]:
    """A section that cannot break before it is `height` tall, except ahead of a picture."""
    for index, (part, following) in enumerate(pairwise(section)):
        if height_of(section[: index + 1]) >= height or following.resized or part.breaks:
            break
        section[index] = part._replace(keep=True)
    return section


def flow(slices: Sequence[Slice], height: float) -> list[list[Slice]]:
    """The slices of each column."""
    chunks = deque(_chunks(slices, height))
    columns: list[list[Slice]] = []
    while chunks:
        column: list[Slice] = []
        waiting: list[list[Slice]] = []
        while chunks:
            chunk = chunks.popleft()
            if chunk[0].breaks:
                if column:
                    chunks.extendleft([chunk] if waiting else [])
                    break
                continue
            if waiting and chunk[0].chapter and height_of(column) > 0.4 * height:
                # A picture leaves its chapter only to save most of a page.
                chunks.appendleft(chunk)
                break
            lead = [chunk[0].head] if chunk[0].head and not column else []
            over = height_of(column + lead + chunk) - height
            if over > 1e-6 and (smaller := _shrunk(chunk, over, always=not column)):
                chunk, over = smaller, 0
            if over <= 1e-6 or not column:
                column += lead + chunk
            elif all(part.resized for part in chunk) and height_of(column) < 0.85 * height:
                # The text after a picture fills the room that the picture could not use.
                waiting.append(chunk)
            else:
                chunks.appendleft(chunk)
                break
        if waiting and chunks and not chunks[0][0].breaks and _mid_block(chunks[0]):
            # Finish the paragraph or table first, so that the picture does not cut into it.
            rest = []
            while chunks and _mid_block(chunks[0]):
                rest.append(chunks.popleft())
            waiting = rest + waiting
        if waiting and chunks:
            first, *others = chunks.popleft()
            chunks.appendleft([first._replace(gap=max(first.gap, _UNDER_PICTURE)), *others])
        chunks.extendleft(reversed(waiting))
        columns += [column] if column else []
    return columns


def _mid_block(chunk: list[Slice]) -> bool:
    return not (chunk[0].opens or chunk[0].breaks or chunk[0].resized)


def _shrunk(chunk: list[Slice], over: float, always: bool) -> list[Slice] | None:
    for index, part in enumerate(chunk):
        if part.resized and part.height - over > (12 if always else _SHRINK * part.height):
            smaller = part.resized(part.height - over)._replace(gap=part.gap)
            return [*chunk[:index], smaller, *chunk[index + 1 :]]
    return None


def _chunks(slices: Sequence[Slice], height: float) -> list[list[Slice]]:
    """Runs of slices that stay together, as far as a column can hold them."""
    chunks: list[list[Slice]] = []
    for part in slices:
        last = chunks[-1] if chunks else None
        joins = last and last[-1].keep and not part.breaks
        if last and joins and (part.resized or height_of([*last, part]) <= 0.9 * height):
            last.append(part)
        else:
            chunks.append([part])
    return chunks
