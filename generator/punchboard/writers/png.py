"""Writes many pages as PNG files, on every core.

Workers are programs of their own that are handed small PDFs. Unlike `multiprocessing`, that
never runs the caller's script again, and needs nothing to be pickled.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from punchboard.core.findings import Fault
from punchboard.press.document import Document, Page
from punchboard.writers.pdf.document import write_pdf
from punchboard.writers.png_worker import save_pages

_BATCH = 12
# Fewer pixels than this are done before a worker could start.
_WORTH_SHARING = 12_000_000

Worker = subprocess.Popen[str]


class Raster(NamedTuple):
    page: Page
    pixels: tuple[int, int]
    dpi: float
    transparent: bool = False


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def write_pngs(
    rasters: Sequence[Raster], folder: Path, progress: Callable[[int, int], None]
) -> list[Path]:
    """The file of each raster, in a scratch `folder`. Raises `OSError` and `Fault`."""
    paths = [folder / f"{number}.png" for number in range(len(rasters))]
    work = sum(across * down for _, (across, down), *_ in rasters)
    count = min(cores(), len(rasters), 1 + work // _WORTH_SHARING)
    size = max(1, min(_BATCH, len(rasters) // (3 * max(count, 1))))
    batches = (
        _batch(rasters[start : start + size], paths[start : start + size])
        for start in range(0, len(rasters), size)
    )
    if count > 1 and sys.executable and not getattr(sys, "frozen", False):
        pages = _shared_out(batches, count)
    else:
        pages = (page for batch in batches for page in save_pages(*batch))
    for done, _ in enumerate(pages, 1):
        progress(done, len(rasters))
    return paths


def _batch(rasters: Sequence[Raster], paths: Sequence[Path]) -> tuple[str, list[Any]]:
    pdf = paths[0].with_suffix(".pdf")
    with pdf.open("wb") as stream:
        write_pdf(Document("", [raster.page for raster in rasters]), stream)
    return str(pdf), [(str(path), *r[1:]) for path, r in zip(paths, rasters, strict=True)]


def _shared_out(batches: Iterator[tuple[str, list[Any]]], count: int) -> Iterator[None]:
    """Yields for each page that is done. The next batches are written while the workers render."""
    idle: SimpleQueue[Worker] = SimpleQueue()
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(count)
        stack.callback(threads.shutdown, cancel_futures=True)
        for _ in range(count):
            idle.put(worker := _worker())
            stack.callback(_stop, worker)
        running: list[Future[int]] = []
        for batch in batches:
            running.append(threads.submit(_order, idle, batch))
            while running and (running[0].done() or len(running) > 3 * count):
                yield from [None] * running.pop(0).result()
        for future in running:
            yield from [None] * future.result()


def _worker() -> Worker:
    # -P keeps the current folder, which may be a stranger's game, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "punchboard.writers.png_worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(os.path.isabs, sys.path))},
        text=True,
    )


def _stop(worker: Worker) -> None:
    worker.kill()
    with suppress(OSError), worker:
        pass


def _order(idle: SimpleQueue[Worker], batch: tuple[str, list[Any]]) -> int:
    worker = idle.get()
    assert worker.stdin and worker.stdout
    try:
        with suppress(BrokenPipeError):
            print(json.dumps(batch), file=worker.stdin, flush=True)
        for _ in batch[1]:
            if not (answer := worker.stdout.readline()):
                hint = "the computer may be short of memory: close other programs, or use --only"
                raise Fault("cannot-write", "a process that renders images stopped", hint=hint)
            if error := json.loads(answer):
                raise OSError(*error)
    finally:
        idle.put(worker)
    with suppress(OSError):
        os.unlink(batch[0])
    return len(batch[1])
