"""Scenes onto sheets: grids, duplex, folds, poster tiles, booklets, marks and bleed."""
