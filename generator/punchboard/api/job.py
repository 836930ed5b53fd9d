"""One run over a game: the kit, its drawn pieces, and the findings so far."""

from collections.abc import Callable, Iterable
from functools import cached_property

from punchboard.api.load import LoadedGame
from punchboard.core.findings import Fault, Findings
from punchboard.drawing.piece import Piece
from punchboard.drawing.studio import Studio
from punchboard.press.settings import PrintSettings

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much is done, and how much there is."""


class Job:
    """`only` narrows the pieces and boards, as `ID` or `ID:FIELD=VALUE`."""

    def __init__(
        self,
        loaded: LoadedGame,
        findings: Findings,
        settings: PrintSettings | None = None,
        only: Iterable[str] = (),
        progress: Progress | None = None,
    ) -> None:
        self.loaded = loaded
        self.findings = findings
        self.settings = settings or PrintSettings()
        self.only = (only,) if isinstance(only, str) else tuple(only)
        self.progress: Progress = progress or (lambda label, done, total: None)
        self.game = loaded.kit
        if self.only:
            from punchboard.api.only import narrowed

            self.game = narrowed(loaded.kit, self.only)
        self.studio = Studio(loaded.kit, findings)

    @cached_property
    def pieces(self) -> dict[str, list[Piece]]:
        from punchboard.drawing.kinds.pieces import draw_pieces

        printed = [component for component in self.game.components.values() if component.printed]
        drawn = {}
        for done, component in enumerate(printed):
            self.progress(f"Drawing {component.name}", done, len(printed))
            try:
                drawn[component.id] = draw_pieces(self.studio, component)
            except Fault as fault:
                self.findings.add(fault.at(component.place).finding)
        return drawn
