"""Finds the layouts, templates and example games that ship with Punchboard."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any


@cache
def _root() -> Path:
    package = Path(str(files("punchboard")))
    installed = package / "bundled"
    # A checkout keeps these folders at its top level; a wheel carries them inside the package.
    return installed if installed.is_dir() else package.parents[1]


def bundled(*parts: str) -> Path:
    """A shipped file or folder, such as `bundled("layouts", "sizes.yaml")`."""
    return _root().joinpath(*parts)


def bundled_yaml(*parts: str) -> Any:
    """A shipped YAML file as plain lists, dicts and text."""
    import yaml

    text = bundled(*parts).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
