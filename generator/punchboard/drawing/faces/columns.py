"""Works out what each column of a card list is for, from its heading and its values."""

import re
from collections import Counter
from typing import NamedTuple

from punchboard.core.colours import parse_colour
from punchboard.core.filenames import PICTURE_ENDINGS
from punchboard.core.findings import Fault
from punchboard.core.values import as_text
from punchboard.core.wording import titled
from punchboard.drawing.pictures.album import Album
from punchboard.model.component import Component

_RULES = {"text", "rules", "rule", "description", "desc", "effect", "ability", "body"}
_FLAVOUR = {"flavour", "flavor", "snark", "quote", "lore", "fluff", "story"}
_REMARKS = {"notes", "note", "comment", "comments", "todo", "status", "url", "link", "artist"}
_SERIALS = {"id", "no", "code", "ref", "serial", "version"}
_KINDS = ("faction", "suit", "category", "type", "class", "kind", "team", "element", "deck", "set")
_COSTS = ("cost", "mana", "price", "mana_cost")
_COLOUR_WORDS = {"colour", "color", "fill", "background", "tint"}
_AMOUNT = re.compile(r"[-+−$£€]?[\dXx*?][\d.,/+%*dDxX-]{0,6}|[^\s]{1,2}")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_HEX = re.compile(r"#[0-9a-fA-F]{3,8}")
_MOST_CATEGORIES = 24
_MOST_TAGS = 3
_MOST_STATS = 12
_PROSE_LENGTH = 30


class Column(NamedTuple):
    """`label` is blank where the column has no heading. `texts` counts each value but blank."""

    field: str
    label: str
    texts: Counter[str]
    filled: int
    mean_length: float
    words: frozenset[str]

    @property
    def title(self) -> str:
        """What to call it in a message."""
        letter = self.field.removeprefix("column_")
        return self.label or (self.field if letter == self.field else f"column {letter.upper()}")

    @property
    def is_plain_text(self) -> bool:
        """Whether its heading says only that it is the rules text, and so need not be printed."""
        return self.words - {"card"} <= _RULES


class Roles(NamedTuple):
    """The columns that play each part on a face, and the one that picks its colour."""

    columns: dict[str, list[Column]]
    category: Column | None

    def __call__(self, role: str) -> list[Column]:
        return self.columns.get(role, [])


def classify(component: Component, album: Album, needs_name: bool) -> Roles:
    """If `needs_name` and no column is the name, the first short one stands in."""
    rows = len(component.items)
    columns = [column for field in component.fields if (column := _column(component, field)).texts]
    family = _word_list(columns, component.name_field, rows)
    roles: dict[str, list[Column]] = {}
    for column in columns:
        if column.field in family:
            role = "word"
        elif column.field == component.name_field and not _are_pictures(column):
            role = "name"
        else:
            role = _role(column, component, album)
        most = {"colour": 1, "icon": 1, "cost": 1, "tag": _MOST_TAGS, "stat": _MOST_STATS}.get(role)
        if len(roles.get(role, ())) == most:
            role = "stat" if role == "cost" else "detail"
        roles.setdefault(role, []).append(column)
    shown = [
        (c, role) for role in ("tag", "text", "stat", "cost", "detail") for c in roles.get(role, ())
    ]
    if shown and "name" not in roles and not family and (needs_name or len(shown) == 1):
        first, role = min(shown, key=lambda pair: component.fields.index(pair[0].field))
        if first.mean_length < _PROSE_LENGTH:
            roles[role].remove(first)
            roles["name"] = [first]
    if "text" not in roles:
        # With no other prose, a column of notes is what the card says.
        notes = [c for c in roles.get("detail", ()) if c.words & {"notes", "note"}]
        roles["detail"] = [column for column in roles.get("detail", ()) if column not in notes]
        roles["text"] = notes
    return Roles(roles, _category(roles, rows))


def _column(component: Component, field: str) -> Column:
    texts = Counter(as_text(item.fields.get(field, "")).strip() for item in component.items)
    del texts[""]
    heading = component.headings.get(field, field).strip()
    label = titled(heading) if re.fullmatch(r"[a-z][\w ]*", heading) else heading
    label = label if re.search(r"\w", label) else ""
    filled = texts.total()
    length = sum(len(text) * times for text, times in texts.items()) / (filled or 1)
    words = re.findall(r"[^\W\d_]+", _HUMP.sub(" ", label or field).lower())
    return Column(field, label, texts, filled, length, frozenset(words))


def _word_list(columns: list[Column], name_field: str | None, rows: int) -> set[str]:
    """Columns of equal standing: word1, word2, word3…, or several unnamed ones of short words."""
    wordy = [
        column
        for column in columns
        if column.mean_length < _PROSE_LENGTH
        and not _are_amounts(column)
        and not _are_pictures(column)
    ]
    stems = Counter(c.field.rstrip("0123456789") for c in wordy if c.field[-1].isdigit())
    for stem, times in stems.most_common(1):
        if times >= 3:
            return {c.field for c in wordy if c.field.rstrip("0123456789") == stem}
    alike = {c.field for c in wordy if not c.label and len(c.texts) > 0.8 * rows}
    return alike if len(alike) >= 4 or (len(alike) == 3 and name_field is None) else set()


def _share(column: Column, texts: list[str]) -> float:
    return sum(column.texts[text] for text in texts) / column.filled


def _are_amounts(column: Column) -> bool:
    return _share(column, [text for text in column.texts if _AMOUNT.fullmatch(text)]) >= 0.8


def _are_pictures(column: Column) -> bool:
    return _share(column, [t for t in column.texts if t.lower().endswith(PICTURE_ENDINGS)]) >= 0.5


def icon_share(column: Column, album: Album) -> float:
    return _share(column, [t for t in column.texts if album.has_icon(t.strip(":").lower())])


def is_colour(text: str) -> bool:
    try:
        parse_colour(text)
    except Fault:
        return False
    return True


def _are_colours(column: Column) -> bool:
    if _share(column, [text for text in column.texts if _HEX.fullmatch(text)]) >= 0.8:
        return not _are_amounts(column) and not any(
            t[1:].isdigit() and len(t) < 7 for t in column.texts
        )
    commonest = [text for text, _ in column.texts.most_common(40)]
    named = bool(column.words & _COLOUR_WORDS)
    return named and sum(map(is_colour, commonest)) >= 0.7 * len(commonest)


def _role(column: Column, component: Component, album: Album) -> str:
    words, rows = column.words, len(component.items)
    measured = re.fullmatch(r"(.+)_(?:length|len|chars|characters)", column.field)
    if measured and measured[1] in component.fields:
        return "unused"
    if "back" in words and component.back:
        return "unused"
    if _are_pictures(column):
        return "unused" if "back" in words else "picture"
    if _are_colours(column):
        return "colour"
    if words & {"icon", "symbol", "emblem"}:
        if icon_share(column, album):
            return "icon"
        return "stat" if _are_amounts(column) else "detail"
    repeats = len(column.texts) <= _MOST_CATEGORIES and len(column.texts) < column.filled
    if words & set(_KINDS) and column.mean_length < _PROSE_LENGTH and column.filled > rows / 2:
        return "tag" if repeats or not _are_amounts(column) else "detail"
    if words & _REMARKS or (words and words <= _SERIALS | {"card", "number"} and words & _SERIALS):
        return "detail"
    if words & _FLAVOUR:
        return "flavour"
    if words & {"subtitle", "headline", "tagline"}:
        return "subtitle"
    if _are_amounts(column):
        return "cost" if column.field in _COSTS and max(map(len, column.texts)) <= 3 else "stat"
    if column.mean_length >= _PROSE_LENGTH or (words and column.is_plain_text):
        return "text"
    if repeats and (column.filled > rows * 0.8 or not column.label):
        return "tag"
    return "text" if column.filled > rows / 2 else "detail"


def _category(roles: dict[str, list[Column]], rows: int) -> Column | None:
    choices = [
        column
        for column in roles.get("tag", ())
        if 1 < len(column.texts) <= _MOST_CATEGORIES and column.filled > rows / 2
    ]
    ranks = {word: rank for rank, word in enumerate(_KINDS)}
    best = min(choices, key=lambda c: min(ranks.get(w, 99) for w in c.words | {""}), default=None)
    names = [c for c in roles.get("name", ()) if 1 < len(c.texts) <= 8 and not _are_amounts(c)]
    few_columns = sum(map(len, roles.values())) <= 4
    return best or (names[0] if names and few_columns else None)
