"""Lengths as people type them. Everywhere else a length is a float in millimetres."""

import re

from punchboard.core.findings import Fault

INCH = 25.4
POINT = INCH / 72

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_LENGTH = re.compile(r'\s*([-+]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+))\s*(mm|cm|in|pt|")?\s*', re.I)


def _split(text: str) -> tuple[float, str]:
    match = _LENGTH.fullmatch(text)
    if not match:
        raise Fault(
            "bad-value",
            f"'{text}' is not a length",
            hint="write millimetres such as 63, or add a unit: 2.5in, 6cm, 12pt",
        )
    return float(match[1].replace(",", ".")), (match[2] or "").lower()


def parse_length(text: str, unit: str = "mm") -> float:
    """`63`, `2.5in` or `6,3 cm` in millimetres. `unit` is that of a bare number."""
    number, own_unit = _split(text)
    return number * _UNITS[own_unit or unit]


def parse_size(text: str) -> tuple[float, float]:
    """`63x88` or `2.5x3.5in` as width and height. One number is a square."""
    parts = re.split(r"[x×X*]", text)
    hint = "write width x height, such as 63x88 or 2.5x3.5in"
    if len(parts) > 2 or not all(_LENGTH.fullmatch(part) for part in parts):
        raise Fault("bad-value", f"'{text}' is not a size", hint=hint)
    unit = _split(parts[-1])[1] or _split(parts[0])[1] or "mm"
    width, height = parse_length(parts[0], unit), parse_length(parts[-1], unit)
    if min(width, height) <= 0:
        raise Fault("bad-value", f"the size '{text}' is not more than zero", hint=hint)
    return width, height
