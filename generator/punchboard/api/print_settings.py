"""The home printer's settings, from what a user typed."""

from collections.abc import Sequence
from typing import Any

from punchboard.api.printers import calibration_for
from punchboard.core import limits
from punchboard.core.findings import Fault
from punchboard.core.geometry import Point
from punchboard.core.lengths import parse_length, parse_size
from punchboard.core.wording import listed, suggestion
from punchboard.press.settings import PrintSettings
from punchboard.reading.forms import mapping, scalar_text
from punchboard.reading.presets import read_bundled

Length = str | float
Pair = str | Sequence[Length]

_SMALLEST_PAPER = 50


def print_settings(
    paper: str | Point | None = None,
    sides: str | None = None,
    flip: str | None = None,
    offset: Pair | None = None,
    gap: Length | None = None,
    bleed: Length | None = None,
    low_ink: bool = False,
    draft: bool = False,
    printer: str | None = None,
) -> PrintSettings:
    """Settings from what a user typed, with the printer's stored calibration. Raises `Fault`."""
    size, name = _paper(paper or "a4")
    settings = PrintSettings(
        size,
        name,
        _choice("--sides", sides, "duplex", "fold", "fronts"),
        _choice("--flip", flip, "long", "short"),
        gap=0.0 if gap is None else _length_for("--gap", gap, 0, 50),
        bleed=None if bleed is None else _length_for("--bleed", bleed, 0, 25),
        low_ink=low_ink,
        draft=draft,
    )
    if stored := calibration_for(printer):
        settings = settings._replace(
            offset=stored.offsets.get(settings.flip, (0.0, 0.0)),
            scale=stored.scale,
            printer=stored.name,
        )
    if offset is not None:
        settings = settings._replace(offset=pair_for("--offset", offset, -20, 20), printer="")
    return settings


def _length_for(flag: str, typed: Length, least: float, most: float) -> float:
    try:
        length = parse_length(typed) if isinstance(typed, str) else float(typed)
    except Fault as fault:
        raise Fault("usage", f"{flag}: {fault}", hint=fault.finding.hint) from None
    if not least <= length <= most:
        hint = f"give a length from {least:g} to {most:g} mm"
        raise Fault("usage", f"{flag} cannot be {length:g} mm", hint=hint)
    return length


def pair_for(flag: str, typed: Pair, least: float, most: float) -> Point:
    parts = typed.split(",") if isinstance(typed, str) else typed
    if len(parts) != 2:
        hint = "write across,down in millimetres, with a point for decimals: 1.5,2"
        raise Fault("usage", f"{flag} takes two lengths, not '{typed}'", hint=hint)
    return _length_for(flag, parts[0], least, most), _length_for(flag, parts[1], least, most)


def _choice(flag: str, typed: str | None, *words: str) -> Any:
    word = (typed or words[0]).strip().lower()
    if word not in words:
        raise Fault("usage", f"{flag} cannot be '{typed}'", hint=suggestion(word, words))
    return word


def _paper(typed: str | Point) -> tuple[Point, str]:
    papers = mapping(read_bundled("layouts", "papers.yaml")).entries
    text = typed.strip() if isinstance(typed, str) else f"{typed[0]:g}x{typed[1]:g}"
    name = next((name for name in papers if name.lower() == text.lower()), None)
    try:
        short, long = sorted(parse_size(scalar_text(papers[name]) if name else text))
    except Fault:
        hint = f"use {listed(map(str.lower, papers), 'or')}; or a size, such as 200x280 or 8x10in"
        raise Fault("usage", f"there is no paper called '{text}'", hint=hint) from None
    if short < _SMALLEST_PAPER or long > limits.LENGTH.most:
        hint = f"sides run from {_SMALLEST_PAPER} to {limits.LENGTH.most} mm; inches are 8.5x11in"
        raise Fault("usage", f"paper cannot be {short:g} × {long:g} mm", hint=hint)
    return (short, long), name or f"{short:g} × {long:g} mm"
