"""A number as an Excel format code shows it: `0.00`, `0%`, `+0;-0`, `# ?/?`, `d mmm` and so on."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from punchboard.reading.spreadsheets.date_formats import is_date_code, shown_date

# 14 and 22 follow the settings of the computer that shows them, which the file does not record.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    45: "mm:ss",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    **dict.fromkeys([*range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd"),
}
_LONGEST_CODE = 255
_TOKEN = re.compile(
    r'"[^"]*"?|\[[^]]*\]|[\\_*].|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|[1-9][0-9]*|.', re.I | re.S
)
_CONDITION = re.compile(r"\[([<>=]{1,2}) ?(-?[0-9]+(?:\.[0-9]+)?)\]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
}
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown(number: float, code: str, from_1904: bool = False) -> tuple[str, float | None]:
    """The text that the sheet shows, and the number again unless that text is a date or time."""
    if code in ("General", "@") or len(code) > _LONGEST_CODE or not math.isfinite(number):
        return general(number), number
    tokens, sign = _section(number, _sections(code))
    if is_date_code(tokens):
        parts = shown_date(number, tokens, from_1904)
        if parts is None:
            return general(number), number
        return "".join(p or _literal(t) for t, p in zip(tokens, parts, strict=True)), None
    text = _figures(abs(number), tokens)
    return (sign if re.search("[1-9]", text) else "") + text, number


def general(number: float) -> str:
    """Excel's General format, which shows about ten digits."""
    if number.is_integer() and abs(number) < 1e15:
        return str(int(number))
    if 1e-9 <= abs(number) < 1e9:
        decimals = 10 - len(str(int(abs(number))))
        return f"{number:.{decimals}f}".rstrip("0").rstrip(".")
    return f"{number:.10G}"


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [section for section in sections[:3] if "@" not in section] or [["General"]]


def _section(number: float, sections: list[list[str]]) -> tuple[list[str], str]:
    """The part of the code for this number, and the minus sign if that part does not spell it."""
    sign = "-" if number < 0 else ""
    tests = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(tests):
        for tokens, test in zip(sections, tests, strict=True):
            if not test or _TESTS.get(test[1], operator.ne)(number, float(test[2])):
                return tokens, "" if test and test[1] == "<" and float(test[2]) <= 0 else sign
        return ["General"], sign
    if number < 0 and len(sections) > 1:
        return sections[1], ""
    return sections[2 if number == 0 and len(sections) > 2 else 0], sign


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] == '"':
        return token.strip('"')
    if len(token) > 1 and token[0] in "[_*\\":
        return token[1] if token[0] == "\\" else ""
    return token


def _figures(number: float, tokens: list[str]) -> str:
    number *= 100.0 ** min(tokens.count("%"), 2)
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places or not math.isfinite(number):
        return "".join(general(number) if t.lower() == "general" else _literal(t) for t in tokens)
    if "/" in tokens[places[0] : places[-1] + 2]:
        return _fraction(number, tokens, places[0], tokens.index("/", places[0]))
    for at, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            power = int(f"{number:e}".partition("e")[2])
            sign = "-" if power < 0 else token[1].strip("-")
            mantissa = _decimal(float(f"{number:.15e}".partition("e")[0]), tokens[:at])
            return mantissa + token[0] + sign + _decimal(abs(power), tokens[at + 1 :])
    # A comma after the last digit stands for a thousand.
    while tokens[places[-1] + 1 : places[-1] + 2] == [","]:
        number, tokens = number / 1000, tokens[: places[-1] + 1] + tokens[places[-1] + 2 :]
    return _decimal(number, tokens)


def _decimal(number: float, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before = [at for at in range(point) if tokens[at] in _DIGITS]
    after = [at for at in range(point, len(tokens)) if tokens[at] in _DIGITS]
    rounded = _EXACT.quantize(Decimal(f"{number:.15g}"), Decimal(10) ** -len(after))
    whole, _, part = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[at] == "0" for at in before))
    texts = [_literal(token) for token in tokens]
    if before and "," in tokens[before[0] : before[-1]]:
        texts[before[0] : before[-1] + 1] = [""] * (before[-1] + 1 - before[0])
        texts[before[0]] = f"{int(whole):,}" if whole else ""
    elif before:
        for at in reversed(before):
            texts[at], whole = whole[-1:], whole[:-1]
        texts[before[0]] = whole + texts[before[0]]
    elif after:
        texts[point] = whole + "."
    part = part.rstrip("0")
    for index, at in enumerate(after):
        texts[at] = part[index : index + 1] or ("0" if tokens[at] == "0" else "")
    return "".join(texts)


def _fraction(number: float, tokens: list[str], first: int, slash: int) -> str:
    from fractions import Fraction

    end = slash + 1
    while end < len(tokens) and (tokens[end] in _DIGITS or tokens[end].isdecimal()):
        end += 1
    below = "".join(tokens[slash + 1 : end])[:9]
    mixed = any(token not in _DIGITS for token in tokens[first:slash])
    if below.isdecimal() and int(below):
        top, bottom = round(Fraction(number) * int(below)), int(below)
    else:
        most = max(10 ** len(below) - 1, 1)
        top, bottom = Fraction(number).limit_denominator(most).as_integer_ratio()
    whole, top = divmod(top, bottom) if mixed else (0, top)
    text = f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
    return "".join([*map(_literal, tokens[:first]), text, *map(_literal, tokens[end:])])
