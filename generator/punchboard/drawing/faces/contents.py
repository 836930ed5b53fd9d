"""Sorts an item's fields into what the automatic layout shows: a title, a type line and so on."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.findings import Fault, Findings
from punchboard.core.values import as_text
from punchboard.core.wording import counted
from punchboard.drawing.faces.columns import Column, Roles, icon_share, is_colour
from punchboard.drawing.faces.palette import swatches_for
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.markup import Span
from punchboard.model.component import Component, Item

Words = str | tuple[Span, ...]
_UNCATEGORISED = "#62676f"


class Contents(NamedTuple):
    """`mark` is the small icon that goes with the colour, and `stats` are labels with amounts."""

    name: str
    colour: str
    mark: str
    icon: str
    pictures: tuple[str, ...]
    type: Words
    cost: str
    subtitle: str
    words: tuple[str, ...]
    paragraphs: tuple[Words, ...]
    flavour: str
    stats: tuple[tuple[str, str], ...]
    details: tuple[tuple[str, str], ...]


class Sorter:
    def __init__(self, studio: Studio, component: Component, roles: Roles) -> None:
        self._studio = studio
        self._roles = roles
        self._missing = _missing_pictures(studio, component, roles) if component.guessed else set()
        named = {text for column in roles("picture") for text in column.texts}
        self.has_pictures = bool(named - self._missing)
        names = [text.lower() for column in roles("name") for text in column.texts]
        self._names_are_icons = bool(names) and all(map(studio.album.has_icon, names))
        self.has_icons = self._names_are_icons or any(
            icon_share(column, studio.album) >= 0.6 for column in roles("icon")
        )
        self._key = next(iter(roles("colour")), roles.category)
        self._looks = self._category_looks(self._key) if self._key else {}

    def _category_looks(self, key: Column) -> dict[str, tuple[str, str]]:
        """A colour and a mark for each category. One called red is red, and a heart has a heart."""
        album, few = self._studio.album, len(key.texts) <= 64
        own = key in self._roles("colour") or (few and all(map(is_colour, key.texts)))
        icons = [t if album.has_icon(t) else t.removesuffix("s") for t in map(str.lower, key.texts)]
        named = all(map(album.has_icon, icons))
        looks = {"": (_UNCATEGORISED, "")}
        for text, icon, look in zip(key.texts, icons, swatches_for(list(key.texts)), strict=True):
            colour = text if own and is_colour(text) else look.colour.hex
            mark = icon if named else look.icon if few and len(key.texts) > 1 else ""
            looks[text] = colour, mark
        return looks

    def contents(self, item: Item) -> Contents:
        roles, fields = self._roles, item.fields

        def cells(role: str) -> list[tuple[Column, str]]:
            return [(c, text) for c in roles(role) if (text := as_text(fields[c.field]).strip())]

        def joined(role: str) -> str:
            return "\n".join(text for _, text in cells(role))

        name, details = joined("name"), cells("detail")
        colour, mark = (
            self._looks.get(as_text(fields[self._key.field]).strip(), ("", ""))
            if self._key
            else ("", "")
        )
        icon = name.lower() if self._names_are_icons else ""
        for column, text in cells("icon"):
            if not self._studio.album.has_icon(icon := text.strip(":").lower()):
                icon, details = "", [*details, (column, text)]
        tags = cells("tag")
        for column, text in cells("colour"):
            if text[0].isalpha() and "(" not in text and column.field in ("colour", "color"):
                tags.append((column, text))
        texts = cells("text")
        return Contents(
            name,
            colour,
            mark,
            icon,
            tuple(text for _, text in cells("picture") if text not in self._missing),
            self.run([(_tag_label(column, text), text) for column, text in tags], " "),
            joined("cost"),
            joined("subtitle"),
            tuple(text for _, text in cells("word")),
            tuple(self._paragraph(column, text) for column, text in texts),
            joined("flavour"),
            tuple((column.label, text) for column, text in cells("stat")),
            tuple((column.label, text) for column, text in details),
        )

    def _paragraph(self, column: Column, text: str) -> Words:
        alone = len(self._roles("text")) == 1 and column.mean_length > 20
        if alone or column.is_plain_text or not column.label:
            return text
        return (Span(f"{column.label}: ", bold=True), *self._studio.typesetter.spans(text))

    def run(self, pairs: Sequence[tuple[str, str]], joiner: str = ": ", gap: str = " · ") -> Words:
        """Labelled values in a run. Labels are literal, and markup stays within its value."""
        if len(pairs) == 1 and not pairs[0][0]:
            return pairs[0][1]
        spans: list[Span] = []
        for label, text in pairs:
            spans += [Span(gap), Span(label + joiner)] if label else [Span(gap)]
            spans += self._studio.typesetter.spans(text)
        return tuple(spans[1:]) or ""


def _tag_label(column: Column, text: str) -> str:
    """A bare number or letter means nothing without its heading."""
    return column.label.removesuffix(" id") if len(text) < 3 else ""


def _missing_pictures(studio: Studio, component: Component, roles: Roles) -> set[str]:
    """The pictures of a bare spreadsheet that cannot be found, in one warning."""
    seen: set[str] = set()
    faults: dict[str, Fault] = {}
    for item in component.items:
        for column in roles("picture"):
            if (name := as_text(item.fields[column.field]).strip()) and name not in seen:
                seen.add(name)
                try:
                    studio.game.folder.find(name, item.place, Findings())
                except Fault as fault:
                    if fault.finding.code == "missing-file":
                        faults[name] = fault.at(item.place)
    findings = [fault.finding._replace(severity="warning") for fault in faults.values()]
    if len(findings) > 3:
        message = f"{counted(len(findings), 'picture')} cannot be found, and will not print"
        hint = "put them where the paths say, starting from the spreadsheet's own folder"
        details = [
            f"{each.place}: {name}" for each, name in zip(findings[:5], faults, strict=False)
        ]
        more = [f"and {len(findings) - 5:,} more"] if len(findings) > 5 else []
        studio.findings.warning("missing-file", message, findings[0].place, hint, details + more)
    else:
        studio.findings.extend(findings)
    return set(faults)
