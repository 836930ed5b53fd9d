"""The zip file around an XLSX or ODS workbook, unpacked only as far as the limits allow."""

import zipfile
from collections.abc import Callable

from punchboard.core.findings import Place
from punchboard.core.limits import CELLS, NESTING, UNPACKED_BYTES
from punchboard.core.xml_file import parse_xml
from punchboard.reading.spreadsheets.grid import ROWS

Attributes = dict[str, str]

# Counting these in the bytes refuses a huge sheet at once, where parsing would take many seconds.
_TAGS_A_CELL = 4
_FILLED_ROW_ENDS = (b"</v></c></row>", b"</is></c></row>")


class Archive:
    def __init__(self, zipped: zipfile.ZipFile, name: str) -> None:
        self.name = name
        self._zipped = zipped
        self._parts = {i.filename.replace("\\", "/").lower(): i for i in zipped.infolist()}
        self._unpacked = self._tags = 0
        # Pictures in a workbook are never unpacked, so they may be as large as they like.
        xml = (info.file_size for part, info in self._parts.items() if part.endswith(".xml"))
        UNPACKED_BYTES.hold(sum(xml), Place(name))

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._parts

    def parse(
        self,
        part: str,
        start: Callable[[str, Attributes], object],
        end: Callable[[str], object] = len,
        text: Callable[[str], object] = len,
    ) -> None:
        """Run the handlers over one XML file. Tags lose their prefixes."""
        place, info = Place(self.name), self._parts[part.lower()]
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        self._unpacked += info.file_size
        UNPACKED_BYTES.hold(self._unpacked, place)
        with self._zipped.open(info) as stream:
            data = stream.read(info.file_size)
        self._tags += data.count(b"<")
        CELLS.hold(self._tags / _TAGS_A_CELL, place)
        ROWS.hold(sum(map(data.count, _FILLED_ROW_ENDS)), place)
        depth = 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            if (depth := depth + 1) > NESTING.most:
                NESTING.hold(depth, place)
            start(tag.rpartition(":")[2], attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            end(tag.rpartition(":")[2])

        parse_xml(data, place, opened, closed, text)

    def elements(self, part: str) -> list[tuple[str, Attributes]]:
        """Every tag of a small file in order, with its attributes."""
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            found.append((tag, attributes))
            CELLS.hold(len(found) * _TAGS_A_CELL, Place(self.name))

        if part in self:
            self.parse(part, start)
        return found
