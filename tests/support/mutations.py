"""Damages a game as a careless edit would."""

import re

_WORD = re.compile(r"""[^\s:,\[\]{}"']+""")
_SCALAR = re.compile(
    r"""(?<=: )("[^"\n]*"|\[[^\[\]\n]*\]|\{[^{}\n]*\}|[^\s,\[\]{}"|>][^,\]}\n]*)"""
)
_NUMBER = re.compile(r"(?<![\w#])\d+(\.\d+)?")
_NUMBERS = ("0", "0", "1", "-1", "-5", "0.001", "2.5", "3", "13", "64", "999", "1e+99", "99999999")
_VALUES = (
    *_NUMBERS,
    *("", "~", "[]", "{}", "[[]]", "[{}]", "{a: b}", "{a: {}}", "[a, b]", "[0, 0]", "[1]", "x"),
    *("true", "no", '""', '" "', "0x0", "1x999", "0-0", "5-1", "0%", "2d6", "0d0", "a.b", "é漢"),
    *('"{{ players }}"', '"{{ [] }}"', '"{{ none }}"', '"{{ 1 / 0 }}"', '"{{ nothing }}"', '"{{"'),
    *("[0, 0, 0, 0]", "[5, 5, -9, -9]", "{not: {}}", "game.yaml", "rules.md", ".", "nan", '"\\0"'),
)
_MARKUP = ("[[", "]]", "{{", "{% if x %}", "|", "#", "> ", "```", "![](x)", "[a](#b)", "\t", "**")


def mutated(text, random):
    """`text` with one slip in it."""
    lines = text.split("\n")
    at = random.randrange(len(lines))
    choice = random.random()
    if choice < 0.40:
        return _replaced(text, _SCALAR, _VALUES, random)
    if choice < 0.58:
        return _replaced(text, _NUMBER, _NUMBERS, random)
    if choice < 0.68:
        return _replaced(text, _SCALAR, _SCALAR.findall(text), random)
    if choice < 0.82:
        return _replaced(text, _WORD, _WORD.findall(text), random)
    if choice < 0.92:
        del lines[at : at + random.choice((1, 1, 1, 3))]
    elif choice < 0.96:
        lines.insert(at, random.choice(lines))
    else:
        cut = random.randint(0, len(lines[at]))
        lines[at] = lines[at][:cut] + random.choice(_MARKUP) + lines[at][cut:]
    return "\n".join(lines)


def _replaced(text, pattern, choices, random):
    found = list(pattern.finditer(text))
    if not found:
        return text[: random.randint(0, len(text))]
    match = random.choice(found)
    return text[: match.start()] + random.choice(choices) + text[match.end() :]
