"""Deals a legal setup, and gives it as steps and as scenes."""

from typing import TYPE_CHECKING

from punchboard.api.load import LoadedGame
from punchboard.core.findings import Fault, Findings
from punchboard.core.values import as_text
from punchboard.core.wording import counted
from punchboard.model.deal import Deal, may_see
from punchboard.model.game import Game
from punchboard.model.rule import Manual
from punchboard.rules.setup.arrange import deal_setup
from punchboard.rules.setup.prove import count_through
from punchboard.rules.setup.telling import Told, tell

if TYPE_CHECKING:
    from punchboard.drawing.scene import Scene
    from punchboard.drawing.studio import Studio

_SEEDS = 1_000_000


def deal(game: LoadedGame, seed: int | None = None, *, time_limit: float | None = None) -> Deal:
    """The same seed gives the same deal; with none, one is picked.

    Raises `Fault` if the game has errors, has no legal setup, or none was found in time.
    """
    game.findings.raise_first_error()
    if not game.game.setup:
        hint = "add a `setup:` section, such as `hands: {take: cards, to: players, each: 5}`"
        raise Fault("missing-key", f"{game.name} has no setup to deal", game.game.place, hint)
    if seed is None:
        import secrets

        seed = secrets.randbelow(_SEEDS)
    try:
        return deal_setup(game.game, seed, time_limit)
    except Fault as fault:
        # Where pieces simply run out, the count says so more plainly than the solver.
        if fault.finding.code == "impossible" and not fault.finding.data["rules"]:
            count_through(game.game, shortages := Findings())
            shortages.raise_first_error()
        raise


def deal_steps(dealt: Deal, seat: int | None = 0) -> list[Told]:
    """Each step with how it came out, as `seat` sees it: 0 is an onlooker, None sees all."""
    return tell(dealt, seat)


def manual_rules(game: Game) -> list[str]:
    """The rules that the players must check for themselves."""
    return [rule.text for rule in game.rules.values() if isinstance(rule.test, Manual)]


def choices_in_words(game: Game) -> str:
    """`3 players, lovers yes, variant long-game`."""
    said = [counted(game.players, "player")]
    said += [f"{name} {as_text(value)}" for name, value in game.chosen_options.items()]
    return ", ".join([*said, *(f"variant {name}" for name in game.chosen_variants)])


def deal_scenes(deal: Deal, studio: "Studio", seat: int | None = 0) -> "dict[str, Scene]":
    """Each board that the setup uses, as `seat` sees it. The default is the public view."""
    from punchboard.drawing.deal import Shown, draw_setup

    shown: dict[str, list[Shown]] = {}
    for step in (step for step in deal.game.setup.values() if step.board):
        pieces = shown.setdefault(step.board, [])
        alike = len(step.piles) > len(step.draws)
        for piece in deal.steps[step.id]:
            if (seen := may_see(step, piece.pile, seat)) or not step.secret:
                label = f"P{piece.pile.seat} " * alike + deal.label(step, piece.sort, seat)
                pieces.append(Shown(piece.space, piece.sort, seen, label))
    return {
        board: draw_setup(studio, deal.game.boards[board], pieces)
        for board, pieces in shown.items()
    }
