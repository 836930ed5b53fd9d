"""The JSON Schema of `game.yaml`, for editors."""

from copy import deepcopy
from typing import Any

from punchboard.reading.manifest import manifest_schema


def schema() -> dict[str, Any]:
    """Built from the same tables of keys that read a game, so the two cannot disagree."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **deepcopy(manifest_schema()),
        "title": "A Punchboard game",
    }
