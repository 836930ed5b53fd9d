"""Deals the largest example map under all of its rules. Fails if a deal takes 2 seconds."""

import statistics
import sys
import time

from measuring import row

import punchboard
from punchboard.core.bundled import bundled

GAME = "mega-catan"
SEEDS = range(10)
TARGET_SECONDS = 2.0


def main() -> int:
    loaded = punchboard.load(bundled("components", GAME))
    seconds = []
    for seed in SEEDS:
        began = time.perf_counter()
        punchboard.deal(loaded, seed)
        seconds.append(time.perf_counter() - began)
    game = loaded.game
    size = f"{game.components['hexes'].total} hexes, {len(game.rules)} rules"
    row(
        f"A deal of `{GAME}` ({size}, {game.players} players), from {len(SEEDS)} seeds",
        f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s",
    )
    return int(max(seconds) >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
