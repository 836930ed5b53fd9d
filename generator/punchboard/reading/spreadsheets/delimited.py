"""CSV and its relations: text with any common separator, as a grid."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.limits import CELLS, TEXT_LENGTH
from punchboard.core.wording import counted
from punchboard.reading.spreadsheets.grid import COLUMNS, Grid
from punchboard.reading.spreadsheets.headings import is_known

# Where two fit equally well, the one that is rarer in prose is the separator.
_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
_OTHER_NAMES = {"\\t": "\t", "space": " ", "bar": "|"}
_WIDEST_SHEET = 16_384
_SAMPLE_ROWS = 60
_SAMPLE_CHARACTERS = 40_000


def read_delimited(text: str, file: str, separator: str | None, findings: Findings) -> Grid:
    grid = Grid(file)
    if text.startswith("```"):  # A table copied from a chat keeps its fence.
        text = re.sub(r"(?m)^```\w*$", "", text)
    # Excel shows no row for this line, so it has no number.
    declared = re.match(r'"?sep=(.)"?[,;\t ]*(?:\n|$)', text, re.I)
    if declared:
        text = text[declared.end() :]
    if separator:
        grid.separator = _named(separator, grid.place())
    else:
        grid.separator = declared[1] if declared and declared[1] != '"' else _likeliest(text)
    if len(text) > CELLS.most:
        marks = text.count(grid.separator)
        # Empty columns are cheap, so runs of separators count for a tenth.
        filled = marks - 2 * text.count(grid.separator * 2)
        CELLS.hold(max(filled, marks / 10, text.count("\n")), grid.place())
    try:
        _fill(grid, _strict_records(text, grid.separator))
    except csv.Error:
        grid = Grid(file, separator=grid.separator)
        _fill(grid, _loose_records(text, grid.separator, grid.place()))
    if not separator and _holds_whole_lines(grid):
        message = "each row is one cell that holds a whole CSV line, so the lines were split"
        findings.note("guessed-columns", message, grid.place(), "nothing needs changing")
        lines = dict.fromkeys(range(1, grid.rows[-1].number), "")
        lines.update((row.number, row.cells[0]) for row in grid.rows)
        text = "\n".join(lines.values())
        return read_delimited(text, file, _likeliest(text), findings)
    if '"' in text:
        _check_quotes(grid, findings)
    return grid


def _holds_whole_lines(grid: Grid) -> bool:
    """Excel puts a CSV with another country's separator all in column A, and saves it so."""
    if not grid.rows or any(len(row.cells) > 1 for row in grid.rows):
        return False
    return sum(map(is_known, re.split("[,;]", grid.rows[0].cells[0][:1000]))) > 1


def _fill(grid: Grid, records: Iterator[list[str]]) -> None:
    for number, cells in enumerate(records, 1):
        grid.add(number, [cell.strip() for cell in cells])


def _named(separator: str, place: Place) -> str:
    character = (_SEPARATORS | _OTHER_NAMES).get(separator.lower(), separator)
    if len(character) != 1 or character in '"\n\r':
        hint = "use comma, semicolon, tab, pipe or one character"
        raise Fault("bad-value", f"'{separator}' cannot be a separator", place, hint)
    return character


def _likeliest(text: str) -> str:
    """The separator that gives the most rows of one width, under a header of that width."""
    sample = text[:_SAMPLE_CHARACTERS]

    def fit(separator: str) -> float:
        if separator not in sample:
            return 0.0
        records = _loose_records(sample, separator, None)
        rows = list(islice((row for row in records if any(row)), _SAMPLE_ROWS))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if not widths:
            return 0.0
        width, alike = max(widths.items(), key=lambda entry: (entry[1], entry[0]))
        cells = [cell for row in rows for cell in row]
        named = max(
            (sum(is_known(cell) for cell in row) for row in rows[:10] if len(row) > 1), default=0
        )
        score = (alike + widths.total()) / 2 / len(rows) + 0.4 * min(named, 2)
        score += 0.2 * (len(rows[0]) >= width) + min(width, 20) / 100
        # A wrong separator cuts quoted cells apart, and a comma in prose has a space after it.
        score -= sum(cell.count('"') % 2 for cell in cells) / len(cells)
        return score - 0.1 * (sample.count(separator + " ") > sample.count(separator) / 2)

    scores = {separator: fit(separator) for separator in _SEPARATORS.values()}
    best = max(scores, key=lambda separator: scores[separator])
    first_lines = sample.strip().split("\n", 2)
    one_heading = is_known(first_lines[0]) and not any(mark in first_lines[0] for mark in scores)
    if scores[best] < 0.6 or (one_heading and scores[best] < 1.2):
        # One column. Spreadsheets still quote its cells, and pad them with any separator they use.
        ends_a_line = (mark for mark in scores if first_lines[0].endswith(mark))
        return next(ends_a_line, best if scores[best] and best in first_lines[0] else "\x1f")
    return best


def _strict_records(text: str, separator: str) -> Iterator[list[str]]:
    lines = (line + "\n" for line in text.split("\n"))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _loose_records(text: str, separator: str, place: Place | None) -> Iterator[list[str]]:
    """Records typed by hand or badly exported, where a stray quote is part of the text.

    With a `place`, a quote that is never closed is a fault.
    """
    mark = re.escape(separator)
    space = "" if separator == " " else " *+"
    ends = rf"{space}(?:{mark}|\n|\Z)"
    proper = r'(?:[^"]++|"")*+'
    # Quotes inside that were not doubled, up to the line's end or the next quoted cell.
    undoubled = rf'(?:(?!{mark}"|"{ends})[^\n]){{0,500}}+'
    field = re.compile(
        rf'(?:{space}"({proper}|{undoubled})"{space}(?={mark}|\n|\Z)|([^{mark}\n]*+))({mark}|\n|\Z)'
    )
    cells: list[str] = []
    number = 1
    for match in field.finditer(text):
        quoted, bare, end = match.groups()
        if place:
            if len(cells) > _WIDEST_SHEET:
                COLUMNS.hold(len(cells), place._replace(line=number))
            TEXT_LENGTH.hold(len(match[0]), place._replace(line=number))
            if bare and bare.lstrip().startswith('"') and bare.count('"') == 1:
                raise _open_quote(bare, place._replace(line=number))
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        if end != separator:
            yield cells
            cells, number = [], number + 1


def _open_quote(cell: str, place: Place) -> Fault:
    message = f"the quote that starts {cell.strip()[:30]} is not closed at the end of its cell"
    hint = 'end the cell with ", and type any quote inside it twice: "Say ""go"", then draw"'
    return Fault("bad-file", message, place, hint)


def _check_quotes(grid: Grid, findings: Findings) -> None:
    """Two stray quotes can pair up, and turn the rows between them into one cell."""
    width = max((len(row.cells) for row in grid.rows[:10]), default=0)
    for row in grid.rows:
        for cell in row.cells:
            if width > 1 and "\n" in cell and grid.separator in cell:
                later = cell.split("\n")[1:]
                tight = (line.replace(grid.separator + " ", "") for line in later)
                if all(line.count(grid.separator) == width - 1 for line in tight):
                    findings.warning(
                        "swallowed-rows",
                        f"a quoted cell here holds what looks like {counted(len(later), 'row')}",
                        grid.place(row.number),
                        'if they are rows, remove the " that starts the cell, or close it',
                    )
