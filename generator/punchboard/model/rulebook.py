"""The rulebook: its text as blocks that know their source line, and how it should look."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from punchboard.core.colours import Colour
from punchboard.core.expressions import Template
from punchboard.core.findings import Place


class Run(NamedTuple):
    """Text in one style. `filled` text came from the game's data, and was not typed as prose."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    filled: bool = False
    line: int = 0


Runs: TypeAlias = tuple[Run, ...]


class Heading(NamedTuple):
    """`level` is 1 for a chapter."""

    level: int
    runs: Runs
    anchor: str
    place: Place


class Paragraph(NamedTuple):
    runs: Runs
    place: Place


class Listing(NamedTuple):
    """`start` is the first number, or None for bullets."""

    items: "tuple[tuple[Block, ...], ...]"
    start: int | None
    place: Place


class Grid(NamedTuple):
    """A table. The first row is its head."""

    rows: tuple[tuple[Runs, ...], ...]
    aligns: tuple[str, ...]
    place: Place


class Figure(NamedTuple):
    """`share` is a part of the column's width; `width` is in millimetres."""

    file: str
    caption: Runs
    place: Place
    share: float | None = None
    width: float | None = None


class Callout(NamedTuple):
    title: Runs
    blocks: "tuple[Block, ...]"
    place: Place


class Part(NamedTuple):
    """Something made from the game's data, and the names of what it should show."""

    kind: str
    names: tuple[str, ...]
    place: Place


Block: TypeAlias = Heading | Paragraph | Listing | Grid | Figure | Callout | Part


class Aid(NamedTuple):
    """A player aid. With no `size` it is a whole sheet."""

    title: str
    blocks: tuple[Block, ...]
    size: tuple[float, float] | None
    copies: int
    place: Place


class Look(NamedTuple):
    """`words` are the phrases that pages print, by name."""

    words: Mapping[str, Template]
    size: tuple[float, float] | None = None
    font: str = "serif"
    heading_font: str = "display"
    text_size: float = 9.5
    colour: Colour | None = None
    second_colour: Colour | None = None
    pattern: str = "rays"
    icon: str = ""
    picture: str = ""
    show: tuple[str, ...] = ()


class Rulebook(NamedTuple):
    """`back` must fit the back cover if the designer wrote it (`own_back`); else it is trimmed."""

    blocks: tuple[Block, ...]
    look: Look
    place: Place
    back: tuple[Block, ...] = ()
    own_back: bool = False
    mini: tuple[Block, ...] | None = None
    aids: tuple[Aid, ...] = ()
    leave_out: tuple[str, ...] = ()  # variants that players are not offered

    @property
    def texts(self) -> tuple[tuple[Block, ...], ...]:
        return (self.blocks, self.back, self.mini or (), *(aid.blocks for aid in self.aids))


def plain(runs: Runs) -> str:
    return "".join(run.text for run in runs)


def slug(text: str) -> str:
    """`Your turn!` as `your-turn`: what a link calls a heading."""
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"['’]|:[\w-]+:", "", text.casefold())))


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, including those inside lists and call-outs."""
    for block in blocks:
        yield block
        if isinstance(block, Listing):
            for item in block.items:
                yield from walk(item)
        elif isinstance(block, Callout):
            yield from walk(block.blocks)


def passages(block: Block) -> list[Runs]:
    """The block's own text, without that of the blocks inside it."""
    if isinstance(block, Heading | Paragraph):
        return [block.runs]
    if isinstance(block, Grid):
        return [cell for row in block.rows for cell in row]
    if isinstance(block, Callout):
        return [block.title]
    return [block.caption] if isinstance(block, Figure) else []
