"""A book's colours and type, and the setting of its runs of text."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from punchboard.core.colours import WHITE, Colour, parse_colour
from punchboard.core.findings import Place
from punchboard.core.lengths import POINT
from punchboard.core.wording import suggestion
from punchboard.drawing.rulebook.flow import Slice
from punchboard.drawing.rulebook.words import Words, typeset
from punchboard.drawing.shades import DEEP, darkened
from punchboard.drawing.studio import Studio
from punchboard.drawing.text.markup import Span
from punchboard.drawing.text.style import TextStyle
from punchboard.model.rulebook import Look, Rulebook, Run, Runs, passages, slug, walk

GREY = Colour(0.36, 0.36, 0.38)
_GOLD = Colour(0.91, 0.69, 0.24)
WEB = ("http://", "https://", "mailto:")


def deepened(colour: Colour, luminance: float = DEEP) -> Colour:
    """The colour, deep enough to read on white and to carry white type."""
    return darkened(colour, luminance, 0.08)._replace(alpha=1.0)


def marked_up(runs: Iterable[Run], studio: Studio) -> Iterable[tuple[Run, Span]]:
    """Each run's spans: icons anywhere but in code, and emphasis in text from the game's data."""
    for run in runs:
        if run.code or (":" not in run.text and not (run.filled and "*" in run.text)):
            spans: Iterable[Span] = (Span(run.text, font="mono" if run.code else ""),)
        elif run.filled:
            spans = studio.typesetter.spans(run.text)
        else:
            # Markdown has already taken its stars, so any that are left print as they are.
            pieces = (studio.typesetter.spans(piece) for piece in run.text.split("*"))
            spans = [span for piece in pieces for span in (Span("*"), *piece)][1:]
        for span in spans:
            yield run, span._replace(bold=span.bold or run.bold, italic=span.italic or run.italic)


def usable_look(book: Rulebook, studio: Studio) -> Look:
    """The book's look, with any font that does not exist reported and replaced."""
    known, look = studio.font_names, book.look
    for name in (look.font, look.heading_font):
        if name not in known:
            message = f"there is no font called '{name}'"
            studio.findings.error("unknown-font", message, book.place, suggestion(name, known))
    font, heading_font = (n if n in known else "" for n in (look.font, look.heading_font))
    return look._replace(font=font, heading_font=heading_font)


def check_icons(book: Rulebook, studio: Studio) -> None:
    """An emblem that does not exist, and a `:word:` that was surely meant as an icon."""
    album = studio.album
    if book.look.icon and not album.has_icon(name := book.look.icon):
        hint = suggestion(name, album.icon_names)
        studio.findings.error("unknown-icon", f"there is no icon called '{name}'", book.place, hint)
    for block in walk(block for text in book.texts for block in text):
        for run in (run for runs in passages(block) for run in runs if not run.code):
            for name in re.findall(r"(?<![\w:]):([a-z][a-z-]+):(?![\w:])", run.text):
                if not album.has_icon(name) and not run.filled:
                    message = f"there is no icon called '{name}', so :{name}: prints as typed"
                    place, hint = (
                        block.place._replace(line=run.line),
                        suggestion(name, album.icon_names),
                    )
                    studio.findings.warning("unknown-icon", message, place, hint)


class Theme:
    """`em` is the text's size in millimetres, and `pages` says where each heading fell."""

    def __init__(self, studio: Studio, look: Look, words: Words, size: float) -> None:
        self.studio, self.look, self.words = studio, look, words
        self.accent = deepened(look.colour or parse_colour(studio.game.about.colour))
        self.second = look.second_colour or _GOLD
        self.tint = self.accent.mixed(WHITE, 0.93)
        self.line = self.accent.mixed(WHITE, 0.7)
        self.size, self.em = size, size * POINT
        self.body = TextStyle(look.font, size, leading=1.38 if size > 8 else 1.25)
        self.small = TextStyle("sans", max(size * 0.88, min(size, 6)), leading=1.28)
        self.title = TextStyle(look.heading_font, size, bold=True, colour=self.accent, leading=1.15)
        self.pages: Mapping[str, int] = {}
        self._set = lru_cache(maxsize=None)(self._set_anew)

    def resized(self, size: float) -> "Theme":
        theme = Theme(self.studio, self.look, self.words, size)
        theme.pages = self.pages
        return theme

    def lines(self, text: Runs | str, style: TextStyle, width: float, place: Place) -> list[Slice]:
        runs = (Run(text, filled=True),) if isinstance(text, str) else text
        return list(self._set(self.spans(runs), style, max(width, self.em), place))

    def _set_anew(
        self, spans: tuple[Span, ...], style: TextStyle, width: float, place: Place
    ) -> list[Slice]:
        lines = self.studio.typesetter.lines(spans, style, width, place, "the rulebook")
        return [Slice(tuple(line.marks), line.height) for line in lines]

    def spans(self, runs: Runs) -> tuple[Span, ...]:
        spans: list[Span] = []
        marked = list(marked_up(runs, self.studio))
        for index, (run, span) in enumerate(marked):
            changes: dict[str, Any] = {}
            target = slug(run.link) if run.link.startswith("#") else None
            if target in self.pages or run.link.startswith(WEB):
                changes = {"link": f"#{target}" if target else run.link, "colour": self.accent}
            elif run.link.startswith(("piece:", "key:")):
                changes = {"bold": True, "colour": self.accent}
            spans.append(
                span._replace(text=span.text if span.font else typeset(span.text), **changes)
            )
            ends = index + 1 == len(marked) or marked[index + 1][0].link != run.link
            if ends and target and target in self.pages:
                page = self.words("page", number=self.pages[target]).replace(" ", "\u00a0")
                spans += [Span(f" ({page})", link=f"#{target}")] if page else []
        return tuple(spans)
