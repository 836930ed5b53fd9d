"""Judges a setup. It shares no code with the solver, so that each keeps the other honest."""
