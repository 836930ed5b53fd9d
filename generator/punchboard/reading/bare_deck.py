"""Reads a spreadsheet that has no manifest as one deck, and says what was guessed."""

from punchboard.core.findings import Fault, Place
from punchboard.core.folder import Asset
from punchboard.core.wording import titled
from punchboard.model.component import Component
from punchboard.reading.context import Context
from punchboard.reading.kinds import KINDS
from punchboard.reading.sources import read_spreadsheet
from punchboard.reading.translations import translate_items

DECK = "cards"


def read_bare_deck(asset: Asset, sheet: str | None, context: Context) -> Component:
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
