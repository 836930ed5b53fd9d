"""Finds the rule, term, table or piece that a question at the table is about."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from punchboard.core.values import as_text
from punchboard.core.wording import titled
from punchboard.model.component import Component, Item
from punchboard.model.game import Game
from punchboard.model.rulebook import Block, Grid, Heading, passages, plain, walk
from punchboard.rules.totals import pieces

_FILLER = "a an and are can do does for get how i in is it many much of on the to we what when"
_MOST = 8


class Entry(NamedTuple):
    """Something that can be looked up. `kind` is rule, term, setup, table, piece and so on."""

    kind: str
    id: str
    title: str
    text: str


def entries(game: Game) -> Iterator[Entry]:
    """Everything that the manifest says, with this player count's numbers."""
    for rule in game.rules.values():
        yield Entry("rule", rule.id, rule.name, rule.text)
    for term, meaning in game.terms.items():
        yield Entry("term", term, term, meaning)
    if game.setup:
        from punchboard.rules.setup.instructions import instructions

        for step, text, *_ in instructions(game):
            yield Entry("setup", step, titled(step), text)
    for table in game.tables.values():
        rows = [f"{band.label}: {as_text(band.result)}" for band in table.bands]
        yield Entry("table", table.id, table.name, "\n".join(filter(None, [table.text, *rows])))
    for name, value in game.values.items():
        yield Entry("value", name, titled(name), as_text(value))
    for variant in game.variants.values():
        yield Entry("variant", variant.id, variant.name, variant.text)
    if game.rulebook:
        yield from _sections(game.rulebook.blocks)
    for part in game.components.values():
        text = f"{pieces(part, part.total)}. {part.text}".strip()
        yield Entry("component", part.id, part.name, text)
        for item in part.items:
            if item.copies:
                yield Entry("piece", part.id, part.label(item), _described(part, item))


def rows_asked(game: Game, query: str) -> list[Entry]:
    """The rows that a table's name and a number pick out, as in `fame 11`."""
    asked = re.fullmatch(r"(.+?)[\s\[]+(-?\d{1,18})\]?", query.strip())
    if not asked:
        return []
    name, number = asked[1], int(asked[2])
    tables = [Entry("table", table.id, table.name, "") for table in game.tables.values()]
    return [
        entry._replace(title=f"{entry.title} {number}", text=as_text(band.result))
        for entry in search(tables, name)
        for band in game.tables[entry.id].bands
        if band.holds(number)
    ]


def search(known: Iterable[Entry], query: str) -> list[Entry]:
    """The best matches first. Slips of a letter or two are forgiven."""
    asked = _words(query)
    asked = [word for word in asked if word not in _FILLER.split()] or asked
    worded = {
        entry: (set(_words(entry.title)), set(_words(f"{entry.text} {entry.id} {entry.kind}")))
        for entry in known
    }
    # A word that the game itself uses is no slip for another.
    spelt = {a for a in asked if any(a in title or a in text for title, text in worded.values())}
    likeness = cache(lambda a, word: _likeness(a, word, forgiving=a not in spelt))
    scored = []
    for entry, (title, text) in worded.items():
        in_title = [max((likeness(a, word) for word in title), default=0) for a in asked]
        in_text = [max((likeness(a, word) for word in text), default=0) for a in asked]
        best = [max(1.5 * one, other) for one, other in zip(in_title, in_text, strict=True)]
        if found := sum(map(bool, best)):
            # A title that the question fills is likelier meant than one that merely holds it.
            scored.append((found, sum(best) + sum(in_title) / max(len(title), len(asked)), entry))
    most = max((found for found, _, _ in scored), default=0)
    if 2 * most < len(asked):
        return []
    scored.sort(key=lambda match: -match[1])
    return [entry for found, _, entry in scored if found == most][:_MOST]


def _sections(blocks: Iterable[Block]) -> Iterator[Entry]:
    """The rulebook's prose, under each of its headings."""
    sections: list[tuple[str, str, list[str]]] = [("", "Overview", [])]
    for block in walk(blocks):
        if isinstance(block, Heading):
            sections.append((block.anchor, plain(block.runs), []))
        elif isinstance(block, Grid):
            sections[-1][2].extend(" | ".join(map(plain, row)) for row in block.rows)
        else:
            sections[-1][2].extend(filter(None, map(plain, passages(block))))
    for anchor, title, lines in sections:
        if lines:
            yield Entry("rulebook", anchor, title, "\n".join(lines))


def _described(part: Component, item: Item) -> str:
    lines = [
        f"{titled(part.headings.get(field) or field)}: {text}"
        for field in part.telling_fields
        if (text := as_text(item.fields[field]))
    ]
    return "\n".join([*lines, f"{item.copies} in {part.name}"])


def _words(text: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in decomposed if not unicodedata.combining(c)))


def _likeness(asked: str, word: str, forgiving: bool) -> float:
    """1 for the same word, less for a start or a slip, and 0 for another word."""
    if asked == word:
        return 1.0
    if asked.isdigit() or (len(asked) < 3 and asked.isascii()):
        return 0.0
    if word.startswith(asked) or (not asked.isascii() and asked in word):
        return 0.85
    if not (forgiving or asked.startswith(word)) or abs(len(asked) - len(word)) > 2:
        return 0.0
    ratio = SequenceMatcher(None, asked, word).ratio()
    return 0.8 * ratio if ratio >= 0.75 else 0.0
