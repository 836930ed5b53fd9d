"""What the press hands to a writer: pages of marks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from punchboard.core.geometry import Box, moved
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.scene import Mark, Scene


class Page(NamedTuple):
    """One side of a sheet. `trim` and `bleed` are boxes that a print shop reads."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    trim: Box | None = None
    bleed: Box | None = None


class Document(NamedTuple):
    """`duplex` is the edge that the printer flips on, or None for one side."""

    title: str
    pages: Sequence[Page]
    duplex: Literal["long", "short"] | None = None


def page_of(scene: Scene, bleed: float = 0.0) -> Page:
    """A page that is just this scene, with `bleed` all round."""
    trim = Box(bleed, bleed, scene.width, scene.height)
    whole = trim.grown(bleed)
    art = scene.bled(rectangle(scene.box.grown(bleed)), moved(bleed, bleed))
    return Page(whole.width, whole.height, (art,), trim, whole)
