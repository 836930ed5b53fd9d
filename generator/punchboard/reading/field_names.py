"""Which field a person means, whether it came from a YAML key or from a column's heading."""

import re
from collections.abc import Collection

from punchboard.reading.spreadsheets.headings import field_name


def key_field(key: str) -> str:
    """A YAML key as templates can name it."""
    return key if key.isidentifier() else re.sub(r"[\s-]+", "_", key.strip())


def column_field(heading: str) -> str:
    return field_name(heading) or heading


def field_meant(name: str, known: Collection[str]) -> str | None:
    """`cost_gold` for `Cost (gold)`, or the other way round."""
    if name in known:
        return name
    column = column_field(name)
    for spelling in (key_field(name), column):
        if spelling in known:
            return spelling
    return next((field for field in known if field_name(field) == column), None)
