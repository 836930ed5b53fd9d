"""Holds a setup to what the box and the earlier piles had in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from punchboard.core.findings import Finding
from punchboard.core.values import as_text
from punchboard.core.wording import counted, listed
from punchboard.model.selector import Pile
from punchboard.model.setup import Amount, Draw, Sort, Step
from punchboard.rules.setup.checker.pairing import pair_off
from punchboard.rules.setup.checker.table import Lying, Table
from punchboard.rules.setup.checker.truth import agreed, every

_Lot = tuple[tuple[Pile, ...], tuple[Sort, ...]]


def left_for(draw: Draw, table: Table, this_step: Iterable[Lying]) -> Amount:
    """How many pieces were there for a draw to take."""
    fits = {sort: table.piece_is(sort.fields, draw.which) for sort in draw.sorts}
    boxed = [(sort.copies, fits[sort]) for sort in fits if Pile("", sort.component) in draw.sources]
    least = sum(copies for copies, truth in boxed if truth)
    most = sum(copies for copies, truth in boxed if truth is not False)
    for piece, copies in Counter((*table.pieces, *this_step)).items():
        fitting = piece.if_there(agreed(fits.get(sort, False) for sort in piece.sorts))
        if fitting is False:
            continue
        came = every((fitting, not piece.stays, agreed(p in draw.sources for p in piece.piles)))
        origins = [
            p for p in piece.sources if p.step or any(p.to == s.component for s in piece.sorts)
        ]
        went = every((fitting, agreed(pile in draw.sources for pile in origins)))
        least += copies * ((came is True) - (went is not False))
        most += copies * ((came is not False) - (went is True))
    return Amount(max(least, 0), max(most, 0))


def overdrawn(table: Table, steps: Sequence[Step]) -> Iterator[Finding]:
    """A finding for each sort of piece that is used more often than it could be."""
    certain = [piece for piece in table.pieces if piece.certain]
    drawn_on = {pile for piece in table.pieces for pile in piece.sources if pile.step}
    found = list(_short(certain, table, steps))
    if drawn_on and not found:
        # A pile of unnamed cards could give anything, but not more than the box held.
        last = [
            piece._replace(sources=tuple({Pile("", s.component): 0 for s in piece.sorts}))
            for piece in certain
            if piece.stays or drawn_on.isdisjoint(piece.piles)
        ]
        found = list(_short(last, table, steps))
    yield from found


def _short(pieces: list[Lying], table: Table, steps: Sequence[Step]) -> Iterator[Finding]:
    offers: Counter[_Lot] = Counter()
    for sort in {s: 0 for step in steps for draw in step.draws for s in draw.sorts}:
        offers[(Pile("", sort.component),), (sort,)] = sort.copies
    offers.update((piece.piles, piece.sorts) for piece in table.pieces if not piece.stays)
    holding: dict[tuple[Pile, Sort], list[_Lot]] = {}
    for lot in offers:
        for key in ((pile, sort) for pile in lot[0] for sort in lot[1]):
            holding.setdefault(key, []).append(lot)
    users: dict[_Lot, list[Lying]] = {}
    for piece in sorted(pieces, key=lambda piece: len(piece.sorts)):
        users.setdefault((piece.sources, piece.sorts), []).append(piece)
    suits = {
        want: [*{lot: 0 for p in want[0] for s in want[1] for lot in holding.get((p, s), ())}]
        for want in users
    }
    got = pair_off({want: len(found) for want, found in users.items()}, suits, offers)
    for want, found in users.items():
        if (served := sum(got[want].values())) < len(found):
            yield _finding(found, served, sum(offers[lot] for lot in suits[want]), steps)


def _in_common(sorts: Sequence[Sort], step: Step) -> str:
    """What sets these pieces apart from the others that the step takes: ` with rank 4`."""
    taken = [sort for draw in step.draws for sort in draw.sorts]
    shared = [
        f"{field} {as_text(value)}"
        for field, value in (sorts[0].fields.items() if sorts else ())
        if all(sort.fields.get(field) == value for sort in sorts)
        and any(sort.fields.get(field) != value for sort in taken)
    ]
    return f" with {listed(shared)}" if shared else ""


def _finding(users: list[Lying], served: int, stock: int, steps: Sequence[Step]) -> Finding:
    last = users[-1]
    step = next(step for step in steps if step.id == last.piles[0].step)
    source = listed(dict.fromkeys(pile.to if pile.step else "the box" for pile in last.sources))
    what = f"{len(users)} × {last.label}"
    if not last.known:
        what = f"{counted(len(users), *step.draws[0].noun)} of {step.draws[0].supply}"
        what += _in_common(last.sorts, step)
    if stock == served:
        message = (
            f"the setup uses {what}, but {source} holds {f'only {stock}' if stock else 'none'}"
        )
    else:
        message = f"the setup uses {what}, but its other pieces leave only {served} in {source}"
    spaces = [*dict.fromkeys(piece.space for piece in users if piece.space)]
    spots = (f"{p.piles[0].step} ({p.space or p.piles[0].words()})" for p in users)
    data = {"step": step.id, "expected": served, "actual": len(users), "pieces": [last.label]}
    if spaces:
        data |= {"board": next(p.piles[0].to for p in users if p.space), "spaces": spaces}
    details = (f"in {listed(dict.fromkeys(spots))}",)
    hint = f"swap {len(users) - served} of them for something else"
    return Finding("error", "wrong-pieces", message, last.place or step.place, hint, details, data)
