"""A game as frozen, typed values."""
