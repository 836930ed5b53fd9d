"""The `boards` section: every kind of board, read into one graph of spaces."""
