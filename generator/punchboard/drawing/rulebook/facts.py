"""What generated parts are made from, and the blocks that they are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from punchboard.core.findings import Place
from punchboard.core.values import Answer, Value, as_text
from punchboard.drawing.rulebook.words import NUMBER, Words, grouped, ranges
from punchboard.model.game import Game
from punchboard.model.rulebook import Grid, Paragraph, Part, Run, Runs, slug

_ANSWERS = {"true": "yes", "false": "no"}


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


def entry(name: str, text: str, place: Place) -> Paragraph:
    stop = " " if name.endswith((".", "?", "!", ":")) else ". "
    return Paragraph((*said(name + stop, bold=True), *said(text)), place)


def grid_of(rows: Sequence[Sequence[str]], place: Place) -> Grid:
    short = (all(len(cell) <= 7 for cell in column[1:]) for column in zip(*rows, strict=True))
    numeric = (
        any(NUMBER.search(cell) for cell in column[1:]) for column in zip(*rows, strict=True)
    )
    aligns = ("center" if a and b else "left" for a, b in zip(short, numeric, strict=True))
    return Grid(tuple(tuple(said(cell) for cell in row) for row in rows), tuple(aligns), place)


def count_grid(rows: Mapping[str, Mapping[int, str]], facts: Facts, place: Place) -> Grid:
    """A column for each group of player counts that agree, or a row where they are many."""
    groups = grouped({n: tuple(row.get(n, "–") for row in rows.values()) for n in facts.counts})
    lines = [[facts.words("players"), *rows], *([ranges(at), *v] for v, at in groups.items())]
    return grid_of(lines if len(groups) > 8 else list(zip(*lines, strict=True)), place)


def wanted(part: Part, name: str) -> bool:
    return not part.names or slug(name) in map(slug, part.names)


def natural(text: str) -> list[str]:
    return [
        piece.zfill(20) if n % 2 else piece for n, piece in enumerate(NUMBER.split(text.casefold()))
    ]


def rule_texts(game: Game) -> dict[str, str]:
    return {key: rule.text for key, rule in game.rules.items() if rule.text}


def value_texts(game: Game) -> dict[str, str]:
    return {key: for_players(v) for key, v in game.values.items() if not isinstance(v, Mapping)}


def for_players(value: Value) -> str:
    """A value as prose: yes rather than true, and no commas between whole sentences."""
    if isinstance(value, tuple) and any(as_text(part).rstrip("*").endswith(".") for part in value):
        return " ".join(map(as_text, value))
    text = as_text(value)
    return _ANSWERS.get(text.lower(), text) if isinstance(value, bool | Answer) else text
