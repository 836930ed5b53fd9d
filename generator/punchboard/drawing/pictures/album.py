"""The pictures and icons of one game, each found, checked and loaded once."""

from collections.abc import Mapping
from functools import cached_property

from punchboard.core.bundled import bundled
from punchboard.core.colours import BLACK, Colour
from punchboard.core.findings import Fault, Finding, Findings, Place
from punchboard.core.folder import Asset, Folder
from punchboard.core.geometry import Box, Transform
from punchboard.core.lengths import INCH
from punchboard.core.wording import suggestion
from punchboard.drawing.outlines import rectangle
from punchboard.drawing.pictures.bitmap import PRINT_DPI, Bitmap
from punchboard.drawing.pictures.decoding import unreadable
from punchboard.drawing.pictures.svg.art import Art, is_svg
from punchboard.drawing.scene import Group, Mark, Picture, Stamp

LOW_DPI = 150
_UNIT = Box(0.0, 0.0, 1.0, 1.0)
# An icon is stored once, before its sizes are known, so it keeps the pixels for a large one.
_LARGE_ICON = 50.0


class Album:
    """Set `dpi` before drawing to keep more pixels than a home printer needs."""

    def __init__(self, folder: Folder, icons: Mapping[str, Asset], findings: Findings) -> None:
        self.dpi: float = PRINT_DPI
        self._folder = folder
        self._own_icons = icons
        self._findings = findings
        self._by_name: dict[tuple[str, str], Bitmap | Art] = {}
        self._by_content: dict[str, Bitmap] = {}
        self._by_asset: dict[Asset, Bitmap | Art] = {}
        self._refused: dict[Asset, Finding] = {}
        self._stamps: dict[tuple[str, Colour], Stamp] = {}
        self._bitmap_icons: dict[str, Bitmap] = {}
        self._placed: dict[tuple[Bitmap | Art, Box, str, float], Mark] = {}
        self._coarse: set[Bitmap] = set()

    @cached_property
    def _icons(self) -> dict[str, Asset]:
        paths = sorted(bundled("layouts", "icons").glob("*.svg"))
        return {**{path.stem: Asset(path, path.name) for path in paths}, **self._own_icons}

    @property
    def icon_names(self) -> tuple[str, ...]:
        return tuple(self._icons)

    def has_icon(self, name: str) -> bool:
        return name in self._icons

    def icon(self, name: str, colour: Colour = BLACK) -> Stamp:
        """The icon in the 1 mm square at the origin. A damaged file is reported and left blank."""
        if (stamp := self._stamps.get((name, colour))) is None:
            if name not in self._icons:
                hint = suggestion(name, self._icons)
                raise Fault("unknown-icon", f"there is no icon called '{name}'", hint=hint)
            try:
                if isinstance(source := self._load(self._icons[name]), Bitmap):
                    self._bitmap_icons[name] = source
                marks: tuple[Mark, ...] = (self._icon_mark(source, colour),)
            except Fault as fault:
                self._findings.add(fault.at(Place(self._icons[name].name)).finding)
                marks = ()
            stamp = self._stamps[name, colour] = Stamp(marks, _UNIT)
        return stamp

    def icon_at(self, name: str, box: Box, colour: Colour = BLACK) -> Mark:
        """The icon as large as fits in the middle of `box`."""
        stamp = self.icon(name, colour)
        left, top, width, height = box
        side = min(width, height)
        x, y = left + width / 2 - side / 2, top + height / 2 - side / 2
        if source := self._bitmap_icons.get(name):
            source.prints_over(_fitted(_aspect(source), Box(x, y, side, side), "contain"), self.dpi)
        return Group((stamp,), Transform(side, 0.0, 0.0, side, x, y))

    def picture(
        self, name: str, named_at: Place, box: Box, fit: str = "contain", subject: str = ""
    ) -> Mark:
        """The file `name` in `box`: `contain`, `cover` or `stretch`. Raises `Fault`."""
        source = self._find(name, named_at)
        key = (source, box, fit, self.dpi)
        if (mark := self._placed.get(key)) is None:
            area = _fitted(_aspect(source), box, fit)
            if isinstance(source, Bitmap):
                source.prints_over(area, self.dpi)
                self._check_resolution(source, area, named_at, subject)
                mark = Picture(source, area)
            else:
                mark = source.placed(area, BLACK, max(area.width, area.height) / INCH * self.dpi)
            if area.width > box.width + 1e-6 or area.height > box.height + 1e-6:
                mark = Group((mark,), clip=rectangle(box))
            self._placed[key] = mark
        return mark

    def aspect(self, name: str, named_at: Place) -> float:
        """Width over height. Raises `Fault`."""
        return _aspect(self._find(name, named_at))

    def _icon_mark(self, source: Bitmap | Art, colour: Colour) -> Mark:
        area = _fitted(_aspect(source), _UNIT, "contain")
        if isinstance(source, Art):
            return source.placed(area, colour, _LARGE_ICON / INCH * self.dpi, stamped=False)
        source.prints_over(area, self.dpi * _LARGE_ICON)
        return Picture(source, area)

    def _find(self, name: str, named_at: Place) -> Bitmap | Art:
        if (source := self._by_name.get((name, named_at.file))) is None:
            try:
                source = self._load(self._folder.find(name, named_at, self._findings))
            except Fault as fault:
                raise fault.at(named_at) from None
            self._by_name[name, named_at.file] = source
        return source

    def _load(self, asset: Asset) -> Bitmap | Art:
        if asset in self._refused:
            raise Fault.of(self._refused[asset])
        if asset not in self._by_asset:
            if not asset.path.is_file():
                message = f"'{asset.name}' is not a file"
                raise Fault("bad-picture", message, hint="name one picture, not a folder")
            try:
                self._by_asset[asset] = (
                    Art(asset, self._folder, self._findings)
                    if is_svg(asset.path)
                    else self._bitmap(asset)
                )
            except OSError as error:
                raise unreadable(asset.name, error) from None
            except Fault as fault:
                self._refused[asset] = fault.finding
                raise
        return self._by_asset[asset]

    def _bitmap(self, asset: Asset) -> Bitmap:
        bitmap = Bitmap.read(asset)
        return self._by_content.setdefault(bitmap.digest, bitmap)

    def _check_resolution(self, bitmap: Bitmap, area: Box, place: Place, subject: str) -> None:
        width, height = bitmap.pixels
        inches = area.width / INCH, area.height / INCH
        coarse = inches[0] * LOW_DPI > width + 0.5 or inches[1] * LOW_DPI > height + 0.5
        if coarse and bitmap not in self._coarse:
            self._coarse.add(bitmap)
            dpi = int(1 / max(inches[0] / width, inches[1] / height))
            where = f" on {subject}" if subject else ""
            self._findings.warning(
                "low-resolution",
                f"'{bitmap.name}' prints at {dpi} dpi{where}, so it will look blurred",
                place,
                f"it has {width}×{height} pixels; use a copy with "
                f"{round(inches[0] * PRINT_DPI)}×{round(inches[1] * PRINT_DPI)}, or a smaller box",
                expected=LOW_DPI,
                actual=dpi,
            )


def _aspect(source: Bitmap | Art) -> float:
    width, height = source.pixels
    return width / height


def _fitted(aspect: float, box: Box, fit: str) -> Box:
    """Where the whole picture lies, which for `cover` is more than `box`."""
    if fit == "stretch":
        return box
    width = (max if fit == "cover" else min)(box.width, box.height * aspect)
    x, y = box.centre
    return Box(x - width / 2, y - width / aspect / 2, width, width / aspect)
