"""A column's text as values, which print as typed and still count as numbers."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from punchboard.core.filenames import PICTURE_ENDINGS
from punchboard.core.findings import Findings
from punchboard.core.values import LONGEST_ANSWER, Value, shown_as, typed
from punchboard.reading.spreadsheets.grid import Grid, Row, clipped

_LONGEST_NUMBER = 40
_SPACES = " '’"
_SPELT = re.compile(
    rf"[$€£]?([-+−]?)[$€£]?([0-9][0-9.,{_SPACES}]{{0,24}}?)(E[-+][0-9]{{1,2}})? ?(%|[$€£]?)"
)
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# `art\night.png` holds a backslash and an n, and no line break.
_FILE_ENDINGS = (*PICTURE_ENDINGS, ".otf", ".ttf", ".pdf")


def column_values(
    grid: Grid, rows: Sequence[Row], column: int, heading: str, findings: Findings
) -> list[Value]:
    try:
        texts = [row.cells[column] for row in rows]
    except IndexError:
        texts = [row.cell(column) for row in rows]
    values: dict[str, Value] = {}
    spelt: dict[str, re.Match[str]] = {}
    for text in dict.fromkeys(texts):
        if "\\n" in text and ("\n" in text or not text.lower().endswith(_FILE_ENDINGS)):
            values[text] = "\n".join(line.strip(" ") for line in text.split("\\n"))
        elif len(text) <= LONGEST_ANSWER or not text[0].isalpha():
            values[text] = typed(text)
            if type(values[text]) is not int and (match := _spelling(text)):
                spelt[text] = match
    if spelt:
        nearby = (_spelling(cell) for row in rows[:30] for cell in row.cells[:30])
        proven = _decimal_mark(spelt.values())
        if not proven and any(_EITHER_WAY.fullmatch(match[2]) for match in spelt.values()):
            proven = _decimal_mark(filter(None, nearby))
        # Spreadsheets separate with semicolons just where the comma is the decimal mark.
        mark = proven or ("," if grid.separator == ";" else ".")
        sure = bool(proven)
        formatted = {row.cell(column) for row in rows if (row.number, column) in grid.numbers}
        for text, match in spelt.items():
            if (number := _number(match, mark)) is None:
                continue
            values[text] = shown_as(number, text)
            if not sure and _EITHER_WAY.fullmatch(match[2]) and text not in formatted:
                sure = True
                findings.note(
                    "ambiguous-number",
                    f"'{text}' in {clipped(heading)} prints as typed, and counts as {number:g}",
                    grid.place(rows[texts.index(text)].number),
                    "if that is wrong, type it with no thousands separator, or with fewer decimals",
                )
    result: list[Value] = list(map(values.get, texts, texts)) if values else list(texts)
    if grid.numbers:
        for at, row in enumerate(rows):
            if (exact := grid.numbers.get((row.number, column))) is not None:
                result[at] = shown_as(exact, texts[at])
    return result


def _spelling(text: str) -> re.Match[str] | None:
    """Full-width digits and no-break spaces count as plain ones, but ² and ½ are left alone."""
    if text.isascii():
        return _SPELT.fullmatch(text)
    if len(text) > _LONGEST_NUMBER or any(c.isnumeric() and not c.isdecimal() for c in text):
        return None
    return _SPELT.fullmatch(normalize("NFKC", text))


def _decimal_mark(numbers: Iterable[re.Match[str]]) -> str | None:
    """The decimal mark, if one of the numbers can be read only one way."""
    for digits in (number[2] for number in numbers if not _EITHER_WAY.fullmatch(number[2])):
        for mark, other in ((",", "."), (".", ",")):
            if (mark in digits or digits.count(other) > 1) and _plain(digits, mark):
                return mark
    return None


def _plain(digits: str, mark: str) -> str | None:
    """`1.234,5` as `1234.5`, if `mark` is its decimal mark."""
    groups = re.escape(_SPACES + ",."[mark == ","])
    whole = rf"[0-9]{{1,15}}|[1-9][0-9]{{0,2}}(?:[{groups}][0-9]{{3}}){{1,4}}"
    if match := re.fullmatch(rf"({whole})(?:[{mark}]([0-9]+))?", digits):
        return re.sub("[^0-9]", "", match[1]) + (f".{match[2]}" if match[2] else "")
    return None


def _number(match: re.Match[str], mark: str) -> int | float | None:
    sign, digits, power, unit = match.groups()
    if (plain := _plain(digits, mark) or _plain(digits, ",."[mark == ","])) is None:
        return None
    plain = f"-{plain}" if sign in ("-", "−") else plain
    if power:
        return float(plain + power)
    return float(f"{plain}e-2") if unit == "%" else float(plain) if "." in plain else int(plain)
