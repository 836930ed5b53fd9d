"""Markdown to blocks."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.lengths import parse_length
from punchboard.core.wording import suggestion
from punchboard.model.rulebook import (
    Block,
    Callout,
    Figure,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Part,
    Run,
    Runs,
    plain,
    slug,
)
from punchboard.reading.context import Context
from punchboard.reading.rulebook.filling import SLOT, Filled, fill
from punchboard.reading.rulebook.pasted import tidied

PARTS = (
    *("components", "setup", "diagram", "board", "table", "card", "card index", "glossary"),
    *("rules", "values", "options", "variants", "variant", "assumptions", "page break"),
)
_SPELLINGS = {
    "boards": "board",
    "tables": "table",
    "rule": "rules",
    "terms": "glossary",
    "cards": "card",
    "piece": "card",
    "pieces": "card",
    "index": "card index",
    "contents": "components",
    "setup diagram": "diagram",
    "new page": "page break",
}
_PART = re.compile(r"\[\[([^:\]]+)(?::(.*))?\]\]")
# An icon may be named by a value, as in `:{{ suit }}:`.
_VALUE = re.compile("(:\ufdd0[0-9]+\ufdd1:|\ufdd0[0-9]+\ufdd1)")


def read_markdown(source: str, start: Place, context: Context) -> tuple[Block, ...]:
    """The blocks of a text whose first line stands at `start`. Faults are reported."""
    try:
        limits.TEXT_LENGTH.hold(len(source), start)
        limits.RULEBOOK_LINES.hold(source.count("\n"), start)
        filled = fill(tidied(source), start, context.scope)
        limits.RULEBOOK_LINES.hold(filled.text.count("\n"), start)
    except Fault as fault:
        context.findings.add(fault.finding)
        return ()
    return _Reader(filled, start, context).blocks(_tree(filled.text))


@lru_cache(maxsize=1)
def _parser() -> Any:
    from markdown_it import MarkdownIt

    parser: Any = MarkdownIt("commonmark", {"html": False, "typographer": True, "maxNesting": 40})
    parser.enable(["table", "smartquotes"])
    # Addresses stay as typed: the prose check judges them, and only web links are followed.
    parser.normalizeLink = str
    parser.validateLink = bool
    parser.block.ruler.before("table", "part", _part_line, {"alt": ["paragraph", "reference"]})
    return parser


def _part_line(state: Any, line: int, _end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()
    if not _PART.fullmatch(text):
        return False
    if not silent:
        token = state.push("part", "", 0)
        token.content, token.map, state.line = text, [line, line + 1], line + 1
    return True


@lru_cache(maxsize=64)
def _tree(text: str) -> Any:
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(_parser().parse(text))


class _Reader:
    def __init__(self, filled: Filled, start: Place, context: Context) -> None:
        self.filled, self.start, self.context = filled, start, context
        self.row = 0

    @property
    def line(self) -> int:
        return self.filled.lines[min(self.row, len(self.filled.lines) - 1)]

    def blocks(self, parent: Any) -> tuple[Block, ...]:
        found: list[Block] = []
        for node in parent.children:
            self.row = node.map[0]
            place = self.start._replace(line=self.line)
            try:
                found.extend(self._block(node, place))
            except Fault as fault:
                self.context.findings.add(fault.at(place).finding)
        return tuple(found)

    def _block(self, node: Any, place: Place) -> Iterator[Block]:
        if node.type == "heading":
            runs = self._inline(node.children[0])
            yield Heading(int(node.tag[1]), runs, slug(plain(runs)), place)
        elif node.type == "paragraph":
            runs = self._inline(node.children[0])
            if plain(runs).strip():
                yield Paragraph(runs, place)
            yield from (self._figure(part, place) for part in node.walk() if part.type == "image")
        elif node.type in ("bullet_list", "ordered_list"):
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            yield Listing(tuple(self.blocks(item) for item in node.children), start, place)
        elif node.type == "blockquote":
            yield _callout(self.blocks(node), place)
        elif node.type == "table":
            yield self._grid(node, place)
        elif node.type == "part":
            yield self._part(node.content, place)
        elif node.type == "hr":
            yield Part("ornament", (), place)
        else:
            text = self.filled.spelt(node.content).rstrip("\n")
            yield Callout((), (Paragraph((Run(text, code=True, line=self.line),), place),), place)

    def _grid(self, node: Any, place: Place) -> Grid:
        rows = [row for section in node.children for row in section.children]
        cells = []
        for row in rows:
            self.row = row.map[0]
            if any(part.type == "image" for part in row.walk()):
                message = "a picture cannot stand in a table"
                hint = "list it under `icons` and write :name:, or give it a line of its own"
                self.context.findings.error(
                    "bad-value", message, place._replace(line=self.line), hint
                )
            cells.append(tuple(self._inline(cell.children[0]) for cell in row.children))
        styles = (str(cell.attrs.get("style", ":left")) for cell in rows[0].children)
        return Grid(tuple(cells), tuple(style.partition(":")[2] for style in styles), place)

    def _part(self, text: str, place: Place) -> Part:
        typed, _, names = text[2:-2].partition(":")
        kind = " ".join(typed.lower().split())
        if (kind := _SPELLINGS.get(kind, kind)) not in PARTS:
            message = f"the rulebook has no part called '{self.filled.spelt(typed).strip()}'"
            raise Fault("unknown-part", message, place, suggestion(kind, PARTS))
        listed = (self.filled.spelt(name).strip() for name in names.split(","))
        return Part(kind, tuple(name for name in listed if name), place)

    def _figure(self, node: Any, place: Place) -> Figure:
        file = unquote(self.filled.spelt(node.attrs["src"]))
        self.context.folder.find(file, place, self.context.findings)
        figure = Figure(file, self._inline(node), place)
        width = self.filled.spelt(node.attrs.get("title", "")).strip()
        if re.fullmatch(r"[1-9][0-9]{0,2} ?%", width):
            return figure._replace(share=min(int(width[:-1]) / 100, 1))
        if re.fullmatch(r"[1-9][0-9]{0,3}(\.[0-9]+)? ?(mm|cm|in)", width):
            return figure._replace(width=parse_length(width))
        return figure

    def _inline(self, node: Any) -> Runs:
        return tuple(self._runs(node, Run("")))

    def _runs(self, parent: Any, style: Run) -> Iterator[Run]:
        for node in parent.children:
            if node.type == "strong":
                yield from self._runs(node, style._replace(bold=True))
            elif node.type == "em":
                yield from self._runs(node, style._replace(italic=True))
            elif node.type == "link":
                link = self.filled.spelt(node.attrs["href"])
                yield from self._runs(node, style._replace(link=link))
            elif node.type in ("softbreak", "hardbreak"):
                yield style._replace(text=" " if node.type == "softbreak" else "\n", line=self.line)
                self.row += 1
            elif node.type != "image":
                own = style._replace(code=node.type == "code_inline", line=self.line)
                for text in filter(None, _VALUE.split(node.content)):
                    yield own._replace(text=self.filled.spelt(text), filled=bool(SLOT.search(text)))


def _runs_on(opening: Runs, following: Run) -> bool:
    same_line = following.line == opening[-1].line and following.text != " "
    return plain(opening)[-1] not in ":.!?" and same_line


def _callout(blocks: tuple[Block, ...], place: Place) -> Callout:
    """A quotation. A bold opening that stands alone or ends in a colon or stop is its title."""
    if not blocks or not isinstance(first := blocks[0], Paragraph):
        return Callout((), blocks, place)
    count = next((n for n, run in enumerate(first.runs) if not run.bold), len(first.runs))
    title, rest = first.runs[:count], first.runs[count:]
    if not title or (rest and _runs_on(title, rest[0])):
        return Callout((), blocks, place)
    title = (*title[:-1], title[-1]._replace(text=title[-1].text.rstrip(":.")))
    if rest:
        rest = (rest[0]._replace(text=rest[0].text.lstrip()), *rest[1:])
    return Callout(title, ((Paragraph(rest, first.place),) if rest else ()) + blocks[1:], place)
