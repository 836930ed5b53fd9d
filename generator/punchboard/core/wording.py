"""Phrases that messages and printed pages share."""

from collections.abc import Iterable


def counted(number: int, singular: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listed(words: Iterable[object], joiner: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short after `most` words."""
    texts = [str(word) for word in words]
    if len(texts) > most:
        texts = [*texts[:most], f"{len(texts) - most:,} more"]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {joiner} {texts[-1]}"


def spans(numbers: Iterable[int]) -> str:
    """`2, 4-6 and 9`."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and number == runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return listed(str(low) if low == high else f"{low}-{high}" for low, high in runs)


def measures(size: tuple[float, float]) -> str:
    """`63.5 × 88.9 mm`."""
    return " × ".join(f"{round(side, 1):g}" for side in size) + " mm"


def shortened(text: str, most: int) -> str:
    """At most `most` characters, ending in an ellipsis if some were lost."""
    return text if len(text) <= most else text[: most - 1] + "…"


def titled(identifier: str) -> str:
    """`draw_pile` as `Draw pile`."""
    return capitalised(identifier.replace("_", " ").replace("-", " ").strip())


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that `word` is most likely a slip for."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown name: the nearest known one, or else the choices."""
    names = list(known)
    if match := nearest(word, names):
        return f"did you mean '{match}'?"
    return f"use {listed(names, 'or', 40)}" if names else "none is defined: add one, or remove this"
