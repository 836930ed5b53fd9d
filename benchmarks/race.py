"""Punchboard and Typst set the same cards, taking turns, each from a cold start."""

import shutil
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from decks import HERE, ICONS, write_deck
from measuring import PUNCHBOARD, measure, median, row

from punchboard.core.bundled import bundled

RUNS = 5
TYPST = """import sys, typst
typst.compile("deck.typ", "out/cards.pdf", font_paths=[sys.argv[1]], ignore_system_fonts=True)"""
RIVALS = (
    (*PUNCHBOARD, "build", "--only", "deck", "-o", "out"),
    (sys.executable, "-c", TYPST, bundled("layouts", "fonts", "sans")),
)


def race(folder: Path, cards: int) -> None:
    write_deck(folder, cards)
    shutil.copy(HERE / "deck.typ", folder)
    for icon in ICONS:
        shutil.copy(bundled("layouts", "icons", f"{icon}.svg"), folder)
    costs = []
    for _ in range(RUNS):
        for command in RIVALS:
            (folder / "out").mkdir()
            costs.append(measure(command, folder))
            _require_every_card(folder / "out" / "cards.pdf", cards)
            shutil.rmtree(folder / "out")
    row(f"{cards:,} cards", f"{median(costs[::2])}; Typst {median(costs[1::2])}")


def _require_every_card(path: Path, cards: int) -> None:
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        words = {word for page in pdf for word in page.get_textpage().get_text_range().split()}
        if len(pdf) != cards / 9 or not words >= {f"{number:05}" for number in range(cards)}:
            raise SystemExit(f"{path} does not hold all {cards} cards, nine to a page")


if __name__ == "__main__":
    for size in (54, 540, 5400):
        with TemporaryDirectory() as scratch:
            race(Path(scratch), size)
