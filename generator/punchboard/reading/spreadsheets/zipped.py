"""Opens a zipped workbook, which may be XLSX or ODS."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from punchboard.core.findings import Fault, Place
from punchboard.core.folder import Asset
from punchboard.reading.spreadsheets.archive import Archive
from punchboard.reading.spreadsheets.grid import SAVE_AGAIN, Sheet
from punchboard.reading.spreadsheets.ods import ods_sheets
from punchboard.reading.spreadsheets.xlsx import xlsx_sheets

# What a damaged zip raises, and what a damaged number or index inside its XML does.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError),
    *(LookupError, ValueError, OverflowError),
)


@contextmanager
def open_workbook(asset: Asset) -> Iterator[list[Sheet]]:
    """The sheets, which can be read while the block runs. Raises `Fault`."""

    place = Place(asset.name)
    try:
        with zipfile.ZipFile(asset.path) as zipped:
            archive = Archive(zipped, asset.name)
            sheets = ods_sheets(archive) if "content.xml" in archive else xlsx_sheets(archive)
            if not sheets:
                message = "this is a zip file, but not an XLSX or ODS workbook"
                raise Fault("bad-file", message, place, SAVE_AGAIN)
            yield sheets
    except _DAMAGE:
        raise Fault("bad-file", "the workbook is damaged or cut short", place, SAVE_AGAIN) from None
