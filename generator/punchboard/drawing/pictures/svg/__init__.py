"""SVG files: as vector marks where a scene can say the same, and as fine bitmaps elsewhere."""
