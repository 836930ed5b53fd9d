"""Faces: a layout and an item's fields, drawn as a scene."""
