"""Runs Jinja so that a template can neither reach Python nor run away."""
