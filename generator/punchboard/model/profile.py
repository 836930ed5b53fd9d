"""Export profiles: what a print shop, a vendor or a program asks for."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

Size = tuple[float, float]


class Product(NamedTuple):
    """One size that a vendor sells. `pixels` is the whole image, where the vendor fixes that.

    A `board` takes any board that fits on it; anything else takes pieces of nearly its size.
    """

    size: Size
    shape: str = "rect"
    pixels: tuple[int, int] | None = None
    board: bool = False
    most: int = 0


class Profile(NamedTuple):
    """`reading.profiles.PROFILE` says what each field means. A limit of 0 is no limit."""

    id: str
    makes: str
    name: str = ""
    sources: tuple[str, ...] = ()
    advice: str = ""
    bleed: float = 0.0
    dpi: int = 300
    sizes: Mapping[str, Product] = MappingProxyType({})
    near: float = 1.5
    order: str = "front-first"
    needs_back: bool = False
    # Preflight
    min_dpi: int = 300
    min_type: float = 6.0
    min_line: float = 0.088
    safe: float = 3.0
    safe_small: float = 1.0
    ink_limit: int = 0
    errors: tuple[str, ...] = ()
    # PDF/X
    pdfx: str = "x4"
    icc: Path | None = None
    die_line: str = "Die"
    fold_line: str = "Fold"
    wrap: float = 0.0
    panel: float = 0.0
    # Punchboards, and sheets for a cutting machine
    sheet: Size = (210.0, 297.0)
    margin: Size = (10.0, 10.0)
    gap: float = 6.0
    mark_inset: float = 10.0
    mark_length: float = 20.0
    # Images
    front_name: str = "{number}-{name}"
    back_name: str = "{number}-{name}-back"
    shared_back_name: str = "back"
    every_copy: bool = False
    cut_out: bool = False
    # Tabletop Simulator
    grid: tuple[int, int] = (10, 7)
    max_pixels: int = 4096
    url: str = ""
