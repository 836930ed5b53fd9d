"""The date and time parts of an Excel format code, with English names for days and months."""

import re
from datetime import datetime, timedelta

_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.I)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LAST_DAY = 2_950_000
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_date_code(tokens: list[str]) -> bool:
    return "#" not in tokens and any(map(_PART.fullmatch, tokens))


def shown_date(days: float, tokens: list[str], from_1904: bool) -> list[str] | None:
    """The text for each token, or "" where it is not a part of the date. None if out of range."""
    if not 0 <= days < _LAST_DAY:
        return None
    codes = [token.lower() for token in tokens]
    seconds = round(days * 86400, min(codes.count("0"), 3))
    # Excel counts a 29 February 1900, so its days before that are out by one.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days >= 60 else 31)
    moment = start + timedelta(seconds=seconds)
    hour = (moment.hour % 12 or 12) if "am/pm" in codes or "a/p" in codes else moment.hour
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    names |= {"am/pm": "AM" if moment.hour < 12 else "PM", "a/p": "AP"[moment.hour >= 12]}
    figures = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    parts = [at for at, code in enumerate(codes) if _PART.fullmatch(code)]
    letters = " " + "".join(codes[at].strip("[")[0] for at in parts) + " "
    decimals = iter(f"{moment.microsecond:06}")
    texts = [next(decimals, "0") if code == "0" else names.get(code, "") for code in codes]
    for index, at in enumerate(parts, 1):
        code, letter = codes[at], letters[index]
        if code.startswith("["):
            texts[at] = str(int(seconds // _SECONDS[letter])).zfill(len(code) - 2)
        elif letter == "y":
            texts[at] = str(moment.year)[0 if len(code) > 2 else 2 :]
        elif code not in names:
            # An m is the minutes after an hour or before seconds, and otherwise the month.
            minutes = letter == "m" and (letters[index - 1] == "h" or letters[index + 1] == "s")
            texts[at] = str(moment.minute if minutes else figures[letter]).zfill(min(len(code), 2))
    return texts
