"""The named colours in `layouts/palettes.yaml`, which colour-blind players can tell apart."""

from functools import cache

from punchboard.core.bundled import bundled_yaml


@cache
def palettes() -> dict[str, dict[str, dict[str, str]]]:
    """Each palette's colours by name, each with its `colour` and its `icon`."""
    return dict(bundled_yaml("layouts", "palettes.yaml"))


@cache
def palette_colours() -> dict[str, str]:
    """Every palette colour, as hex, by name."""
    return {name: entry["colour"] for each in palettes().values() for name, entry in each.items()}
