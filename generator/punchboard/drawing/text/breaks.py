"""Where text may be cut: between letters with their marks, and at the ends of lines."""

import re
import unicodedata
from functools import cache

SOFT_HYPHEN = "\u00ad"
_JOINER = "\u200d"
_NEVER_FIRST = frozenset(
    "、。，．・：；？！ー〜～）］｝〕〉》」』】〙〗〟’”｠»ゝゞ々〻ヽヾ…‥％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ.,;:!?)]}%"
)
_NEVER_LAST = frozenset("（［｛〔〈《「『【〘〖〝‘“｟«([{￥＄£$\u00a0\u202f\u2060")
_UNSPACED = (
    ("\u2e80", "\u9fff"),
    ("\uf900", "\ufaff"),
    ("\uff00", "\uffef"),
    ("\U00020000", "\U0003ffff"),
)


@cache
def _unprintable() -> tuple[re.Pattern[str], re.Pattern[str]]:
    return (
        re.compile("\r\n|[\r\v\f\x85\u2028\u2029]"),
        re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffc\ufffe\uffff\ud800-\udfff]"),
    )


def tidied(text: str) -> str:
    """`text` with every kind of line ending as a newline, tabs as spaces and no control codes."""
    endings, controls = _unprintable()
    return controls.sub("", endings.sub("\n", text)).replace("\t", " ")


def is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors steer shaping and need no glyph."""
    return (
        unicodedata.category(character) == "Cf"
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0100" <= character <= "\U000e01ef"
        or character == "\u034f"
    )


def letters(text: str) -> list[str]:
    """Each base character together with its accents, selectors and joined emoji."""
    found: list[str] = []
    for character in text:
        if found and (
            unicodedata.category(character)[0] == "M"
            or is_invisible(character)
            or "\U0001f3fb" <= character <= "\U0001f3ff"
            or found[-1][-1] == _JOINER
        ):
            found[-1] += character
        else:
            found.append(character)
    return found


def is_unspaced(character: str) -> bool:
    """Whether the character's script is written without spaces between words."""
    return character >= "\u2e80" and any(low <= character <= high for low, high in _UNSPACED)


def may_end_line(letter: str) -> bool:
    """Whether a line can end after this letter, with no space to follow it."""
    if letter[-1] in (SOFT_HYPHEN, "\u200b") or letter[0] in "\u2002\u2003\u2009\u3000":
        return True
    return is_unspaced(letter[0]) and letter[0] not in _NEVER_LAST and letter[-1] != "\u2060"


def clings(text: str) -> bool:
    """Whether this is closing punctuation, which may not start a line."""
    first = text[:1]
    return first in _NEVER_FIRST and (not first.isascii() or not any(map(str.isalnum, text)))


def syllables(token: str) -> list[str]:
    """Text without spaces, cut wherever a line may end."""
    found: list[list[str]] = [[]]
    each = letters(token)
    for index, letter in enumerate(each):
        before = each[index - 1] if index else ""
        # `-1` and `2-4` stay whole, and `well-known` need not.
        dashed = before in ("-", "‐", "–", "—", "/") and len(found[-1]) > 2 and letter[0].isalpha()
        ideograph = is_unspaced(letter[0]) and before[-1:] not in _NEVER_LAST
        if before and (dashed or ideograph or may_end_line(before)):
            found.append([])
        found[-1].append(letter)
    return ["".join(syllable) for syllable in found]
