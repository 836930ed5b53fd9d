"""The sizes past which input is refused, each far above what designers bring."""

from typing import NamedTuple

from punchboard.core.findings import Fault, Place


class Limit(NamedTuple):
    """The most of something that Punchboard takes."""

    most: int
    what: str
    hint: str

    def hold(self, amount: float, place: Place | None = None) -> None:
        """Raise a `limit` fault if `amount` is past the limit."""
        if amount > self.most:
            raise self.fault(place)

    def fault(self, place: Place | None = None) -> Fault:
        message = f"this is past the limit of {self.most:,} {self.what}"
        return Fault("limit", message, place, self.hint, expected=self.most)


PIECES = Limit(100_000, "pieces in a game", "look for a mistyped count, or split the game")
COMBINATIONS = Limit(100_000, "combinations in one `each`", "list fewer values")
NESTING = Limit(50, "levels of nesting", "flatten the file")
YAML_VALUES = Limit(
    300_000, "values in a YAML file, with aliases expanded", "move long lists to a spreadsheet"
)
FILE_BYTES = Limit(50_000_000, "bytes in a text file", "split the file")
UNPACKED_BYTES = Limit(
    100_000_000, "bytes in an unpacked workbook", "save just the card list, as CSV"
)
CELLS = Limit(2_000_000, "cells in a table", "delete unused rows and columns")
PIXELS = Limit(120_000_000, "pixels in a picture", "save a smaller copy of the picture")
TEMPLATE_STEPS = Limit(100_000, "steps in one template", "loop over fewer things")
TEXT_LENGTH = Limit(1_000_000, "characters in one text", "shorten the text")
LENGTH = Limit(5_000, "millimetres on a side", "lengths are millimetres unless they carry a unit")
SPACES = Limit(10_000, "spaces on a board", "use a smaller board")
PLAYERS = Limit(100, "players", "give a smaller range of players")
PAGES = Limit(25_000, "pages in one file", "use larger paper, or print part with --only")
SOLVER_SECONDS = 10
FIELD_CHAIN = Limit(20, "fields that each need the next", "work the field out in fewer steps")
FILLED_TEXT = Limit(50_000_000, "characters made by templates", "shorten what they repeat")
NUMBER_DIGITS = Limit(100, "digits in a number", "look for a mistyped ** or *")
TEMPLATE_SECONDS = Limit(1, "second of work in one template", "loop over fewer things")
TEMPLATE_CODE = Limit(50_000, "characters inside one template's tags", "split the template")
VALUE_SIZE = Limit(10_000_000, "characters in one value, written out", "use a shorter list")
SETTING = Limit(1_000, "for a width, or a text to look for", "use a smaller one")
RULEBOOK_LINES = Limit(
    20_000, "lines in a rulebook file, with loops written out", "split it into several files"
)
GAME_STEPS = Limit(
    300_000, "template steps in a game, beyond 1,000 a template", "loop over fewer things"
)
COMPONENT_STEPS = Limit(
    100_000, "template steps in one component, beyond 50 an item", "loop over fewer things"
)
