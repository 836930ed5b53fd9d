"""Runs a Markdown file's Jinja, keeping values out of the Markdown and lines tied to their source.

Each value leaves only a numbered slot in the text. The Markdown reader never sees what is in it,
and the text is usually the same for every player count, so it is parsed once.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from punchboard.core.expressions import Scope, Template
from punchboard.core.findings import Fault, Place
from punchboard.core.values import as_text
from punchboard.reading.context import layered

# Unicode sets these code points aside for a program's own use.
SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
_LINE = re.compile("\ufdd2([0-9]+)\ufdd3")
_RESERVED = re.compile("[\ufdd0-\ufdd3]")
_INSTRUMENTS = re.compile("slot_\\(\\((.*?)(?:\\)\\)|$)|slot_,? ?|\ufdd2[0-9]+\ufdd3")
_TAG = re.compile(
    r"(\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}|\{#.*?#\}|\{%.*?%\}"
    r"""|\{\{(?:"[^"\n]*"|'[^'\n]*'|[^"'{}]|\{(?:[^{}]|\{[^{}]*\})*\})*+\}\})""",
    re.S,
)


class Filled(NamedTuple):
    """`lines` gives the source line of each line of `text`."""

    text: str
    lines: tuple[int, ...]
    values: tuple[str, ...]

    def spelt(self, text: str) -> str:
        """`text` with its slots replaced by their values."""
        return SLOT.sub(lambda slot: self.values[int(slot[1])], text)


def fill(source: str, start: Place, scope: Scope) -> Filled:
    """`start` is where the first line of `source` stands. Raises `Fault`."""
    source, first = _RESERVED.sub("", source), start.line or 1
    if not re.search(r"\{[{%#]", source):
        return Filled(source, tuple(range(first, first + source.count("\n") + 2)), ())
    values: list[str] = []

    def slot(value: object) -> str:
        # A macro's output holds slots of its own.
        text = SLOT.sub(lambda s: "".join(values[int(s[1]) :][:1]), _LINE.sub("", as_text(value)))
        values.append(_RESERVED.sub("", text))
        return f"\ufdd0{len(values) - 1}\ufdd1" if text else ""

    template = Template(_instrumented(source, start._replace(line=first)), start)
    try:
        text = template.text(layered({"slot_": slot}, scope))
    except Fault as fault:
        # The designer is shown only what they typed.
        found = fault.finding
        message, hint = (_INSTRUMENTS.sub(r"\1", text) for text in (found.message, found.hint))
        fault.finding = found._replace(message=message, hint=hint)
        raise
    lines, line = [], first
    for row in text.split("\n"):
        line = int(mark[1]) if (mark := _LINE.search(row)) else line
        lines.append(line)
    return Filled(_LINE.sub("", text), (*lines, line), tuple(values))


@lru_cache(maxsize=64)
def _instrumented(source: str, start: Place) -> str:
    parts, line, out = _TAG.split(source), start.line or 1, []
    for index, part in enumerate(parts):
        if index % 2 == 0:
            if (opened := part.find("{{")) >= 0:
                place = start._replace(line=line + part.count("\n", 0, opened))
                raise Fault("bad-expression", "this {{ is never closed", place, "end it with }}")
            rows = part.split("\n")
            marked = [_marked(row, line + offset) for offset, row in enumerate(rows)]
            if _stands_alone(parts, index + 1):
                marked[-1] = ""
            if _stands_alone(parts, index - 1):
                # A comment swallows the line break, and leaves later lines their numbers.
                marked[:2] = ["{#\n#}" + marked[1]]
            out.append("\n".join(marked))
        elif part.startswith("{{"):
            left, inner, right = re.split(r"(?s)^\{\{(-?)(.*?)(-?)\}\}$", part)[1:4]
            mark = "" if left else f"\ufdd2{line}\ufdd3"
            out.append(f"{mark}{{{{{left} slot_(({inner})) {right}}}}}")
        else:
            out.append(part)
        line += part.count("\n")
    return "".join(out)


def _marked(row: str, line: int) -> str:
    text = row.lstrip()
    return f"{row[: len(row) - len(text)]}\ufdd2{line}\ufdd3{text}" if text else row


def _stands_alone(parts: list[str], index: int) -> bool:
    """Whether a tag has a line to itself. That line is dropped, so loops can make table rows."""
    if not 0 < index < len(parts) or parts[index].startswith("{{") or "endraw" in parts[index]:
        return False
    before = ("\n" if index == 1 else "") + parts[index - 1]
    return before.rstrip(" \t").endswith("\n") and parts[index + 1].lstrip(" \t").startswith("\n")
