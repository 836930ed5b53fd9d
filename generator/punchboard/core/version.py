"""The release, and the version of the game format that it writes."""

__version__ = "0.1.0"
FORMAT = 1
# Stands in every file that is written on its own, so that it can be told from a user's file.
SIGNATURE = "Written by Punchboard"
