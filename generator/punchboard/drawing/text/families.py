"""Finds fonts by name, among a game's own and the built-in ones, and finds stand-ins."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from punchboard.core.bundled import bundled
from punchboard.core.findings import Fault, Findings
from punchboard.core.wording import suggestion
from punchboard.drawing.text.font import Font
from punchboard.drawing.text.font_file import open_font
from punchboard.model.game import FontFamily

DEFAULT = "sans"


@cache
def built_in_names() -> tuple[str, ...]:
    """Each folder in `layouts/fonts` is a family."""
    return tuple(sorted(p.name for p in bundled("layouts", "fonts").iterdir() if p.is_dir()))


class Families:
    """Opens each font when it is first needed. One that cannot be used is reported and replaced."""

    def __init__(self, own: Mapping[str, FontFamily], findings: Findings) -> None:
        self._own = own
        self._findings = findings
        self._fonts: dict[tuple[str, bool, bool], Font] = {}

    def font(self, name: str, bold: bool, italic: bool) -> Font:
        key = (name or DEFAULT, bold, italic)
        if key not in self._fonts:
            self._fonts[key] = self._open(*key)
        return self._fonts[key]

    def is_heavy(self, name: str) -> bool:
        """Whether this is a poster face, whose one weight is as dark as another font's bold."""
        return name not in self._own and name in built_in_names() and _file(name, "heavy").exists()

    def stand_ins(self, character: str, bold: bool, italic: bool) -> Iterator[Font]:
        """Fonts to try for a character that the chosen font lacks, the best first."""
        is_letter = unicodedata.category(character)[0] in "LM"
        for name in self._own:
            if self.font(name, False, False).has(character):
                yield self.font(name, bold, italic and is_letter)
        yield _built_in(DEFAULT, bold, italic)
        if is_letter:
            yield _packaged("figbo" if bold else "figo")
        yield _built_in("symbols", False, False)
        yield _built_in("emoji", False, False)
        for name in ("symbol2", "symbol1", "math", "notos", "figo", "music"):
            yield _packaged(name)

    def _open(self, name: str, bold: bool, italic: bool) -> Font:
        if family := self._own.get(name):
            files = family._asdict()
            asset = next(filter(None, (files[style] for style in _styles(bold, italic))))
            try:
                return open_font(asset.path, asset.name, bold, italic)
            except Fault as fault:
                self._findings.add(fault.at(family.place).finding)
        elif name in built_in_names():
            return _built_in(name, bold, italic)
        else:
            hint = suggestion(name, [*self._own, *built_in_names()])
            self._findings.error("unknown-font", f"there is no font called '{name}'", None, hint)
        return _built_in(DEFAULT, bold, italic)


def _styles(bold: bool, italic: bool) -> list[str]:
    """The files that can serve for a style, the best first."""
    return ["bold_italic"] * (bold and italic) + ["italic"] * italic + ["bold"] * bold + ["regular"]


def _file(name: str, style: str) -> Path:
    return bundled("layouts", "fonts", name, f"{style}.ttf")


@cache
def _built_in(name: str, bold: bool, italic: bool) -> Font:
    for style in _styles(bold, italic):
        if (path := _file(name, style)).exists():
            return open_font(path, name, bold, italic)
    # A poster face comes in one heavy weight, which would clog if it were thickened.
    return open_font(_file(name, "heavy"), name, False, italic)


@cache
def _packaged(name: str) -> Font:
    import pymupdf_fonts

    return Font(hb.Face(hb.Blob(pymupdf_fonts.myfont(name))))
