"""The fonts and pictures of one game, each loaded once for everything that is drawn."""

from punchboard.core.findings import Findings
from punchboard.drawing.pictures.album import Album
from punchboard.drawing.text.families import built_in_names
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.model.game import Game

_TITLE_FONT = "display"


def titles_are_bold(font: str) -> bool:
    """The usual title font is heavy already."""
    return font != _TITLE_FONT


class Studio:
    """What every drawing function takes. Faults met while drawing go to `findings`."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game
        self.findings = findings
        self.album = Album(game.folder, game.icons, findings)
        self.typesetter = Typesetter(game.fonts, self.album, findings, game.place)

    @property
    def font_names(self) -> tuple[str, ...]:
        return *self.game.fonts, *built_in_names()

    @property
    def title_font(self) -> str:
        """The font of the rulebook's headings, which the box and the boards' titles share."""
        font = self.game.rulebook.look.heading_font if self.game.rulebook else ""
        return font if font in self.font_names else _TITLE_FONT
