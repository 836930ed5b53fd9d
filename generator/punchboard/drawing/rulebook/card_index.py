"""The card index: each different piece, with its count and the fields that matter."""

from collections import Counter
from collections.abc import Iterator

from punchboard.core.wording import titled
from punchboard.drawing.rulebook.facts import (
    Facts,
    for_players,
    grid_of,
    natural,
    said,
    wanted,
)
from punchboard.model.rulebook import (
    Block,
    Heading,
    Paragraph,
    Part,
)

INDEX_ENTRIES = 300


def card_index(part: Part, facts: Facts) -> Iterator[Block]:
    chosen = [
        component
        for key, component in facts.game.components.items()
        if (wanted(part, key) if part.names else component.kind == "cards") and component.items
    ]
    for component in chosen:
        fields = component.telling_fields
        if not part.names and not (component.name_field and fields):
            continue
        entries: Counter[tuple[str, ...]] = Counter()
        for item in component.items:
            entries[component.label(item), *(for_players(item.fields[f]) for f in fields)] += (
                item.copies
            )
        listed = sorted((+entries).items(), key=lambda entry: natural(entry[0][0]))
        shown = listed[:INDEX_ENTRIES]
        heads = [titled(component.headings.get(field) or field) for field in fields]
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
        yield grid_of(rows, part.place)
        if more := len(listed) - len(shown):
            yield Paragraph(said(f"… {facts.words('more', number=f'{more:,}')}"), part.place)
