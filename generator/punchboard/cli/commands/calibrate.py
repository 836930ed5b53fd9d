"""`punchboard calibrate`."""

from pathlib import Path

import click

from punchboard.cli.options import json_flag
from punchboard.cli.report import show_success
from punchboard.cli.terminal import say, say_table


@click.command("calibrate")
@click.option("-o", "--output", metavar="PATH", help="A folder or a .pdf file for the sheet.")
@click.option("--paper", metavar="NAME", help="a4 (the default), letter, or anything larger.")
@click.option("--flip", type=click.Choice(["long", "short"]), help="The edge that it flips on.")
@click.option("--printer", metavar="NAME", help="Keep readings for several printers apart.")
@click.option("--offset", metavar="ACROSS,DOWN", help="Store the two readings from the sheet.")
@click.option("--rulers", metavar="BOTTOM,SIDE", help="Store the rulers' real lengths, in mm.")
@click.option("--list", "show", is_flag=True, help="Show the stored calibrations.")
@click.option("--forget", metavar="NAME", help="Remove a printer's calibration.")
@json_flag
def command(
    output: str | None,
    paper: str | None,
    flip: str | None,
    printer: str | None,
    offset: str | None,
    rulers: str | None,
    show: bool,
    forget: str | None,
    as_json: bool,
) -> int:
    """Write a sheet that measures a printer's duplex drift and scale, or store its readings."""
    from punchboard.api import calibrate

    measured = offset is not None or rulers is not None
    if forget:
        calibrate.forget_printer(forget)
    if measured:
        calibrate.save_readings(offset, rulers, flip, printer)
    if forget or measured or show:
        _show_printers(as_json)
        return 0
    path = Path(output or "output")
    if path.suffix.lower() != ".pdf":
        path /= "calibration.pdf"
    follow_up = calibrate.write_calibration_sheet(path, paper, flip, printer)
    if as_json:
        show_success(files=[str(path)])
    else:
        say(f"Wrote {path}.", bold=True)
        say(f"Print it at actual size on both sides, flipping on the {flip or 'long'} edge.")
        say(f"Read it as it says, then run: {follow_up} --offset ACROSS,DOWN")
    return 0


def _show_printers(as_json: bool) -> None:
    from punchboard.api.printers import stored_printers

    printers = list(stored_printers().values())
    if as_json:
        show_success(printers=[p._asdict() for p in printers])
    elif not printers:
        say("No printer is calibrated.")
    else:
        rows = [["Printer", "Long-edge offset", "Short-edge offset", "Scale"]]
        for name, offsets, scale in printers:
            pairs = (offsets.get(edge) for edge in ("long", "short"))
            moves = (f"{pair[0]:g}, {pair[1]:g} mm" if pair else "not measured" for pair in pairs)
            rows.append([name, *moves, f"{scale[0]:.2%}, {scale[1]:.2%}"])
        say_table(rows)
        say(f"Builds now correct for '{printers[-1].name}'. Choose with --printer NAME, or none.")
