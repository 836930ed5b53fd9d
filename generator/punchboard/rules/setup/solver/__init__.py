"""Finds legal setups: by shuffling where that is enough, and with z3 where it is not."""
