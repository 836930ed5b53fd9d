"""Renders pages of a PDF to PNG files. Run as a program, it takes its orders on standard input."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from punchboard.writers.pdfium import PDFIUM, rendered

# Pillow's default takes half as long again, to save a few hundredths of the bytes.
_COMPRESSION = 4


def save_pages(path: str, orders: list[Any]) -> Iterator[None]:
    """An order is a file, its pixels, its dpi and whether it is transparent. Yields after each."""
    import pypdfium2

    with PDFIUM:
        pdf = pypdfium2.PdfDocument(path)
    try:
        for index, (target, (across, down), dpi, transparent) in enumerate(orders):
            with PDFIUM:
                image = rendered(pdf, index, across, down, transparent)
            image.save(target, "PNG", dpi=(dpi, dpi), compress_level=_COMPRESSION)
            del image
            yield
    finally:
        with PDFIUM:
            pdf.close()


def _serve() -> None:
    """Answers with a line for each page: null, or the error that the disk gave."""
    try:
        for line in sys.stdin:
            for _ in save_pages(*json.loads(line)):
                print("null", flush=True)
    except OSError as error:
        print(json.dumps([error.errno, error.strerror or str(error)]), flush=True)


if __name__ == "__main__":
    _serve()
