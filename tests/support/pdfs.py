"""Reads PDFs back, with code that shares nothing with the writer."""

from contextlib import closing

import pypdfium2

MM = 25.4 / 72  # in a point


def render(path, page=0, dpi=100):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return pdf[page].render(scale=dpi / 72).to_pil().convert("RGB")


def page_texts(path):
    """Each page's words, joined by single spaces."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
