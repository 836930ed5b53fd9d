"""Tidies Markdown as people paste or type it. Every line keeps its number."""

import re

_FENCED = re.compile(r"(?ms)(^ {0,3}(?:```|~~~).*?(?:^ {0,3}(?:```|~~~)|\Z))")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---$", re.M)
_COMMENT = re.compile(r"(?s)`[^`\n]*`|<!--.*?(?:-->|\Z)")
_MARKERS = re.compile(r"(?m)^(?:[ \xa0]*(?:#{1,6}|[-*+>]|[0-9]{1,3}[.)])[ \xa0])")
# The last is the bullet of Word's Symbol font.
_BULLET = re.compile("(?m)^([ \t]*)[•◦▪\uf0b7][ \t\xa0]+")
_TIGHT_HEADING = re.compile(r"(?m)^(#{1,6})(?![0-9A-Fa-f]{3,6}\b)(?=[^\W\d_])")


def tidied(source: str) -> str:
    parts = _FENCED.split(_FRONT_MATTER.sub(_line_breaks, source))
    parts[::2] = map(_tidied_prose, parts[::2])
    return "".join(parts)


def _tidied_prose(text: str) -> str:
    text = _COMMENT.sub(lambda found: _line_breaks(found) if _is_comment(found) else found[0], text)
    text = _MARKERS.sub(lambda marker: marker[0].replace("\xa0", " "), _BULLET.sub(r"\1- ", text))
    return _TIGHT_HEADING.sub(r"\1 ", text)


def _is_comment(found: re.Match[str]) -> bool:
    return found[0].endswith("-->")


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
