"""Checked, print-ready tabletop games from YAML and spreadsheets."""
