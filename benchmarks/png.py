"""Exports 540 different faces as PNG at 300 dpi, and reports time, cores and peak memory.

    python benchmarks/png.py [--faces N] [--pictures]

It fails if a process passes 400 MB. It needs Linux or macOS, for `resource`.
"""

import argparse
import csv
import multiprocessing
import resource
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

import punchboard
from punchboard.writers.png import cores

MOST_MEGABYTES = 400
COLOURS = ("ocean", "jade", "berry", "honey", "ember")
ICONS = ("shield", "axe", "bow", "anchor", "bolt", "book")


def make_deck(folder: Path, faces: int, pictures: bool) -> None:
    manifest = "name: Benchmark\ncomponents:\n  deck: {front: unit, source: deck.csv}\n"
    (folder / "game.yaml").write_text(manifest)
    grain = Image.effect_noise((900, 600), 30)
    with (folder / "deck.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("name", "colour", "icon", "cost", "attack", "health", "text", "art"))
        for n in range(faces):
            if pictures:
                tint = Image.new("RGB", grain.size, (n % 256, n // 3 % 256, 140))
                Image.blend(tint, grain.convert("RGB"), 0.4).save(folder / f"{n}.jpg")
            text = f"When this enters play, gain {n % 7} :coin: and **draw** {n % 3 + 1}."
            look = f"Unit {n}", COLOURS[n % 5], ICONS[n % 6]
            rows.writerow((*look, n % 9, n % 5, n % 8, text, f"{n}.jpg" * pictures))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faces", type=int, default=540)
    parser.add_argument("--pictures", action="store_true", help="give each face its own photograph")
    wanted = parser.parse_args()
    multiprocessing.set_start_method("spawn")

    def progress(label: str, done: int, total: int) -> None:
        if done and done % max(1, total // 5) == 0:
            print(f"{label}: {done} of {total}", file=sys.stderr)

    with tempfile.TemporaryDirectory() as scratch:
        make_deck(Path(scratch), wanted.faces, wanted.pictures)
        started, before = time.perf_counter(), time.process_time()
        game = punchboard.load(scratch)
        report = punchboard.export(game, "png", Path(scratch, "out"), progress=progress)
        seconds, own = time.perf_counter() - started, time.process_time() - before
    for finding in report.findings[:5]:
        print(finding.message, file=sys.stderr)
    images = sum(path.suffix == ".png" for path in report.files)
    parent, workers = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    peaks = parent.ru_maxrss / unit, workers.ru_maxrss / unit
    busy = own + workers.ru_utime + workers.ru_stime
    print(f"{images} faces in {seconds:.1f} s, with {busy:.1f} s of CPU")
    print(f"{busy / seconds:.2f} of {cores()} cores busy")
    print(f"Peak memory: {peaks[0]:.0f} MB in the main process, {peaks[1]:.0f} MB in a worker")
    return int(images != wanted.faces or max(peaks) > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
