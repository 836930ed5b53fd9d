"""What earlier proofs found, since other player counts and variants often pose the same problem."""

import hashlib
from random import Random

from punchboard.core.findings import Place
from punchboard.model.deal import Arrangement
from punchboard.model.game import Game
from punchboard.model.setup import Sort
from punchboard.rules.setup.checker.judge import is_legal
from punchboard.rules.setup.solver.knots import Knot
from punchboard.rules.setup.solver.shuffle import shuffle

# For the pieces of a new seat. This many shuffles cost less than one search of a large map.
_TRIES = 16

# The last legal arrangement of each list of steps.
_arranged: dict[tuple[str, ...], Arrangement] = {}


def keep_arrangement(knot: Knot, table: Arrangement) -> None:
    _arranged[tuple(step.id for step in knot.steps)] = table


def adapted_arrangement(knot: Knot, game: Game) -> Arrangement | None:
    """The last one, with a seat more or fewer, if the checker passes it here too."""
    if (old := _arranged.get(tuple(step.id for step in knot.steps))) is None:
        return None
    kept = {}
    for step in knot.steps:
        sorts = {_key(sort): sort for draw in step.draws for sort in draw.sorts}
        spaces = game.boards[step.board].spaces if step.board else ("",)
        kept[step.id] = tuple(
            piece._replace(sort=sorts[key])
            for piece in old[step.id]
            if (key := _key(piece.sort)) in sorts and piece.space in spaces
        )
    random, last = Random(0), None
    for _ in range(_TRIES):
        if (table := shuffle(knot.steps, game.boards, random, kept)) == last:
            break
        if is_legal(game, knot.steps, knot.rules, last := table):
            return table
    return None


def _key(sort: Sort) -> str:
    return ascii(sort.fields)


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
