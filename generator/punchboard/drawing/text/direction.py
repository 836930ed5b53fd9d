"""Right-to-left text: shaped and wrapped in reading order, then each line put in visual order.

Every character gets a level from the Unicode bidirectional algorithm. Odd levels run backwards.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.paragraphs import Lexicons, Paragraph, lexicon_of
from punchboard.drawing.text.style import TextStyle

# python-bidi drops or rejects these classes, so each stands in as an accent on what precedes it.
_UNHANDLED = {"", "BN", "B", "S", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_ACCENT = "\u0300"
_ICON = "\ufffc"
_CLOSERS = {")": "(", "]": "[", "}": "{"}


def has_backwards_text(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in set(text))


def mixed_paragraph(spans: Sequence[Span], style: TextStyle, lexicons: Lexicons) -> Paragraph:
    """A paragraph whose words each run one way, with the spaces as words of their own."""
    base, found = _levels("".join(_ICON if span.icon else span.text for span in spans))
    levels = iter(found)
    paragraph = Paragraph()
    paragraph.backwards = base == 1
    for span in spans:
        lexicon = lexicon_of(span, style, lexicons)
        if span.icon:
            paragraph.add([lexicon.icon], span, next(levels))
            continue
        for (level, blank), group in groupby(span.text, lambda c: (next(levels), c == " ")):
            text = "".join(group)
            shaped = lexicon.backwards if level % 2 else lexicon.bare
            paragraph.add(lexicon.spaced[""] * len(text) if blank else shaped[text], span, level)
    return paragraph.measured()


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of one line's words, from left to right."""
    order = list(range(len(levels)))
    for depth in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, [level >= depth for level in levels].__getitem__)
        order = [index for deep, group in stretches for index in list(group)[:: -1 if deep else 1]]
    return order


def _levels(text: str) -> tuple[int, list[int]]:
    from bidi import algorithm

    text = "".join(_ACCENT if unicodedata.bidirectional(c) in _UNHANDLED else c for c in text)
    storage = algorithm.get_empty_storage()
    base = storage["base_level"] = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _pair_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [character["level"] for character in storage["chars"]]


def _pair_brackets(characters: list[dict[str, Any]], base: str) -> None:
    """Give both brackets of a pair one direction (rule N0, which python-bidi leaves out)."""
    opened: list[tuple[dict[str, Any], str, set[str]]] = []
    last = base
    for character in characters:
        if character["type"] in ("L", "R", "EN", "AN"):
            last = "L" if character["type"] == "L" else "R"
            for _, _, inside in opened:
                inside.add(last)
        elif character["ch"] in "([{" and len(opened) < 63:
            opened.append((character, last, set()))
        elif opened and opened[-1][0]["ch"] == _CLOSERS.get(character["ch"]):
            opener, before, inside = opened.pop()
            if inside:
                last = opener["type"] = character["type"] = base if base in inside else before
