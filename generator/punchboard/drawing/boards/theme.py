"""The colours of one board, and the fill and icon of each of its spaces."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from punchboard.core.bundled import bundled_yaml
from punchboard.core.colours import BLACK, WHITE, Colour, parse_colour, readable_on
from punchboard.core.findings import Fault
from punchboard.core.wording import suggestion
from punchboard.drawing.faces.palette import swatch
from punchboard.drawing.scene import Stroke
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.style import SMALLEST_TYPE, TextStyle
from punchboard.model.board import Board, Space
from punchboard.model.board_look import Named

_PAPER = Colour(0.98, 0.965, 0.925)
# Plain shapes, for kinds whose names suggest no picture.
_SIGNS = ("circle", "triangle", "square", "star", "diamond", "plus", "hexagon", "moon", "cross")


class Dress(NamedTuple):
    """`tone` is for what should not shout: the icon and the coordinates."""

    fill: Colour | None
    ink: Colour
    tone: Colour
    icon: str


@cache
def _familiar_kinds() -> dict[str, tuple[Colour, str]]:
    entries = bundled_yaml("layouts", "space_kinds.yaml")
    return {kind: (parse_colour(e["fill"]), e["icon"]) for e in entries for kind in e["kinds"]}


def _colour_called(name: str) -> Colour | None:
    try:
        return parse_colour(name) if name.isalpha() else None
    except Fault:
        return None


def _ink_on(ground: Colour) -> Colour:
    return readable_on(ground).mixed(ground, 0.14 if readable_on(ground) == BLACK else 0.04)


class Theme:
    """`apart` means that the spaces stand apart, rather than sharing borders."""

    def __init__(self, studio: Studio, board: Board) -> None:
        self.studio, self.board, self.look = studio, board, board.look
        self.unit = board.look.unit
        self.apart = board.grid in ("graph", "track", "lattice")
        stops = board.look.background or (_PAPER,)
        self.ground = stops[0].mixed(stops[-1], 0.5)
        self.dark = readable_on(self.ground) == WHITE
        self.ink = _ink_on(self.ground)
        own = parse_colour(studio.game.about.colour)
        clashes = (readable_on(own) == WHITE) == self.dark
        self.accent = board.look.colour or (own.mixed(self.ink, 0.6) if clashes else own)
        self.lines = board.look.lines or self.accent.mixed(self.ink, 0.45).mixed(self.ground, 0.12)
        self.blank = self.ground.mixed(WHITE, 0.14 if self.dark else 0.8)
        self.border = max(0.25, min(0.7, board.cell / 55))
        self.font = self._font(board.look.font, "")
        self.title_font = self._font(board.look.title_font, studio.title_font)
        self._groups: dict[str, int] = {}
        self._kinds = self._dress_kinds()

    def style(
        self, size: float, colour: Colour, bold: bool = False, on: Space | None = None
    ) -> TextStyle:
        """Centred lettering that is never too small to read, with a halo over a picture."""
        size = max(SMALLEST_TYPE, size)
        style = TextStyle(
            self.font, size, SMALLEST_TYPE, bold, False, colour, "center", "middle", 1.1
        )
        if self.look.picture and not (on and self.dress(on).fill):
            halo = Stroke(readable_on(colour), min(size * 0.09, 1.4), join="round")
            return style._replace(halo=halo)
        return style

    def subject(self, space: Space) -> str:
        """How findings name a space."""
        return f"space {space.id} of {self.board.id}"

    def dress(self, space: Space) -> Dress:
        usual, icon = self._kinds.get(space.text(self.look.colour_by), (None, ""))
        named, icon = space.text("fill"), space.text("icon") or icon
        see_through = not self.apart and (self.look.picture or self.look.behind)
        fill = usual or (None if see_through else self._plain(space))
        if named:
            fill = None if named == "none" else parse_colour(named)
        ground = self.ground.mixed(fill, fill.alpha) if fill else self.ground
        own_ink = space.text("ink") not in ("", "none")
        ink = parse_colour(space.text("ink")) if own_ink else _ink_on(ground)
        tone = ground.mixed(ink, 0.8 if readable_on(ground) == WHITE else 0.62)
        tone = ink if own_ink or (self.look.picture and not fill) else tone
        return Dress(fill, ink, tone, "" if icon == "none" else icon)

    def _font(self, font: Named | None, usual: str) -> str:
        if font is None:
            return usual
        if font.name in (known := self.studio.font_names):
            return font.name
        message = f"there is no font '{font.name}'"
        self.studio.findings.error(
            "unknown-font", message, font.place, suggestion(font.name, known)
        )
        return usual

    def _plain(self, space: Space) -> Colour:
        """Spaces of no kind differ faintly, which helps the eye to count them."""
        grid, first = self.board.grid, self.board.cells[0].centre
        across, down = ((a - b) / self.board.cell for a, b in zip(space.centre, first, strict=True))
        number = space.fields.get("number")
        if grid in ("regions", "ring"):
            group = space.id if grid == "regions" else space.text("ring")
            colour = swatch(self._groups.setdefault(group, len(self._groups)) % 6).colour
            return colour.mixed(self.blank, 0.8 if isinstance(number, int) and number % 2 else 0.68)
        if grid == "square":
            shade = 0.11 * (round(across + down) % 2)
        elif grid == "hex":
            pointy = abs(space.outline[0][0] - space.centre[0]) < 1e-6
            shade = 0.055 * (round(2 * (across if pointy else down)) % 3)
        else:
            shade = 0.11 * (isinstance(number, int) and number % 5 == 0)
        return self.blank.mixed(self.accent, shade)

    def _dress_kinds(self) -> dict[str, tuple[Colour, str]]:
        """A kind looks like its name where that is known, and never just like another kind."""
        counts = Counter(space.text(self.look.colour_by) for space in self.board.cells)
        # The commonest kind is told from the rest by having no sign.
        unsigned = counts.most_common(1)[0][0]
        dressed: dict[str, tuple[Colour, str]] = {}
        strangers = 0
        for kind in filter(None, counts):
            sign = "" if kind == unsigned else _SIGNS[strangers % len(_SIGNS)]
            look = _familiar_kinds().get(kind.lower())
            if look is None:
                named = _colour_called(kind)
                colour = (named or swatch(strangers).colour).mixed(WHITE, 0.25 if named else 0.45)
                look = (colour, kind.lower() if self.studio.album.has_icon(kind.lower()) else sign)
                strangers += 1
            elif look in dressed.values():
                look = (look[0].mixed(self.ink, 0.15), sign)
                strangers += 1
            dressed[kind] = look
        return dressed
