"""Pages for print shops and cutting machines: bleed, die lines, punchboards and proofs."""
