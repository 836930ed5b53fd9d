"""How much of the ink on the examples' coloured pages `--low-ink` keeps, from renders."""

import statistics
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from measuring import row
from PIL import ImageStat

import punchboard
from punchboard.api.starters import example_names
from punchboard.core.bundled import bundled

# A page with less ink than this is mostly type and lines, which must stay.
COLOURED = 0.10
# At 216 dpi. A coarser render widens every fine line to a whole pixel.
SCALE = 3


def inks(folder: Path) -> dict[str, float]:
    """For each page, the mean of its cyan, magenta and yellow."""
    found = {}
    for path in sorted(folder.glob("*.pdf")):
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            for number, page in enumerate(pdf, 1):
                means = ImageStat.Stat(page.render(scale=SCALE).to_pil().convert("RGB")).mean
                found[f"{path.name} page {number}"] = 1 - statistics.mean(means) / 255
    return found


if __name__ == "__main__":
    pages = {}
    for name in example_names():
        with TemporaryDirectory() as scratch:
            both = []
            for low_ink in (False, True):
                punchboard.build(
                    punchboard.load(bundled("components", name)), scratch, low_ink=low_ink
                )
                both.append(inks(Path(scratch)))
        full, low = both
        pages |= {f"{name}, {at}": (ink, low[at]) for at, ink in full.items() if ink >= COLOURED}
    kept = sum(low for _, low in pages.values()) / sum(full for full, _ in pages.values())
    shares = {at: low / full for at, (full, low) in pages.items()}
    worst = max(shares, key=shares.get)
    row(
        f"Ink kept by `--low-ink` on the examples' {len(pages)} coloured pages",
        f"{kept:.0%} in all; over half on {sum(share > 0.5 for share in shares.values())} pages, "
        f"and at most {shares[worst]:.0%} ({worst})",
    )
