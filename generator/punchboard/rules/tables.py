"""Finds the gaps and overlaps in look-up tables."""

import math

from punchboard.core.findings import Findings
from punchboard.core.wording import spans
from punchboard.model.game import Game
from punchboard.model.table import Band, Table


def check_tables(game: Game, findings: Findings) -> None:
    for table in game.tables.values():
        if gaps := _gaps(table, game):
            whole = "every player count" if table.over == "players" else f"all of {table.over}"
            findings.error(
                "table-gap",
                f"the table {table.id} has no row for {gaps}",
                table.place,
                f"add a row or widen one, so that {whole} is covered",
                table=table.id,
            )
        _check_overlaps(table, game, findings)


def _end(band: Band) -> float:
    return math.inf if band.high is None else band.high


def _span(low: float, high: float) -> str:
    return f"{low}+" if high == math.inf else f"{low}" if low == high else f"{low}-{high}"


def _gaps(table: Table, game: Game) -> str:
    if table.over == "players":
        missing = [n for n in game.about.player_counts if not any(b.holds(n) for b in table.bands)]
        return spans(missing) if game.players in missing else ""
    last = math.inf if table.high is None else table.high
    gaps = []
    reached: float = table.low - 1
    for band in sorted(table.bands, key=lambda band: band.low):
        if band.low > reached + 1 and reached < last:
            gaps.append(_span(reached + 1, min(band.low - 1, last)))
        reached = max(reached, _end(band))
    if reached < last:
        gaps.append(_span(reached + 1, last))
    return ", ".join(gaps)


def _check_overlaps(table: Table, game: Game, findings: Findings) -> None:
    widest = None
    for band in sorted(table.bands, key=lambda band: band.low):
        high = min(_end(band), _end(widest)) if widest else -math.inf
        # A table over players is at fault only at the counts that two rows claim.
        claimed = game.players if table.over == "players" else band.low
        if widest and band.low <= claimed <= high:
            shared = _span(band.low, high)
            findings.error(
                "table-overlap",
                f"the table {table.id} has two rows for {shared}: {widest.label} and {band.label}",
                band.place,
                f"narrow one of them (the other is at {widest.place})",
                table=table.id,
            )
        if widest is None or _end(band) > _end(widest):
            widest = band
