"""Times how long runaway games take to be refused, each under caps on memory and time."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bombs import BOMBS
from measuring import PUNCHBOARD, row

BYTES = 500_000_000
SECONDS = 10


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def write(bomb: str, folder: str) -> None:
    for name, content in BOMBS[bomb]().items():
        Path(folder, name).write_bytes(content.encode() if isinstance(content, str) else content)


def refuse(folder: str) -> tuple[list[str], float, float]:
    """The error codes, CPU seconds and peak mebibytes of one `build`."""
    command = [*PUNCHBOARD, "build", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, preexec_fn=_cap, **pipes) as process:
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    findings = json.loads(output)["findings"] if output else []
    codes = sorted({finding["code"] for finding in findings if finding["severity"] == "error"})
    return codes, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(words: list[str]) -> int:
    """Runs the games whose names hold one of `words`, or all. Fails if one is not refused."""
    failed = False
    for bomb in BOMBS:
        if words and not any(word in bomb for word in words):
            continue
        with tempfile.TemporaryDirectory() as folder:
            # A child starts with its parent's peak memory, so the large files are made elsewhere.
            with ProcessPoolExecutor(1) as maker:
                maker.submit(write, bomb, folder).result()
            codes, seconds, mebibytes = refuse(folder)
        failed |= not codes or "internal" in codes
        row(bomb, f"{', '.join(codes) or 'NOT REFUSED'}, {seconds:.2f} s, {mebibytes:.0f} MiB")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
