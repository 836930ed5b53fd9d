"""Times `build` on runaway games, under caps on memory and time. Fails if one is not refused."""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from bombs import BOMBS
from measuring import PUNCHBOARD, Cost, row

BYTES = 500_000_000
# Past Punchboard's own limit on painting an SVG, so that the cap never does its refusing for it.
CPU_SECONDS = 30
# A filter's cost is known only by painting it, so this game is reported apart.
SVG_FILTER = "An SVG filter of 99 slow steps"


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def write(bomb: str, folder: str) -> None:
    for name, content in BOMBS[bomb]().items():
        Path(folder, name).write_bytes(content.encode() if isinstance(content, str) else content)


def refuse(bomb: str) -> tuple[list[str], Cost]:
    """The error codes and the cost of one `build`."""
    command = [*PUNCHBOARD, "build", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with TemporaryDirectory() as folder:
        # A child starts with its parent's peak memory, so the large files are made elsewhere.
        with ProcessPoolExecutor(1) as maker:
            maker.submit(write, bomb, folder).result()
        began = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, preexec_fn=_cap, **pipes) as process:
            output = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        cost = Cost(time.perf_counter() - began, usage.ru_maxrss / 1024)
    findings = json.loads(output)["findings"] if output else []
    return sorted({finding["code"] for finding in findings if finding["severity"] == "error"}), cost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the games whose names hold one of these")
    parser.add_argument("--details", action="store_true", help="also print a row for each game")
    wanted = parser.parse_args()
    chosen = [bomb for bomb in BOMBS if any(word in bomb for word in wanted.words or [""])]
    if not chosen:
        parser.error("no game's name holds any of those words")
    costs = {}
    for bomb in chosen:
        codes, cost = refuse(bomb)
        if not codes or "internal" in codes:
            row(bomb, f"NOT REFUSED, {cost}")
            continue
        costs[bomb] = cost
        if wanted.details:
            row(bomb, f"{', '.join(codes)}, {cost}")
    if quick := [cost for bomb, cost in costs.items() if bomb != SVG_FILTER]:
        worst = Cost(*map(max, zip(*quick, strict=True)))
        row(f"Refusing {len(quick)} runaway games: the slowest time and largest memory", worst)
    if SVG_FILTER in costs:
        row("Refusing a runaway SVG filter", costs[SVG_FILTER])
    return int(len(costs) < len(chosen))


if __name__ == "__main__":
    sys.exit(main())
