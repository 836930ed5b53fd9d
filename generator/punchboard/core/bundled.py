"""Finds the layouts, templates and example games that ship with Punchboard."""

from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def _root() -> Path:
    package = Path(str(files("punchboard")))
    installed = package / "bundled"
    # A checkout keeps these folders at its top level; a wheel carries them inside the package.
    return installed if installed.is_dir() else package.parents[1]


def bundled(*parts: str) -> Path:
    """A shipped file or folder, such as `bundled("layouts", "sizes.yaml")`."""
    return _root().joinpath(*parts)
