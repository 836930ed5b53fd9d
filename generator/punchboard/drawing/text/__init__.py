"""Text: markup, fonts, shaping, wrapping and fitting."""
