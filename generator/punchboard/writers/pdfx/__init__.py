"""PDF/X: CMYK through a press profile, the standard's metadata, and flattening."""
