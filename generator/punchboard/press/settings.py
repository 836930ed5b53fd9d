"""How a kit is to be printed at home."""

from typing import Literal, NamedTuple


class PrintSettings(NamedTuple):
    """`paper` is upright. `offset` moves the backs right and down, as seen on the back page.

    `bleed` of None means the default: pieces touch, and bleed runs round the outside of the block.
    `scale` is what the printer does to lengths, across and down; sheets are drawn to undo it.
    `printer` names the calibration that `offset` and `scale` came from, if any.
    """

    paper: tuple[float, float] = (210.0, 297.0)
    paper_name: str = "A4"
    sides: Literal["duplex", "fold", "fronts"] = "duplex"
    flip: Literal["long", "short"] = "long"
    offset: tuple[float, float] = (0.0, 0.0)
    scale: tuple[float, float] = (1.0, 1.0)
    gap: float = 0.0
    bleed: float | None = None
    low_ink: bool = False
    draft: bool = False
    printer: str = ""
