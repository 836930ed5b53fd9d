"""Start-up, photographs, and what ten times the job costs."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from decks import write_deck
from measuring import PUNCHBOARD, Cost, measure, median, row


def cost(make: Callable[[Path], object], *arguments: str, runs: int = 3) -> Cost:
    with TemporaryDirectory() as scratch:
        make(Path(scratch))
        return median([measure([*PUNCHBOARD, *arguments], Path(scratch)) for _ in range(runs)])


def board(folder: Path, size: int) -> None:
    manifest = f"""
name: Plains
boards: {{plains: {{grid: hex, cell: 20, rows: {size // 20}, columns: 20}}}}
components: {{land: {{kind: counters, size: 16, items: {{Wood: {size // 2}, Lake: {size // 2}}}}}}}
setup: {{land: {{take: land, to: plains}}}}
"""
    (folder / "game.yaml").write_text(manifest)


def rulebook(folder: Path, size: int) -> None:
    manifest = "{name: Tome, components: {deck: {items: [Ace]}}, rulebook: rules.md}"
    (folder / "game.yaml").write_text(manifest)
    passage = "Take your turn, then pass the **marker** to the player on your left. " * 6
    chapters = (f"# Chapter {number}\n\n" + f"{passage}\n\n" * 6 for number in range(size))
    (folder / "rules.md").write_text("".join(chapters))


def main() -> None:
    row("`--help`", cost(Path, "--help", runs=5))
    for command in ("count", "check"):
        row(f"`{command}`, 54 cards", cost(lambda folder: write_deck(folder, 54), command, runs=5))
    jobs: list[tuple[str, Callable[[Path, int], None], int, tuple[str, ...]]] = [
        ("Whole kit, {:,} and {:,} cards", write_deck, 540, ()),
        ("Bare spreadsheet, {:,} and {:,} rows", write_deck, 540, ("cards.csv",)),
        ("Board and tiles, {:,} and {:,} hexes", board, 200, ()),
        ("Rulebook, {:,} and {:,} chapters", rulebook, 12, ()),
    ]
    for title, make, usual, game in jobs:
        costs = (
            cost(lambda folder, make=make, size=size: make(folder, size), "build", *game)
            for size in (usual, 10 * usual)
        )
        row(title.format(usual, 10 * usual), "; ".join(map(str, costs)))
    photos = cost(lambda folder: write_deck(folder, 100, 100, (5660, 3540)), "build", runs=1)
    row("100 cards, each with its own 20-megapixel photo", photos)


if __name__ == "__main__":
    main()
