"""Articles: a component, a board or the rulebook, as something to order."""

from typing import NamedTuple

from punchboard.core.colours import WHITE
from punchboard.core.findings import Place
from punchboard.drawing.scene import Scene


class PieceDesign(NamedTuple):
    """One distinct piece, or one page of a book. `item` is its place among a component's items."""

    label: str
    place: Place | None
    front: Scene
    back: Scene | None = None
    copies: int = 1
    item: int | None = None

    @property
    def back_or_blank(self) -> Scene:
        return self.back or self.front._replace(marks=(), background=WHITE)


class Article(NamedTuple):
    """`kind` is a component's, `board` or `rulebook`. `product` is the vendor's size for it."""

    id: str
    name: str
    kind: str
    shape: str
    place: Place | None
    designs: tuple[PieceDesign, ...]
    product: str = ""

    @property
    def total(self) -> int:
        return sum(design.copies for design in self.designs)

    @property
    def size(self) -> tuple[float, float]:
        return self.designs[0].front.width, self.designs[0].front.height

    @property
    def two_sided(self) -> bool:
        return any(design.back for design in self.designs)

    @property
    def shared_back(self) -> Scene | None:
        """The back that every piece has, if they all have the same."""
        first = self.designs[0].back
        return first if all(d.back is first or d.back == first for d in self.designs) else None

    def subject(self, design: PieceDesign) -> str:
        """What a finding calls the piece."""
        if self.kind == "board":
            return f"the board {self.id}"
        if self.kind == "rulebook":
            return f"{design.label} of the rulebook"
        return f"'{design.label[:60]}' in {self.id}"
