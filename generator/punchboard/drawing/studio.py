"""The fonts and pictures of one game, each loaded once for everything that is drawn."""

from punchboard.core.findings import Findings
from punchboard.drawing.pictures.album import Album
from punchboard.drawing.text.families import built_in_names
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.model.game import Game


class Studio:
    """What every drawing function takes. Faults met while drawing go to `findings`."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game
        self.findings = findings
        self.album = Album(game.folder, game.icons, findings)
        self.typesetter = Typesetter(game.fonts, self.album, findings)

    @property
    def title_font(self) -> str:
        """The font of the rulebook's headings, which the box and the boards' titles share."""
        font = self.game.rulebook.look.heading_font if self.game.rulebook else ""
        return font if font in (*self.game.fonts, *built_in_names()) else "display"
