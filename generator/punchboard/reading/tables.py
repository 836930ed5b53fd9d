"""Reads `tables`: a result for each band of numbers, rolls or player counts."""

import re

from punchboard.core.dice import parse_roll
from punchboard.core.findings import Fault
from punchboard.core.wording import titled
from punchboard.model.table import Band, Table
from punchboard.reading.context import Context
from punchboard.reading.forms import TEXT, VALUE, list_of, mapping, unread
from punchboard.reading.keys import ASSUMED, Key, Keys
from punchboard.reading.nodes import MapNode, Node
from punchboard.reading.ranges import parse_range, parse_ranges

TABLE = Keys(
    "a table",
    {
        "over": Key(TEXT, "What the rows must cover: 6-23, 6+, dice such as 2d6, or players."),
        "rows": Key(
            unread({"type": "object"}), "A result for each number or range.", required=True
        ),
        "name": Key(TEXT, "The table's title."),
        "text": Key(TEXT, "When and how the table is used."),
        "headings": Key(list_of(TEXT), "The column headings."),
        "assumed": ASSUMED,
    },
)


def read_table(key: str, node: Node, context: Context) -> Table:
    given = TABLE.read(node, context)
    given.record_assumed(key, context)
    over = given.get("over", "").strip()
    try:
        low, high, dice = _covered(over, context) if over else (None, None, None)
    except Fault as fault:
        raise fault.at(given.place("over")) from None
    bands = _bands(mapping(given["rows"]), low or 0, context)
    if not bands:
        hint = "add rows such as {1-3: miss, 4-6: hit}"
        raise Fault("missing-key", f"the table {key} has no rows", given.place("rows"), hint)
    if low is None:
        highs = [band.high for band in bands if band.high is not None]
        low, high = min(b.low for b in bands), max(highs) if len(highs) == len(bands) else None
        over = f"{low}+" if high is None else f"{low}-{high}"
    name, text, headings = given.get("name"), given.get("text", ""), given.get("headings", ())
    return Table(key, name or titled(key), over, low, high, dice, bands, node.place, text, headings)


def _covered(over: str, context: Context) -> tuple[int, int | None, str | None]:
    text = over.lower().replace(" ", "")
    if text == "players":
        return min(context.about.player_counts), max(context.about.player_counts), None
    if "d" in text and (roll := parse_roll(over)):
        return *roll.bounds, text
    try:
        return *parse_range(over), None
    except Fault:
        hint = "write a range such as 6-23, dice such as 2d6, or players"
        raise Fault("bad-value", f"a table cannot be over '{over}'", hint=hint) from None


def _bands(rows: MapNode, lowest: int, context: Context) -> tuple[Band, ...]:
    bands = []
    for label, entry in rows.entries.items():
        place = rows.places[label]
        try:
            result = VALUE.read(entry, context)
            if match := re.fullmatch(r"(?i)up to (-?\d{1,9})|(-?\d{1,9}) or (?:less|fewer)", label):
                most = int(match[1] or match[2])
                bands.append(Band(min(lowest, most), most, label, result, place))
                continue
            ranges = parse_ranges(label)
        except Fault as fault:
            context.findings.add(fault.at(place).finding)
            continue
        for low, high in ranges:
            own = f"{low}+" if high is None else f"{low}-{high}" if high > low else str(low)
            bands.append(Band(low, high, label if len(ranges) == 1 else own, result, place))
    return tuple(bands)
