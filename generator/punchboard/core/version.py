"""The release, and the version of the game format that it writes."""

__version__ = "0.1.0"
FORMAT = 1
