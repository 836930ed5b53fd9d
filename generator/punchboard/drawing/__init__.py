"""Faces, boards and pages as scenes: paths, glyph runs and pictures in millimetres."""
