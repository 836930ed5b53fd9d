"""Guesses the code page of text that is not UTF-8, by how much each reading looks like words.

General detectors need a paragraph of accents. A card list may have a dozen in all, so each one is
judged by the letters beside it, and by whether one language has them all.
"""

import re
from collections import Counter
from contextlib import suppress

# A language's frequent letters beyond ASCII, then its other ones.
_WESTERN = (
    *(("éèàç", "êâîôûùëïüœ"), ("äöüß", "é"), ("áéíóñ", "úü"), ("ãçáéíó", "õâêôúà")),
    *(("àèùòì", "é"), ("åäö", "é"), ("åæø", "é"), ("áðíóþ", "éúýæö"), ("ëé", "ïèöü")),
)
_CENTRAL = (
    *(("ąęłóżśćń", "ź"), ("áéíěčřšžýů", "úňťďľôä"), ("áéóöőü", "íúű"), ("ăîşţâ", "")),
    ("čćšž", "đ"),
)
_CYRILLIC = (("оеаинтсрвлкмдпуія", "ыьгзбчйхжшюцщэфъёїєґўјљњћђџ"),)
_ALPHABETS = {
    "windows-1252": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "cp437": _WESTERN,
    "windows-1250": _CENTRAL,
    "windows-1251": _CYRILLIC,
    "windows-1254": (("ıçşğüö", "âî"),),
    "iso-8859-2": _CENTRAL,
    "cp852": _CENTRAL,
    "windows-1257": (("ąčęėįšųūž", ""), ("āēīūšž", "čģķļņ"), ("õäöü", "šž")),
    "windows-1253": (("αοιετσνηυρπκμλςάέίό", "ωδγχθφβξζψήύώϊϋΐ"),),
    "cp866": _CYRILLIC,
    "koi8-r": _CYRILLIC,
    "mac-cyrillic": _CYRILLIC,
    "windows-1255": (("יוהלארתבמשנםדק", "עכחפסןגטצזךףץ"),),
    "windows-1256": (("اليمونرتبةعدسفهك", "قأحجشطصىخإضزثذغئءظآؤپچژگک"),),
}
# Each of these code pages keeps its everyday characters in known ranges of first bytes.
_EVERYDAY = {
    "cp932": (range(0x81, 0x84), range(0x88, 0x99)),
    "cp949": (range(0xA1, 0xA2), range(0xB0, 0xC9)),
    "gb18030": (range(0xA1, 0xA4), range(0xB0, 0xD8)),
    "big5": (range(0xA1, 0xA2), range(0xA4, 0xC7)),
}
_WITHIN_WORDS = "’–—…\xa0\xad×·´"
_BEFORE_WORDS = "‘“„‚«»¿¡£€¥§•°±"
_AFTER_WORDS = "‘“”«»€£°²³½¼¾®©™ºª•÷№،؟"
_SAMPLE_BYTES = 4000


def guess_encoding(data: bytes) -> tuple[str, str]:
    """The likeliest text, and the name of its encoding."""
    if _mostly_utf8(data[:200_000]):
        strays = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(256)}
        text = data.decode("utf-8", "surrogateescape").translate(strays)
        return text, "UTF-8 mixed with windows-1252"
    sample = _sample(data)
    scores = {}
    for rank, name in enumerate([*_ALPHABETS, *_EVERYDAY]):
        with suppress(UnicodeDecodeError):
            text = f" {sample.decode(name)} "
            score = _word_score(text, name) if name in _ALPHABETS else _east_asian_score(text, name)
            scores[name] = score - rank / 100  # The commoner code page wins a tie.
    for name in sorted(scores, key=lambda name: -scores[name]):
        with suppress(UnicodeDecodeError):
            return data.decode(name), name
    return data.decode("latin-1"), "latin-1"


def _mostly_utf8(data: bytes) -> bool:
    """Rows pasted from another file leave stray bytes among good UTF-8."""
    text = data.decode("utf-8", "replace")
    strays = text.count("\ufffd")
    good = len(re.findall("[\xa0-\u017f\u0391-\u045f\u2010-\u27bf\u3000-\u9fff]", text))
    return good >= max(strays, 1) and strays > 0


def _sample(data: bytes) -> bytes:
    """Words that are not ASCII. No code page here uses a space or a comma inside a character."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 20, 0) if first else 0
    words = re.split(rb"[\s,;]", data[start : start + 500_000])
    sample = b" ".join(word for word in dict.fromkeys(words) if not word.isascii())
    return sample if len(sample) < _SAMPLE_BYTES else sample[:_SAMPLE_BYTES].rsplit(b" ", 1)[0]


def _word_score(text: str, name: str) -> float:
    score = 0.0
    letters: Counter[str] = Counter()
    for before, character, after in zip(text, text[1:], text[2:], strict=False):
        if character.isascii():
            continue
        if not character.isalpha() or character in "ºª":
            fits = (
                character in _WITHIN_WORDS
                or (character in _BEFORE_WORDS and not before.isalpha())
                or (character in _AFTER_WORDS and not after.isalpha())
            )
            score += 0.9 if fits else -1
            continue
        letters[character.lower()[0].replace("i", "ı")] += 1
        beside = [other for other in (before, after) if other.isalpha()]
        plain = sum(other.isascii() for other in beside)
        if character < "\u0370":
            score -= 1.0 if len(beside) == 2 and not plain else 0 if plain else 0.2
        else:
            score -= 2 if plain else 0 if beside else 0.5
        if character.isupper():
            score -= 2 if before.islower() else 0.15
        elif character.islower() and after.isupper() and character != "ß":
            score -= 1
    return score + max(
        sum(n * (1 if c in often else 0.7 if c in rare else -1) for c, n in letters.items())
        for often, rare in _ALPHABETS[name]
    )


def _east_asian_score(text: str, name: str) -> float:
    score = 0.0
    for before, character, after in zip(text, text[1:], text[2:], strict=False):
        if not character.isascii():
            code = character.encode(name, "replace")
            everyday = len(code) == 2 and any(code[0] in leads for leads in _EVERYDAY[name])
            if name in ("cp949", "gb18030") and code[-1] < 0xA1:
                everyday = False
            alone = before.isascii() and after.isascii()
            score += -1 if not everyday else 0 if alone else 2
    return score
