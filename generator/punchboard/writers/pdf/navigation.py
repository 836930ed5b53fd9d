"""Links and bookmarks, from the anchors and hotspots of every page."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.drawing.scene import Anchor, Hotspot
from punchboard.writers.notation import numbers, web_address
from punchboard.writers.pdf.file import PdfFile


def rectangle(box: Box, page_height: float) -> str:
    """A box as PDF has it: in points, from the bottom left."""
    sides = (box.x, page_height - box.bottom, box.right, page_height - box.y)
    return f"[{numbers(*(side / POINT for side in sides), places=4)}]"


class _Bookmark(NamedTuple):
    level: int
    reference: Any
    entries: dict[str, Any]
    children: list[Any]


class Navigation:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._destinations: dict[str, list[Any]] = {}
        self._titled: list[tuple[Anchor, list[Any]]] = []

    def add_anchors(self, page: Any, height: float, points: Sequence[Anchor | Hotspot]) -> None:
        for anchor in points:
            if isinstance(anchor, Anchor):
                x, y = anchor.at
                destination = [page, "/XYZ", numbers(x / POINT, (height - y) / POINT), "null"]
                self._destinations.setdefault(anchor.name, destination)
                if anchor.title:
                    self._titled.append((anchor, destination))

    def links(self, height: float, points: Sequence[Anchor | Hotspot]) -> list[Any]:
        """A page's annotations, once all anchors are known. A link to nowhere is left out."""
        links = []
        for hotspot in points:
            if isinstance(hotspot, Hotspot) and (action := self._action(hotspot.target)):
                link = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]", **action}
                links.append(self._file.add({**link, "Rect": rectangle(hotspot.box, height)}))
        return links

    def _action(self, target: str) -> dict[str, Any] | None:
        if target.startswith("#") and target[1:] in self._destinations:
            return {"Dest": self._destinations[target[1:]]}
        address = web_address(target)
        return {"A": {"S": "/URI", "URI": self._file.text(address)}} if address else None

    def finish(self) -> None:
        """Put the named destinations and the tree of bookmarks in the catalog."""
        file = self._file
        if self._destinations:
            names = sorted(self._destinations, key=lambda name: file.text(name).s)
            pairs = [part for name in names for part in (file.text(name), self._destinations[name])]
            file.catalog["Names"] = {"Dests": file.add({"Names": pairs})}
        if not self._titled:
            return
        root = _Bookmark(-1, file.reserve(), {"Type": "/Outlines"}, [])
        trail = [root]
        for anchor, destination in self._titled:
            while len(trail) > 1 and trail[-1].level >= anchor.level:
                trail.pop()
            entries = {"Title": file.text(anchor.title), "Dest": destination}
            bookmark = _Bookmark(anchor.level, file.reserve(), entries, [])
            trail[-1].children.append(bookmark)
            trail.append(bookmark)
        self._write(root)
        file.catalog.update(Outlines=root.reference, PageMode="/UseOutlines")

    def _write(self, bookmark: _Bookmark) -> int:
        """Link up a bookmark's children, and count its descendants."""
        _, reference, entries, children = bookmark
        for before, after in pairwise(children):
            before.entries["Next"], after.entries["Prev"] = after.reference, before.reference
        count = 0
        for child in children:
            child.entries["Parent"] = reference
            count += 1 + self._write(child)
        if children:
            entries.update(First=children[0].reference, Last=children[-1].reference, Count=count)
        self._file.fill(reference, entries)
        return count
