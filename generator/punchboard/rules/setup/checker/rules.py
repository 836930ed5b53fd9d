"""Tests each rule about boards and hands against the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.core.values import Value, as_text
from punchboard.core.wording import counted, listed
from punchboard.model.rule import Apart, Beside, Bounds, Connected, Holds, SetupTest, Spaces
from punchboard.model.selector import Pile
from punchboard.model.setup import Step
from punchboard.rules.setup.checker.table import Table, spread
from punchboard.rules.setup.checker.truth import Truth, every, some


class Breach(NamedTuple):
    """One way in which a rule is broken. One that is not `certain` needs more of the setup."""

    certain: bool
    words: str = ""
    spaces: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()
    expected: int | None = None
    actual: int | None = None


_IN_DOUBT = Breach(False)


def breaches(test: SetupTest, table: Table, steps: Sequence[Step]) -> Iterable[Breach]:
    if isinstance(test, Apart):
        return _apart(test, table)
    if isinstance(test, Beside):
        return _beside(test, table)
    if isinstance(test, Spaces):
        return _spaces(test, table)
    if isinstance(test, Connected):
        return _connected(test, table)
    return _holds(test, table, steps)


def _named(table: Table, board: str, space: str) -> str:
    labels = [piece.label for piece in table.on(board, space) if piece.certain]
    return f"{space} ({', '.join(dict.fromkeys(labels))})" if labels else space


def _distances(table: Table, board: str, start: str, limit: int) -> dict[str, int]:
    """Links between sites of one sort. A site of another sort that touches `start` is 1 away."""
    found = {start: 0, **dict.fromkeys(table.touching(board, start), 1)}
    queue = list(found)[1:]
    for space in queue:
        for other in table.boards[board].neighbours[space] if found[space] + 1 < limit else ():
            if other not in found:
                found[other] = found[space] + 1
                queue.append(other)
    return found


def _apart(test: Apart, table: Table) -> Iterable[Breach]:
    others, told = table.select(test.board, test.others), set()
    for space, truth in table.select(test.board, test.these).items():
        for other, steps in _distances(table, test.board, space, test.distance).items():
            if other not in others or not 0 < steps < test.distance:
                continue
            if not (truth and others[other]):
                yield _IN_DOUBT
            elif (other, space) not in told:
                told.add((space, other))
                one, two = (_named(table, test.board, s) for s in (space, other))
                gap = "touches" if steps == 1 else f"is only {steps} steps from"
                yield Breach(True, f"{one} {gap} {two}", (space, other), (), test.distance, steps)


def _beside(test: Beside, table: Table) -> Iterable[Breach]:
    wanted = table.select(test.board, test.one_of)
    for space, truth in table.select(test.board, test.these).items():
        near = some(wanted.get(other, False) for other in table.touching(test.board, space))
        if truth and near is False:
            words = f"{_named(table, test.board, space)} touches no space ({test.one_of.words()})"
            yield Breach(True, words, (space,))
        elif not near:
            yield _IN_DOUBT


def _missed(least: int, most: int, bounds: Bounds) -> tuple[Truth, int, int]:
    """Whether a number from `least` to `most` is out of bounds; the bound, and the number."""
    if bounds.most is not None and least > bounds.most:
        return True, bounds.most, least
    if bounds.least and most < bounds.least:
        return True, bounds.least, most
    inside = least >= (bounds.least or least) and (bounds.most is None or most <= bounds.most)
    return (False if inside else None), 0, 0


def _allowed(bounds: Bounds) -> str:
    return "should have none" if bounds.most == 0 else f"should have {bounds.words()}"


def _spaces(test: Spaces, table: Table) -> Iterable[Breach]:
    these = table.select(test.board, test.these)
    among: dict[str, Truth] = dict.fromkeys(table.boards[test.board].spaces, True)
    if test.among is not None:
        among = table.select(test.board, test.among)
    groups: dict[Value, dict[str, Truth]] = {} if test.per else {"": among}
    for space in table.boards[test.board].spaces if test.per else ():
        for value, truth in table.values(test.board, space, test.per).items():
            groups.setdefault(value, {})[space] = truth
    for value, members in groups.items():
        counts = not test.per or some(every((t, among.get(s, False))) for s, t in members.items())
        truths = {space: every((t, these.get(space, False))) for space, t in members.items()}
        sure = tuple(space for space, truth in truths.items() if truth)
        most = sum(truth is not False for truth in truths.values())
        missed, expected, actual = _missed(len(sure), most, test.bounds)
        if (broken := every((counts, missed))) is None:
            yield _IN_DOUBT
        elif broken:
            subject = f"{test.per} {as_text(value)}" if test.per else test.board
            found = f" ({listed(sure)})" if sure else ""
            words = (
                f"{subject} has {counted(actual, 'such space')}{found}, but {_allowed(test.bounds)}"
            )
            lacking = tuple(s for s, t in members.items() if t) if test.per else sure
            marked = sure if actual > expected else lacking
            yield Breach(True, words, marked, (), expected, actual)


def _connected(test: Connected, table: Table) -> Iterable[Breach]:
    members = table.select(test.board, test.these)
    groups, seen = [], set()
    for start in members:
        if start not in seen:
            seen.add(start)
            group = [start]
            for space in group:
                fresh = [
                    s for s in table.touching(test.board, space) if s in members and s not in seen
                ]
                seen.update(fresh)
                group += fresh
            groups.append([space for space in group if members[space]])
    main, *strays = sorted(filter(None, groups), key=len, reverse=True) or [[]]
    for group in strays:
        verb = "is" if len(group) == 1 else "are"
        words = f"{listed(group)} {verb} cut off from {listed(main, most=4)}"
        yield Breach(True, words, tuple(group), (), 1, len(strays) + 1)
    if None in members.values():
        yield _IN_DOUBT


def _holds(test: Holds, table: Table, steps: Sequence[Step]) -> Iterable[Breach]:
    for piles in test.hands(steps):
        dealable = [
            sort.fields_in(hand.pile)
            for step in steps
            for draw, hand in step.hands()
            if hand.pile in piles
            for sort in draw.sorts
        ]
        fitting = (fields for fields in dealable if table.piece_is(fields, test.these))
        values = dict.fromkeys(v for fields in fitting for v in spread(fields.get(test.per, "")))
        for value in values if test.per else ("",):
            if breach := _hand_breach(test, table, piles, value):
                yield breach


def _hand_breach(test: Holds, table: Table, piles: tuple[Pile, ...], value: Value) -> Breach | None:
    def worth(fields: dict[str, Value]) -> int:
        if not table.piece_is(fields, test.these):
            return 0
        if test.per and value not in spread(fields.get(test.per, "")):
            return 0
        number = fields.get(test.sum) if test.sum else 1
        return number if isinstance(number, int) else 0

    least = most = 0
    counted_pieces = []
    for piece in table.pieces:
        if (inside := piece.lies_in(piles)) is not False:
            worths = [*map(worth, piece.could_be()), *(() if inside else (0,))] or [0]
            least, most = least + min(worths), most + max(worths)
            counted_pieces += [piece] if all(worths) else []
    missed, expected, actual = _missed(least, most, test.bounds)
    if not missed:
        return None if missed is False else _IN_DOUBT
    labels = tuple(piece.label for piece in counted_pieces)
    owner = piles[0].words() if len({pile.seat for pile in piles}) == 1 else piles[0].to
    kind = f" of {test.per} {as_text(value)}" if test.per else ""
    amount = f"a total {test.sum} of {actual}" if test.sum else counted(actual, "such piece")
    found = f" ({listed(labels)})" if labels else ""
    words = f"{owner} has {amount}{kind}{found}, but {_allowed(test.bounds)}"
    spaces = tuple(piece.space for piece in counted_pieces if piece.space)
    return Breach(True, words, spaces, labels, expected, actual)
