"""The key and the notes, arranged in a band under the spaces."""

import math
from typing import NamedTuple

from punchboard.core.geometry import Box
from punchboard.core.lengths import POINT
from punchboard.core.values import as_text
from punchboard.core.wording import titled
from punchboard.model.board_look import KeyEntry, Note
from punchboard.reading.boards.plan import Plan
from punchboard.reading.keys import Given

# A generous width for a letter, as a share of the type size. The drawing fits the real words.
_LETTER = 0.58
_MOST_KINDS = 24
_NOWHERE = Box(0, 0, 0, 0)


class Footer(NamedTuple):
    """Boxes in `key` and `notes` count from the band's top. `placed` notes have their own box."""

    height: float = 0.0
    key: tuple[KeyEntry, ...] = ()
    notes: tuple[Note, ...] = ()
    placed: tuple[Note, ...] = ()

    def lowered(self, by: float) -> "Footer":
        def lower(box: Box) -> Box:
            return box._replace(y=box.y + by)

        return self._replace(
            key=tuple(entry._replace(box=lower(entry.box)) for entry in self.key),
            notes=tuple(note._replace(box=lower(note.box)) for note in self.notes),
        )


def _entries(plan: Plan, given: Given) -> list[KeyEntry]:
    def entry(section: str, kind: str, sample: str | None) -> KeyEntry:
        about = given.get(section, {}).get(kind, {})
        name = as_text(about.get("name", titled(kind)))
        return KeyEntry(kind, name, as_text(about.get("text")), _NOWHERE, sample)

    field = given.get("colour_by", "kind")
    samples = dict.fromkeys(given.get("kinds", {}), "")
    for space in plan.spaces.values():
        if space.site == "space" and (kind := space.text(field)) and not samples.get(kind):
            samples[kind] = space.id
    entries = [entry("kinds", kind, id) for kind, id in samples.items() if id]
    says_nothing = len(entries) == 1 and not entries[0].text
    if "key" not in given and (says_nothing or len(entries) > _MOST_KINDS or "layout" in given):
        entries = []
    kinds = dict.fromkeys(as_text(link.fields.get("kind")) for link in plan.links if link.drawn)
    entries += [entry("link_kinds", kind, None) for kind in kinds if kind]
    return [one for one in entries if one.name] if given.get("key", True) else []


def _lines(text: str, size: float, width: float) -> int:
    letters = max(1.0, width / (size * POINT * _LETTER))
    return sum(math.ceil(len(line) / letters) or 1 for line in text.splitlines())


def _key(entries: list[KeyEntry], band: Box, unit: float) -> list[KeyEntry]:
    letters = max(max(len(one.name) + 1, min(len(one.text) * 0.8, 26)) for one in entries)
    width = min(band.width, (12 + letters * 9 * POINT * _LETTER) * unit)
    rows = math.ceil(len(entries) / max(1, int(band.width / width)))
    columns = math.ceil(len(entries) / rows)
    width = min(band.width / columns, width * 1.3)
    lines = max(_lines(one.text, 7.5 * unit, width - 12 * unit) for one in entries)
    height = max(10.0, 5.8 + 3.3 * lines) * unit
    left = band.centre[0] - columns * width / 2
    return [
        one._replace(box=Box(left + at % columns * width, at // columns * height, width, height))
        for at, one in enumerate(entries)
    ]


def _panels(notes: list[Note], band: Box, unit: float) -> list[Note]:
    gap, top, placed = 3 * unit, band.y, []
    most = max(1, int(band.width / (55 * unit)))
    columns = math.ceil(len(notes) / math.ceil(len(notes) / most))
    for first in range(0, len(notes), columns):
        row = notes[first : first + columns]
        width = (band.width + gap) / len(row) - gap
        height = 5 * unit + max(
            (_lines(note.text, note.size, width - 6 * unit) * 1.25 + 1.9 * bool(note.title))
            * note.size
            * POINT
            for note in row
        )
        for at, note in enumerate(row):
            placed.append(note._replace(box=Box(band.x + at * (width + gap), top, width, height)))
        top += height + gap
    return placed


def _note(given: Given, unit: float) -> Note:
    return Note(
        given.get("box", _NOWHERE),
        given.get("title", ""),
        given.get("text", ""),
        given.node.place,
        given.get("panel", True),
        given.get("size", 9 * unit),
        given.get("fill"),
        given.get("colour"),
        given.get("align", "left" if given.get("panel", True) else "center"),
        given.get("rotate", 0.0),
    )


def plan_footer(plan: Plan, given: Given, width: float, unit: float) -> Footer:
    band = Box(8 * unit, 0, max(20.0, width - 16 * unit), 0)
    key = _entries(plan, given)
    if key:
        key = _key(key, band, unit)
        band = band._replace(y=key[-1].box.bottom + 2 * unit)
    notes = [_note(note, unit) for note in given.get("notes", ())]
    loose = [note for note in notes if note.box is _NOWHERE]
    loose = _panels(loose, band, unit) if loose else []
    height = loose[-1].box.bottom + unit if loose else key[-1].box.bottom if key else 0.0
    placed = tuple(note for note in notes if note.box is not _NOWHERE)
    return Footer(height, tuple(key), tuple(loose), placed)
