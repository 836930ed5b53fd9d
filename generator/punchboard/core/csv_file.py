"""CSV that a spreadsheet opens without running any of its cells."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = re.compile(r"\s*[-+=@]|[\t\r]")
_SIGNED = re.compile(r" *[-+]\d+([.,]\d+)?")


def csv_text(rows: Iterable[Iterable[str]], line_end: str, numbers: bool = False) -> str:
    """An apostrophe marks a formula as text. With `numbers`, -2 and +1 are left as they are."""

    def marked(cell: str) -> str:
        is_number = numbers and _SIGNED.fullmatch(cell)
        return f"'{cell}" if _FORMULA.match(cell) and not is_number else cell

    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(map(marked, row) for row in rows)
    return text.getvalue()
