"""Checked, print-ready tabletop games from YAML and spreadsheets.

The names in `__all__` are the public API. Each is imported on first use, to keep start-up short.
"""

from typing import TYPE_CHECKING, Any

from punchboard.core.version import __version__

if TYPE_CHECKING:
    from punchboard.api.build import build
    from punchboard.api.check import Report, check
    from punchboard.api.deal import deal
    from punchboard.api.export import export
    from punchboard.api.load import load
    from punchboard.api.validate import validate
    from punchboard.core.findings import Fault, Finding

__all__ = [
    "Fault",
    "Finding",
    "Report",
    "__version__",
    "build",
    "check",
    "deal",
    "export",
    "load",
    "validate",
]

_HOMES = {"Fault": "core.findings", "Finding": "core.findings", "Report": "api.check"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'punchboard' has no attribute '{name}'")
    from importlib import import_module

    return getattr(import_module(f"punchboard.{_HOMES.get(name, f'api.{name}')}"), name)
