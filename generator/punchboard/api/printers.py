"""What was measured of each of the user's printers, kept in their configuration folder."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from punchboard.api.output import json_file, replace_file
from punchboard.core.findings import Fault, Place
from punchboard.core.geometry import Point
from punchboard.core.version import SIGNATURE
from punchboard.core.wording import suggestion

FORMAT = 1
# `--printer none` prints with no calibration.
NO_PRINTER = "none"


class Calibration(NamedTuple):
    """`offsets` has an entry for each flip that was measured: the paper takes another path."""

    name: str
    offsets: Mapping[str, Point]
    scale: Point = (1.0, 1.0)


def printers_path() -> Path:
    from click import get_app_dir

    return Path(os.environ.get("PUNCHBOARD_CONFIG") or get_app_dir("punchboard"), "printers.json")


def stored_printers() -> dict[str, Calibration]:
    """Every calibration, with the latest last. Raises `Fault`."""
    path = printers_path()
    hint = "delete that file and calibrate again, or pass --printer none"
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            message = f"{path} was written by a newer Punchboard"
            raise Fault("bad-calibration", message, Place(path.name), f"upgrade; or {hint}")
        return {
            name: Calibration(
                name,
                {flip: _pair(offset, -20, 20) for flip, offset in entry["offsets"].items()},
                _pair(entry["scale"], 0.9, 1.1),
            )
            for name, entry in stored["printers"].items()
        }
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        message = f"the calibration in {path} cannot be read"
        raise Fault("bad-calibration", message, Place(path.name), hint) from None


def calibration_for(name: str | None) -> Calibration | None:
    """The named printer's calibration; with no name, the latest, if any. Raises `Fault`."""
    if name == NO_PRINTER:
        return None
    printers = stored_printers()
    if not name:
        return next(reversed(printers.values()), None)
    if name not in printers:
        hint = suggestion(name, printers) if printers else "run `punchboard calibrate` first"
        raise Fault("usage", f"no printer called '{name}' has been calibrated", hint=hint)
    return printers[name]


def store_printers(printers: Mapping[str, Calibration]) -> None:
    entries = {name: {"offsets": p.offsets, "scale": p.scale} for name, p in printers.items()}
    content = {"generator": SIGNATURE, "format": FORMAT, "printers": entries}
    replace_file(printers_path(), json_file("printers.json", content).write)


def _pair(stored: list[float], least: float, most: float) -> Point:
    across, down = stored
    if not (least <= across <= most and least <= down <= most):
        raise ValueError(stored)
    return across, down
