"""Makes the deck that the benchmarks share: distinct illustrated cards with marked-up text."""

import csv
import random
import shutil
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
ICONS = ("bolt", "gem", "leaf")

_VOCABULARY = """after before your next harvest spend collect two three barrels from every
neighbouring village that has no market trade them with another merchant or return this wagon
to its owner and score for each empty road unless winter comes early place beside the river"""
_GUILDS = {"Millers": "#9a5b13", "Weavers": "#1f5fa8", "Smiths": "#a3262a", "Growers": "#23774a"}


def write_deck(
    folder: Path, cards: int, pictures: int = 20, pixels: tuple[int, int] = (640, 400)
) -> None:
    """`game.yaml`, `cards.csv` and `art/`. Card 7 is called `Lot 00007`."""
    chance = random.Random(cards)
    (folder / "art").mkdir(parents=True)
    for number in range(pictures):
        seeds = Image.frombytes("RGB", (80, 50), chance.randbytes(80 * 50 * 3))
        seeds.resize(pixels, Image.Resampling.BILINEAR).save(folder / "art" / f"{number}.jpg")
    with (folder / "cards.csv").open("w", newline="") as stream:
        rows = csv.writer(stream)
        rows.writerow(["name", "price", "guild", "colour", "art", "text"])
        for number in range(cards):
            guild = chance.choice(sorted(_GUILDS))
            art = f"art/{number % pictures}.jpg"
            price = chance.randrange(10)
            rows.writerow([f"Lot {number:05}", price, guild, _GUILDS[guild], art, _text(chance)])
    shutil.copy(HERE / "deck.yaml", folder / "game.yaml")


def _text(chance: random.Random) -> str:
    first, *rest = chance.choices(_VOCABULARY.split(), k=chance.randint(18, 43))
    for _ in range(2):
        rest.insert(chance.randrange(len(rest)), f":{chance.choice(ICONS)}:")
    return f"**{first.title()}** {' '.join(rest)}."
