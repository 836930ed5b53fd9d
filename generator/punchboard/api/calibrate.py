"""Calibrating a home printer: the sheet to print, and the readings taken from it."""

import shlex
from pathlib import Path

from punchboard.api.output import pdf_file, replace_file
from punchboard.api.print_settings import Pair, pair_for, print_settings
from punchboard.api.printers import NO_PRINTER, Calibration, store_printers, stored_printers
from punchboard.core.findings import Fault, Findings
from punchboard.core.folder import Folder
from punchboard.core.wording import suggestion
from punchboard.drawing.pictures.album import Album
from punchboard.drawing.text.typesetter import Typesetter
from punchboard.press.vernier import LEAST_PAPER, RULER, calibration_sheet

DEFAULT_PRINTER = "default"
# A printer that is further out than this is shrinking the page on purpose.
_MOST_SCALE = 0.02


def write_calibration_sheet(
    path: Path, paper: str | None = None, flip: str | None = None, printer: str | None = None
) -> str:
    """Write the sheet, uncorrected, and give the command that its readings follow."""
    settings = print_settings(paper, flip=flip, printer=NO_PRINTER)
    if any(side < least for side, least in zip(settings.paper, LEAST_PAPER, strict=True)):
        message = f"the calibration sheet does not fit on {settings.paper_name} paper"
        raise Fault("usage", message, hint="use a4, letter or anything larger")
    command = "punchboard calibrate" + " --flip short" * (settings.flip == "short")
    if printer:
        command += f" --printer {shlex.quote(_name(printer))}"
    findings = Findings()
    typesetter = Typesetter({}, Album(Folder(path.parent), {}, findings), findings)
    replace_file(path, pdf_file(path.name, calibration_sheet(settings, typesetter, command)).write)
    return command


def save_readings(
    offset: Pair | None = None,
    rulers: Pair | None = None,
    flip: str | None = None,
    printer: str | None = None,
) -> Calibration:
    """Store what was read from the sheet. This printer becomes the one that builds use."""
    printers = stored_printers()
    name = _name(printer) if printer else next(reversed(printers), DEFAULT_PRINTER)
    calibration = printers.pop(name, Calibration(name, {}))
    if offset is not None:
        edge = print_settings(flip=flip, printer=NO_PRINTER).flip
        offsets = {**calibration.offsets, edge: pair_for("--offset", offset, -20, 20)}
        calibration = calibration._replace(offsets=offsets)
    if rulers is not None:
        across, down = (length / RULER for length in pair_for("--rulers", rulers, 0, 1000))
        if max(abs(across - 1), abs(down - 1)) > _MOST_SCALE + 1e-9:
            message = f"the rulers are too far from {RULER} mm for that to be the printer's fault"
            hint = "give millimetres; and print again at Actual size (100%), not Fit to page"
            raise Fault("usage", message, hint=hint)
        calibration = calibration._replace(scale=(round(across, 5), round(down, 5)))
    store_printers({**printers, name: calibration})
    return calibration


def forget_printer(name: str) -> None:
    printers = stored_printers()
    if printers.pop(name, None) is None:
        hint = suggestion(name, printers) if printers else "there is nothing to forget"
        raise Fault("usage", f"no printer called '{name}' has been calibrated", hint=hint)
    store_printers(printers)


def _name(printer: str) -> str:
    if printer == NO_PRINTER:
        message = f"--printer {NO_PRINTER} means no calibration"
        raise Fault("usage", message, hint="choose another name for this printer")
    return printer
