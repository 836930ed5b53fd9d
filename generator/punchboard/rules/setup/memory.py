"""Tells when two knots pose the same problem, so that it is solved once."""

import hashlib

from punchboard.core.findings import Place
from punchboard.model.game import Game
from punchboard.rules.setup.solver.knots import Knot


def fingerprint(knot: Knot, game: Game) -> bytes:
    """Of everything that bears on the answer. Words, and where they were typed, do not."""
    nowhere = Place("")
    steps = [step._replace(name="", text="", hint="", place=nowhere) for step in knot.steps]
    sorts = dict.fromkeys(s for step in steps for draw in step.draws for s in draw.sorts)
    boards = [game.boards[name] for name in dict.fromkeys(s.board for s in steps if s.board)]
    problem = (
        steps,
        [(rule.id, rule.test) for rule in knot.rules],
        [(sort.index, sort.fields, sort.copies) for sort in sorts],
        [sort.index for step in steps for draw in step.draws for sort in draw.sorts],
        [(b.neighbours, [(s.fields, s.touches) for s in b.spaces.values()]) for b in boards],
    )
    return hashlib.sha256(ascii(problem).encode()).digest()
