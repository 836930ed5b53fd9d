"""Rulebook pages, covers and player aids as scenes."""
