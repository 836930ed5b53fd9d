"""How soon an edit to one of 540 cards is rebuilt, and how soon Chromium shows it."""

import shutil
import statistics
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from decks import write_deck
from measuring import PUNCHBOARD, row
from playwright.sync_api import sync_playwright

from punchboard.api.load import load
from punchboard.api.view import View

EDITS = 9
# The time of the first frame after the card's new picture has loaded.
SHOWN = """(name) => { window.shown = new Promise((resolve) => {
    document.addEventListener("load", (event) => {
        if (event.target.alt === name) requestAnimationFrame(() => resolve(Date.now()));
    }, true);
}); }"""


def edit(folder: Path, original: str, number: int) -> str:
    name = f"Edit {number}"
    (folder / "cards.csv").write_text(original.replace("Lot 00002", name))
    return name


def rebuilds(folder: Path, original: str) -> None:
    view = View(load(folder), "a4")
    quick, whole = [], []
    for number in range(EDITS):
        edit(folder, original, number)
        began = time.perf_counter()
        state = view.patched(load(folder))
        if not (state and view.svg(state["components"][0]["pieces"][2]["front"])):
            raise SystemExit("the edited card was not redrawn")
        redrawn = time.perf_counter()
        view = View(load(folder), "a4")
        quick.append(redrawn - began)
        whole.append(time.perf_counter() - redrawn)
    row("Preview, 540 cards: files reread, checks run and the edited card redrawn", _ms(quick))
    row("Preview, 540 cards: the whole redraw that follows", _ms(whole))


def on_screen(folder: Path, original: str) -> None:
    command = [*PUNCHBOARD, "serve", str(folder), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            row("Preview, 540 cards: from saving to on screen", _watch(address, folder, original))
        finally:
            server.terminate()


def _watch(address: str, folder: Path, original: str) -> str:
    waits = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        page.get_by_text("No faults").wait_for()
        for number in range(EDITS, 2 * EDITS):
            page.wait_for_timeout(2000)
            page.evaluate(SHOWN, f"Edit {number}")
            saved = time.time()
            edit(folder, original, number)
            waits.append(page.evaluate("window.shown") / 1000 - saved)
    return _ms(waits)


def _ms(seconds: list[float]) -> str:
    return f"{statistics.median(seconds) * 1000:.0f} ms (slowest {max(seconds) * 1000:.0f})"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        write_deck(game := Path(scratch), 540)
        rows = (game / "cards.csv").read_text()
        rebuilds(game, rows)
        on_screen(game, rows)
