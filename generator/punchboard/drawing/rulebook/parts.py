"""Turns the generated parts that are words into ordinary blocks, for the book and the companion."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.core.findings import Place
from punchboard.core.values import as_text
from punchboard.core.wording import titled
from punchboard.drawing.rulebook.words import (
    NUMBER,
    Words,
    differ_only_in_numbers,
    grouped,
    ranges,
)
from punchboard.model.component import Component
from punchboard.model.game import Game, Variant
from punchboard.model.rulebook import (
    Block,
    Callout,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Part,
    Run,
    Runs,
    slug,
)

INDEX_ENTRIES = 300
_LOOKS = ("colour", "color", "art", "image", "picture", "icon", "background", "fill", "layout")
_LOOKS += ("front", "back", "ink", "tint", "count", "flavour", "flavor")
_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")


class Facts(NamedTuple):
    """What parts are made from. `counts` has the game at each player count that they cover."""

    game: Game
    counts: Mapping[int, Game]
    words: Words
    steps: Callable[[Game], Mapping[str, str]]
    with_variant: Callable[[str], Game | None]

    def by_count(self, text_of: Callable[[Game], Mapping[str, str]]) -> dict[str, dict[int, str]]:
        """Each key's text at each count, with keys in an order that suits every count."""
        texts = {count: text_of(game) for count, game in self.counts.items()}
        return {
            key: {count: found[key] for count, found in texts.items() if key in found}
            for key in merged_order(texts.values())
        }

    def texts(self, text_of: Callable[[Game], Mapping[str, str]]) -> dict[str, str]:
        return {
            key: self.words.text_by_count(texts, self.counts)
            for key, texts in self.by_count(text_of).items()
        }


def merged_order(sequences: Iterable[Iterable[str]]) -> list[str]:
    """Every key once, each placed after the key that it follows where it is first seen."""
    following: dict[str | None, str | None] = {None: None}
    for sequence in sequences:
        previous = None
        for key in sequence:
            if key not in following:
                following[key], following[previous] = following[previous], key
            previous = key
    order: list[str] = []
    while (next_key := following[order[-1] if order else None]) is not None:
        order.append(next_key)
    return order


def said(text: str, bold: bool = False) -> Runs:
    return (Run(text, bold=bold, filled=True),)


def _entry(name: str, text: str, place: Place) -> Paragraph:
    stop = " " if name.endswith((".", "?", "!", ":")) else ". "
    return Paragraph((*said(name + stop, bold=True), *said(text)), place)


def _grid(rows: Sequence[Sequence[str]], place: Place) -> Grid:
    short = (all(len(cell) <= 7 for cell in column[1:]) for column in zip(*rows, strict=True))
    numeric = (
        any(NUMBER.search(cell) for cell in column[1:]) for column in zip(*rows, strict=True)
    )
    aligns = ("center" if a and b else "left" for a, b in zip(short, numeric, strict=True))
    return Grid(tuple(tuple(said(cell) for cell in row) for row in rows), tuple(aligns), place)


def _count_grid(rows: Mapping[str, Mapping[int, str]], facts: Facts, place: Place) -> Grid:
    """A column for each group of player counts that agree, or a row where they are many."""
    groups = grouped({n: tuple(row.get(n, "–") for row in rows.values()) for n in facts.counts})
    lines = [[facts.words("players"), *rows], *([ranges(at), *v] for v, at in groups.items())]
    return _grid(lines if len(groups) > 8 else list(zip(*lines, strict=True)), place)


def _wanted(part: Part, name: str) -> bool:
    return not part.names or slug(name) in map(slug, part.names)


def _setup(part: Part, facts: Facts) -> Iterator[Block]:
    items: list[tuple[Block, ...]] = []
    rows: dict[str, dict[int, str]] = {}
    for texts in facts.by_count(facts.steps).values():
        groups = grouped(texts)
        if len(texts) < len(facts.counts) or not differ_only_in_numbers(groups) or len(rows) > 18:
            items.append(
                (Paragraph(said(facts.words.text_by_count(texts, facts.counts)), part.place),)
            )
            continue
        split = {count: NUMBER.split(text) for count, text in texts.items()}
        runs: list[Run] = []
        for index, piece in enumerate(split[max(split)]):
            values = {count: pieces[index] for count, pieces in split.items()}
            if index % 2 and len(set(values.values())) > 1:
                letter = next((key for key, row in rows.items() if row == values), None)
                rows[letter := letter or f"[{chr(65 + len(rows))}]"] = values
                runs.append(Run(letter, bold=True, link="key:"))
            elif runs and runs[-1].filled:
                runs[-1] = runs[-1]._replace(text=runs[-1].text + piece)
            else:
                runs += said(piece)
        items.append((Paragraph(tuple(runs), part.place),))
    if items:
        yield Listing(tuple(items), 1, part.place)
    if rows:
        yield _count_grid(rows, facts, part.place)


def _tables(part: Part, facts: Facts) -> Iterator[Block]:
    words = facts.words
    for key, table in facts.game.tables.items():
        if not _wanted(part, key):
            continue
        over = words("players" if table.over == "players" else "number")
        head = [words("roll", dice=table.dice) if table.dice else over]
        results = [band.result for band in table.bands]
        fields = list(dict.fromkeys(f for r in results if isinstance(r, Mapping) for f in r))
        rows = [
            [band.label.replace("-", "–") if band.low >= 0 else band.label]
            + [as_text(cell) for cell in _cells(band.result, fields)]
            for band in table.bands
        ]
        head += [titled(field) for field in fields] or [words("result")]
        head[: len(table.headings)] = table.headings[: len(head)]
        if len(part.names) != 1:
            yield Heading(3, said(table.name), "", part.place)
        if table.text:
            yield Paragraph(said(table.text), part.place)
        yield _grid([head, *rows], part.place)


def _cells(result: object, fields: list[str]) -> list[object]:
    if isinstance(result, Mapping):
        return [result.get(field, "") for field in fields] or [""]
    return [result, *[""] * (len(fields) - 1)]


def telling_fields(component: Component) -> list[str]:
    """The fields that matter to a player: not the name, nor those that only dress the face."""
    sample = component.items[:200]
    return [
        field
        for field in component.fields
        if field != component.name_field
        and field.rpartition("_")[2] not in _LOOKS
        and any(texts := [as_text(item.fields[field]).lower() for item in sample])
        and not any(text.endswith(_PICTURES) or text[:1] + str(len(text)) == "#7" for text in texts)
    ]


def _index(part: Part, facts: Facts) -> Iterator[Block]:
    chosen = [
        component
        for key, component in facts.game.components.items()
        if (_wanted(part, key) if part.names else component.kind == "cards") and component.items
    ]
    for component in chosen:
        fields = telling_fields(component)
        if not part.names and not (component.name_field and fields):
            continue
        entries: Counter[tuple[str, ...]] = Counter()
        for item in component.items:
            entries[component.label(item), *(as_text(item.fields[f]) for f in fields)] += (
                item.copies
            )
        listed = sorted((+entries).items(), key=lambda entry: _natural(entry[0][0]))
        shown = listed[:INDEX_ENTRIES]
        heads = [titled(component.headings.get(field, field)) for field in fields]
        # A few short fields get columns. The rest share the last one.
        brief = [n for n in range(len(fields)) if all(len(e[n + 1]) <= 12 for e, _ in shown)][:3]
        rest = [n for n in range(len(fields)) if n not in brief]
        rows = [[facts.words("piece"), facts.words("copies"), *(heads[n] for n in brief)]]
        rows[0] += [heads[rest[0]] if len(rest) == 1 else ""] if rest else []
        for (name, *values), copies in shown:
            notes = (
                values[n]
                if len(rest) == 1 or len(values[n]) > 24
                else f"*{heads[n]}:* {values[n]}."
                for n in rest
                if values[n]
            )
            row = [f"**{name}**" if "*" not in name else name, str(copies)]
            rows.append(row + [values[n] for n in brief] + ([" ".join(notes)] if rest else []))
        if len(chosen) > 1:
            yield Heading(3, said(component.name), "", part.place)
        yield _grid(rows, part.place)
        if more := len(listed) - len(shown):
            yield Paragraph(said(f"… {facts.words('more', number=f'{more:,}')}"), part.place)


def _natural(text: str) -> list[str]:
    return [
        piece.zfill(20) if n % 2 else piece for n, piece in enumerate(NUMBER.split(text.casefold()))
    ]


def _glossary(part: Part, facts: Facts) -> Iterator[Block]:
    for term, text in sorted(facts.texts(lambda g: g.terms).items(), key=lambda t: _natural(t[0])):
        if _wanted(part, term):
            yield _entry(term[:1].upper() + term[1:], text, part.place)


def _rule_texts(game: Game) -> dict[str, str]:
    return {key: rule.text for key, rule in game.rules.items() if rule.text}


def _rules(part: Part, facts: Facts) -> Iterator[Block]:
    names = {key: rule.name for game in facts.counts.values() for key, rule in game.rules.items()}
    for key, text in facts.texts(_rule_texts).items():
        if _wanted(part, key):
            alone = len(part.names) == 1
            yield (
                Paragraph(said(text), part.place) if alone else _entry(names[key], text, part.place)
            )


def _value_texts(game: Game) -> dict[str, str]:
    return {key: as_text(v) for key, v in game.values.items() if not isinstance(v, Mapping)}


def _values(part: Part, facts: Facts) -> Iterator[Block]:
    rows = {
        titled(key): row
        for key, row in facts.by_count(_value_texts).items()
        if (_wanted(part, key) if part.names else len(set(row.values())) > 1)
    }
    if rows:
        yield _count_grid(rows, facts, part.place)


def _options(part: Part, facts: Facts) -> Iterator[Block]:
    for key, option in facts.game.options.items():
        if _wanted(part, key):
            choices = f" {facts.words('or')} ".join(map(as_text, option.choices))
            usual = facts.words("usual_choice", choice=as_text(option.default))
            text = f"{option.text} {choices[:1].upper()}{choices[1:]}; {usual}."
            yield _entry(titled(key), text.strip(), part.place)


def _ties(variant: Variant, facts: Facts, place: Place) -> Iterator[Block]:
    known = facts.game.variants
    for phrase, others in (("requires", variant.requires), ("excludes", variant.excludes)):
        if others:
            names = ", ".join(known[other].name if other in known else other for other in others)
            yield Paragraph((Run(f"{facts.words(phrase)}: {names}.", italic=True),), place)


def _variants(part: Part, facts: Facts) -> Iterator[Block]:
    for key, variant in facts.game.variants.items():
        if _wanted(part, key):
            yield Heading(3, said(variant.name), "", part.place)
            yield from [Paragraph(said(variant.text), part.place)] if variant.text else []
            yield from _ties(variant, facts, part.place)


def _summaries(part: Part, facts: Facts) -> Iterator[Block]:
    game, place = facts.game, part.place
    for key, variant in game.variants.items():
        if not _wanted(part, key):
            continue
        blocks: list[Block] = [Paragraph(said(variant.text), place)] if variant.text else []
        blocks += _ties(variant, facts, place)
        if changed := facts.with_variant(key):
            before, after = _figures(game), _figures(changed)
            rows = [
                [name, before.get(name, "–"), after.get(name, "–")]
                for name in {**before, **after}
                if before.get(name) != after.get(name)
            ]
            if rows:
                blocks.append(
                    _grid([["", facts.words("usually"), facts.words("changed")], *rows], place)
                )
            old_rules, old_steps = _rule_texts(game), facts.steps(game)
            blocks += (
                _entry(changed.rules[rule].name, text, place)
                for rule, text in _rule_texts(changed).items()
                if old_rules.get(rule) != text
            )
            steps = [
                text for step, text in facts.steps(changed).items() if old_steps.get(step) != text
            ]
            if steps:
                blocks.append(
                    Listing(tuple((Paragraph(said(s), place),) for s in steps), None, place)
                )
        yield Callout(said(variant.name), tuple(blocks), place)


def _figures(game: Game) -> dict[str, str]:
    values = {titled(key): text for key, text in _value_texts(game).items()}
    return values | {part.name: str(part.total) for part in game.components.values()}


def _assumptions(part: Part, facts: Facts) -> Iterator[Block]:
    notes = dict.fromkeys((note.subject, note.text) for note in facts.game.assumptions)
    yield from (_entry(titled(subject), text, part.place) for subject, text in notes)


WORDED: Mapping[str, Callable[[Part, Facts], Iterator[Block]]] = {
    "setup": _setup,
    "table": _tables,
    "card index": _index,
    "glossary": _glossary,
    "rules": _rules,
    "values": _values,
    "options": _options,
    "variants": _variants,
    "variant": _summaries,
    "assumptions": _assumptions,
}
