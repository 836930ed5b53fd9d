"""Pictures and icons: bitmaps made ready for print, and SVG art as marks."""
