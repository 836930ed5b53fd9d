"""Times dealing the largest example map under all of its rules: `python benchmarks/solver.py`."""

import statistics
import sys
import time
from pathlib import Path

import punchboard

GAME = Path(__file__).parents[1] / "components" / "mega-catan"
SEEDS = range(10)
TARGET_SECONDS = 2.0


def main() -> int:
    loaded = punchboard.load(GAME)
    seconds = []
    for seed in SEEDS:
        start = time.process_time()
        punchboard.deal(loaded, seed)
        seconds.append(time.process_time() - start)
    game = loaded.game
    hexes = game.components["hexes"].total
    print(f"{hexes} hexes, {len(game.rules)} rules, {game.players} players, {len(SEEDS)} seeds")
    print(f"CPU time a deal: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")
    return int(max(seconds) >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
