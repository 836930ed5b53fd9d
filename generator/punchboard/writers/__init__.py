"""Sheets to bytes."""
