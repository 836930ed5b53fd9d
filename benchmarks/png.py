"""Exports different faces as PNG at 300 dpi. Fails if a process passes 400 MB."""

import argparse
import csv
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import PUNCHBOARD, measure, row
from PIL import Image

MOST_BYTES = 400_000_000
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


def _children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def export(folder: Path, faces: int, pictures: bool) -> None:
    make_deck(folder, faces, pictures)
    before = _children_cpu_seconds()
    cost = measure((*PUNCHBOARD, "export", "--to", "png", "-o", "out"), folder)
    busy = (_children_cpu_seconds() - before) / cost.seconds
    if len(list(folder.glob("out/**/*.png"))) != faces:
        raise SystemExit(f"the export does not hold {faces} images")
    row(
        f"{faces:,} faces as PNG at 300 dpi{', each with a photograph' * pictures}",
        f"{cost.seconds:.1f} s, {busy:.1f} cores busy, largest process {cost.mebibytes:.0f} MiB",
    )
    if cost.mebibytes * 2**20 > MOST_BYTES:
        raise SystemExit(f"a process passed {MOST_BYTES:,} bytes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faces", type=int, default=540)
    wanted = parser.parse_args()
    for photographs in (False, True):
        with TemporaryDirectory() as scratch:
            export(Path(scratch), wanted.faces, photographs)
