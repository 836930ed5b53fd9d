"""Reads a spreadsheet that has no manifest as one deck, and says what was guessed."""

from pathlib import Path

from punchboard.core.findings import Fault, Place
from punchboard.core.folder import Asset
from punchboard.core.wording import titled
from punchboard.model.component import Component
from punchboard.reading.context import Context
from punchboard.reading.kinds import KINDS
from punchboard.reading.sources import read_spreadsheet
from punchboard.reading.translations import translate_items

DECK = "cards"
_SUFFIXES = ("", ".csv", ".tsv", ".tab", ".psv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


def read_bare_deck(asset: Asset, sheet: str | None, context: Context) -> Component:
    if (suffix := Path(asset.name).suffix.lower()) not in _SUFFIXES:
        message = f"a {suffix} file is neither a game nor a spreadsheet"
        hint = "name a game's folder, or save the card list as CSV, XLSX or ODS"
        raise Fault("bad-file", message, Place(asset.name), hint)
    if asset.name.startswith("~$"):
        message = "this is the lock file that Excel keeps beside an open workbook"
        raise Fault("bad-file", message, Place(asset.name), f"name '{asset.name[2:]}' instead")
    try:
        rows = read_spreadsheet(asset, context.findings, sheet=sheet, explain=True)
    except Fault as fault:
        if fault.finding.code == "unknown-sheet":
            fault.finding = fault.finding._replace(code="usage")
        raise
    items, fields = translate_items(rows.items, rows.fields, asset.name, context)
    place = Place(asset.name, sheet=items[0].place.sheet if items else None)
    return Component(
        id=DECK,
        name=titled(DECK),
        kind="cards",
        shape=KINDS["cards"].shape,
        size=KINDS["cards"].size,
        items=tuple(items),
        fields=tuple(fields),
        place=place,
        options={},
        headings=rows.headings,
        name_field=rows.name_field,
        guessed=True,
    )
