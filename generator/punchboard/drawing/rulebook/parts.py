"""Turns the generated parts that are words into ordinary blocks, for the book and the companion."""

import re
from collections.abc import Callable, Iterator, Mapping

from punchboard.core.values import as_text
from punchboard.core.wording import capitalised, titled
from punchboard.drawing.rulebook.card_index import card_index
from punchboard.drawing.rulebook.facts import (
    Facts,
    count_grid,
    entry,
    grid_of,
    natural,
    rule_texts,
    said,
    value_texts,
    wanted,
)
from punchboard.drawing.rulebook.variants import variant_list, variant_summaries
from punchboard.drawing.rulebook.words import (
    NUMBER,
    differ_only_in_numbers,
)
from punchboard.drawing.table_cells import table_cells
from punchboard.model.rulebook import (
    Block,
    Heading,
    Listing,
    Paragraph,
    Part,
    Run,
)

_JOINS = r"(?:of|to|and|or|in|into|on|at|by|for|from|face|each|with|per|if|the|an?|as|is|are)\b"
# Up to three words, which end the clause or come before a word that joins on something else.
_NOUN = re.compile(rf"(?: (?!{_JOINS})[^\W\d]+){{1,3}}(?= {_JOINS}|[.,;:]|$)")


def _counted(after: str) -> str:
    """What a number counts, from the words after it; or nothing, where that is not plain."""
    return match[0].strip() if (match := _NOUN.match(after)) else ""


def _setup(part: Part, facts: Facts) -> Iterator[Block]:
    """A step whose numbers depend on the player count has letters for them, and a table."""
    items: list[tuple[Block, ...]] = []
    for texts in facts.by_count(facts.steps).values():
        split = {count: NUMBER.split(text) for count, text in texts.items()}
        pieces = split[max(split)]
        alike = len(texts) == len(facts.counts) and differ_only_in_numbers(texts.values())
        if not alike or len(pieces) > 50:
            text = facts.words.text_by_count(texts, facts.counts)
            items.append((Paragraph(said(text), part.place),))
            continue
        rows: dict[str, dict[int, str]] = {}
        nouns: dict[str, set[str]] = {}
        runs = list(said(pieces[0]))
        for index in range(1, len(pieces), 2):
            values = {count: own[index] for count, own in split.items()}
            if len(set(values.values())) == 1:
                runs[-1:] = said(runs[-1].text + pieces[index] + pieces[index + 1])
                continue
            letter = next((key for key, row in rows.items() if row == values), None)
            rows[letter := letter or f"[{chr(65 + len(rows))}]"] = values
            nouns.setdefault(letter, set()).add(_counted(pieces[index + 1]))
            runs += (Run(letter, bold=True, link="key:"), *said(pieces[index + 1]))
        labels = {
            key: f"{key} {min(ws)}".strip() if len(ws) == 1 else key for key, ws in nouns.items()
        }
        rows = {labels[letter]: row for letter, row in rows.items()}
        table = (count_grid(rows, facts, part.place),) if rows else ()
        items.append((Paragraph(tuple(runs), part.place), *table))
    if len(items) == 1:
        yield from items[0]
    elif items:
        yield Listing(tuple(items), 1, part.place)


def _tables(part: Part, facts: Facts) -> Iterator[Block]:
    words = facts.words
    for key, table in facts.game.tables.items():
        if not wanted(part, key):
            continue
        over = words("players" if table.over == "players" else "number")
        over = words("roll", dice=table.dice) if table.dice else over
        if len(part.names) != 1:
            yield Heading(3, said(table.name), "", part.place)
        if table.text:
            yield Paragraph(said(table.text), part.place)
        yield grid_of(table_cells(table, over, words("result")), part.place)


def _glossary(part: Part, facts: Facts) -> Iterator[Block]:
    for term, text in sorted(facts.texts(lambda g: g.terms).items(), key=lambda t: natural(t[0])):
        if wanted(part, term):
            yield entry(capitalised(term), text, part.place)


def _rules(part: Part, facts: Facts) -> Iterator[Block]:
    names = {key: rule.name for game in facts.counts.values() for key, rule in game.rules.items()}
    for key, text in facts.texts(rule_texts).items():
        if wanted(part, key):
            alone = len(part.names) == 1
            yield (
                Paragraph(said(text), part.place) if alone else entry(names[key], text, part.place)
            )


def _values(part: Part, facts: Facts) -> Iterator[Block]:
    rows = {
        facts.game.value_label(key): row
        for key, row in facts.by_count(value_texts).items()
        if (wanted(part, key) if part.names else len(set(row.values())) > 1)
    }
    if rows:
        yield count_grid(rows, facts, part.place)


def _options(part: Part, facts: Facts) -> Iterator[Block]:
    for key, option in facts.game.options.items():
        if wanted(part, key):
            choices = f" {facts.words('or')} ".join(map(as_text, option.choices))
            usual = facts.words("usual_choice", choice=as_text(option.default))
            text = f"{option.text} {capitalised(choices)}; {usual}."
            yield entry(titled(key), text.strip(), part.place)


def _assumptions(part: Part, facts: Facts) -> Iterator[Block]:
    game = facts.game
    notes = dict.fromkeys((note.subject, game.ruling(note)) for note in game.assumptions)
    yield from (entry(titled(subject), text, part.place) for subject, text in notes)


WORDED: Mapping[str, Callable[[Part, Facts], Iterator[Block]]] = {
    "setup": _setup,
    "table": _tables,
    "card index": card_index,
    "glossary": _glossary,
    "rules": _rules,
    "values": _values,
    "options": _options,
    "variants": variant_list,
    "variant": variant_summaries,
    "assumptions": _assumptions,
}
