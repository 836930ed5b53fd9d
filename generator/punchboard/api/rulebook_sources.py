"""Gathers what a rulebook is made from: the game at each player count, its pictures, a deal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from punchboard.api.job import Job
from punchboard.core.findings import Fault
from punchboard.drawing.piece import Piece
from punchboard.drawing.rulebook.expanding import expanded, for_every_count
from punchboard.drawing.rulebook.facts import Facts
from punchboard.drawing.rulebook.miniatures import Shelf
from punchboard.drawing.rulebook.theme import Theme, check_icons, usable_look
from punchboard.drawing.rulebook.words import Words
from punchboard.drawing.scene import Scene
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.rulebook import Block, Rulebook
from punchboard.reading.rulebook.section import rulebook_of

# Any seed would do, but the same one keeps the diagram the same from build to build.
_SEED = 1


def steps_of(game: Game) -> dict[str, str]:
    if not game.setup:
        return {}
    from punchboard.rules.setup.instructions import instructions

    return {step: text for step, text in instructions(game) if text}


class Sources:
    """`book` has the texts as written; `text` gives one of them ready to set."""

    def __init__(self, job: Job) -> None:
        self.job = job
        loaded, kit = job.loaded, job.studio.game
        self.book = rulebook_of(loaded.game)
        check_icons(self.book, job.studio)
        words = Words(self.book.look.words, kit.about, job.findings)
        look = usable_look(self.book, job.studio)
        self.theme = Theme(job.studio, look, words, look.text_size)
        counts = {
            count: loaded.game if count == loaded.game.players else loaded.at(count)
            for count in loaded.player_counts
        }
        self.facts = Facts(kit, counts, words, steps_of, cache(self._with_variant))
        self.shelf = Shelf(self._pieces, cache(self._board), cache(self._diagram), self._totals)
        self._drawn: dict[str, Sequence[Piece]] = {}

    def text(self, pick: Callable[[Rulebook], tuple[Block, ...]]) -> tuple[Block, ...]:
        blocks = pick(self.book)
        books = {n: game.rulebook for n, game in self.facts.counts.items() if game.rulebook}
        texts = {count: pick(book) for count, book in books.items()}
        if any(text != blocks for text in texts.values()):
            blocks = for_every_count(blocks, texts, self.facts.words)
        return expanded(blocks, self.facts)

    def _with_variant(self, name: str) -> Game | None:
        loaded = self.job.loaded
        try:
            return loaded.at(variants=dict.fromkeys((*loaded.variants, name)))
        except Fault:
            return None

    def _pieces(self, component: Component) -> Sequence[Piece]:
        """Parts that are not printed have a picture only if they name a `front`.

        A standee is pictured as it stands, and not as the strip that is printed.
        """
        standing = component.kind == "standees"
        if component.printed and not (self.job.only or standing):
            return self.job.pieces.get(component.id, ())
        if component.id not in self._drawn:
            from punchboard.drawing.kinds.pieces import draw_pieces

            pictured = (
                replace(component, kind="tiles")
                if standing or (component.front and not component.printed)
                else component
            )
            self._drawn[component.id] = draw_pieces(self.job.studio, pictured)
        return self._drawn[component.id]

    def _totals(self, component: Component) -> str:
        """How many are used, where that depends on the player count."""
        words, games = self.facts.words, self.facts.counts.items()
        totals = {
            n: g.components[component.id].total for n, g in games if component.id in g.components
        }
        if len(set(totals.values())) < 2:
            return ""
        if all(
            total * max(totals) == totals[max(totals)] * n and not total % n
            for n, total in totals.items()
        ):
            return words("per_player", number=totals[max(totals)] // max(totals))
        return words("used", amounts=words.value_by_count({n: str(t) for n, t in totals.items()}))

    def _board(self, name: str) -> Scene:
        from punchboard.drawing.boards.board import draw_board

        return draw_board(self.job.studio, self.job.studio.game.boards[name])

    def _diagram(self, players: int) -> list[Scene]:
        """A setup that cannot be dealt has no diagram: checking it has already said why."""
        job, game = self.job, self.facts.counts.get(players) or self.job.loaded.at(players)
        if not any(step.draws for step in game.setup.values()):
            return [self.shelf.board(name) for name in game.boards]
        if not (job.loaded.findings if job.settings.draft else job.findings).ok:
            return []
        from punchboard.api.deal import deal_scenes
        from punchboard.drawing.rulebook.places import draw_places
        from punchboard.rules.setup.arrange import deal_setup

        try:
            dealt = deal_setup(game, _SEED)
        except Fault:
            return []
        used = {step.board for step in game.setup.values() if step.board}
        boards = deal_scenes(dealt, job.studio) if used else {}
        places = draw_places(self.theme, self.shelf, dealt)
        return [*(scene for name, scene in boards.items() if name in used), *filter(None, [places])]
