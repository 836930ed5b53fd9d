"""A look-up table as rows of text, for a rulebook or a face to rule and print."""

from collections.abc import Mapping

from punchboard.core.values import as_text
from punchboard.core.wording import titled
from punchboard.model.table import Table


def table_cells(table: Table, over: str, result: str) -> list[list[str]]:
    """The head, then each band. `over` and `result` head the columns that the table does not."""
    results = [band.result for band in table.bands]
    fields = list(dict.fromkeys(f for r in results if isinstance(r, Mapping) for f in r))
    head = [over, *(map(titled, fields) if fields else [result])]
    head[: len(table.headings)] = table.headings[: len(head)]
    rows = [
        [band.label.replace("-", "–") if band.low >= 0 else band.label]
        + [as_text(cell) for cell in _cells(band.result, fields)]
        for band in table.bands
    ]
    return [head, *rows]


def _cells(result: object, fields: list[str]) -> list[object]:
    if isinstance(result, Mapping):
        return [result.get(field, "") for field in fields] or [""]
    return [result, *[""] * (len(fields) - 1)]
