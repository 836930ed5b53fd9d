"""Checks a rulebook's text against the game: links, names of pieces, and typed numbers."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from punchboard.core.findings import Findings, Place
from punchboard.core.values import as_text
from punchboard.core.wording import nearest, suggestion
from punchboard.model.game import Game
from punchboard.model.rulebook import (
    Block,
    Callout,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Part,
    Run,
    Runs,
    passages,
    plain,
    slug,
    walk,
)
from punchboard.model.rulebook_pieces import named_pieces
from punchboard.rules.prose_numbers import FILLED, Sentence, check_numbers

_SENTENCE = re.compile(r"(?:[^.!?;\n]|[.!?](?=\w))+")
_NAMED = re.compile(r"\b(?:[Tt]he|[Aa]n?|[Yy]our) ((?:[A-Z][a-z]+ ){1,3})(card|tile)\b")


class _Passage(NamedTuple):
    runs: Runs
    place: Place
    headings: str
    listed: bool


def check_prose(game: Game, findings: Findings) -> None:
    if (book := game.rulebook) is None:
        return
    anchors = [block.anchor for block in walk(book.blocks) if isinstance(block, Heading)]
    for name in book.look.show:
        if name not in game.boards:
            _check_piece(game, name, book.place, findings)
    _check_part(game, Part("variants", book.leave_out, book.place), findings)
    for text in book.texts:
        own = [block.anchor for block in walk(text) if isinstance(block, Heading)]
        for block in walk(text):
            if isinstance(block, Part):
                _check_part(game, block, findings)
            for run in (run for runs in passages(block) for run in runs if run.link):
                _check_link(game, run, anchors + own, block.place._replace(line=run.line), findings)
        sentences = [s for passage in _prose(text, {}, False) for s in _sentences(passage)]
        check_numbers(game, sentences, findings)
        _check_names(game, sentences, own, findings)


def _check_link(game: Game, run: Run, anchors: list[str], place: Place, findings: Findings) -> None:
    link = run.link
    if link.startswith("piece:"):
        _check_piece(game, link[6:].replace("%20", " ") or run.text, place, findings)
    elif link.startswith("#"):
        if slug(link) not in anchors:
            hint = suggestion(link, [f"#{anchor}" for anchor in dict.fromkeys(anchors)])
            findings.error("broken-link", f"no heading is called '{link}'", place, hint)
    elif not re.fullmatch(r"https?://[^\s/]\S*|mailto:\S+", link):
        hint = (
            "link to a heading (#setup), a piece (piece:Scout) or an address that starts https://"
        )
        findings.error("broken-link", f"the link '{link}' leads nowhere in the book", place, hint)


def _check_piece(game: Game, name: str, place: Place, findings: Findings) -> None:
    if not named_pieces(game, name):
        labels = (c.label(item) for c in game.components.values() for item in c.items[:2000])
        hint = suggestion(name, dict.fromkeys([*game.components, *labels]))
        findings.error("unknown-piece", f"the box holds nothing called '{name}'", place, hint)


def _check_part(game: Game, part: Part, findings: Findings) -> None:
    known: Mapping[str, tuple[str, Mapping[str, object]]] = {
        "components": ("component", {**game.components, **game.boards}),
        "card index": ("component", game.components),
        "board": ("board", game.boards),
        "diagram": ("player count", dict.fromkeys(map(str, game.about.player_counts))),
        "table": ("table", game.tables),
        "glossary": ("term", game.terms),
        "rules": ("rule", game.rules),
        "values": ("value", game.values),
        "options": ("option", game.options),
        "variants": ("variant", game.variants),
        "variant": ("variant", game.variants),
    }
    for name in part.names:
        if part.kind == "card":
            _check_piece(game, name, part.place, findings)
        elif part.kind not in known:
            message = f"[[{part.kind}]] takes no names"
            findings.error("unknown-part", message, part.place, f"write [[{part.kind}]] alone")
        elif slug(name) not in map(slug, known[part.kind][1]):
            what, names = known[part.kind]
            code = "unknown-piece" if what == "component" else "unknown-name"
            # A rule whose `when` is false is absent now, yet belongs in the book.
            if what != "rule" or nearest(name, names) or not _may_vary(game):
                message = f"the game has no {what} called '{name}'"
                findings.error(code, message, part.place, suggestion(name, names))


def _may_vary(game: Game) -> bool:
    return bool(game.variants or game.options or len(game.about.player_counts) > 1)


def _prose(blocks: tuple[Block, ...], above: dict[int, str], listed: bool) -> Iterator[_Passage]:
    """Running text with the headings over it. Call-outs hold examples, so they are left out."""
    lead = ""
    for block in blocks:
        if isinstance(block, Heading):
            above = {level: text for level, text in above.items() if level < block.level}
            above[block.level] = plain(block.runs)
        elif isinstance(block, Paragraph):
            yield _Passage(block.runs, block.place, " / ".join(above.values()), listed)
        elif isinstance(block, Listing):
            # A line such as "With two players:" governs its list as a heading would.
            over = {**above, 9: lead} if above and lead.endswith(":") else above
            yield from (passage for item in block.items for passage in _prose(item, over, True))
        if not isinstance(block, Callout | Grid):
            lead = plain(block.runs) if isinstance(block, Paragraph) else ""


def _sentences(passage: _Passage) -> Iterator[Sentence]:
    texts = [FILLED if run.filled or run.code else run.text for run in passage.runs]
    lines = [run.line for run, text in zip(passage.runs, texts, strict=True) for _ in text]
    whole = "".join(texts)
    for match in _SENTENCE.finditer(whole):
        yield Sentence(
            match[0],
            passage.place.file,
            lines[match.start() : match.end()],
            passage.headings,
            whole[: match.start()],
            passage.listed and match.start() == 0,
        )


def _check_names(
    game: Game, sentences: list[Sentence], anchors: list[str], found: Findings
) -> None:
    """`the Wizard card`, where that word is nowhere in the game's data."""
    vocabulary: set[str] = set()
    for sentence in sentences:
        for match in _NAMED.finditer(sentence.text):
            kind = [c for c in game.components.values() if c.kind == f"{match[2]}s"]
            if not kind or not all(component.name_field for component in kind):
                continue
            vocabulary = vocabulary or _vocabulary(game, anchors)
            if not any(word.rstrip("s") in vocabulary for word in slug(match[1]).split("-")):
                name = match[1].strip()
                near = nearest(name, (c.label(item) for c in kind for item in c.items[:2000]))
                hint = f"did you mean '{near}'?" if near else "correct it, or add it to `terms`"
                message = f"the rules speak of the {name} {match[2]}, but the box holds none"
                found.warning("unknown-piece", message, sentence.place(match.start(1)), hint)


def _vocabulary(game: Game, anchors: list[str]) -> set[str]:
    texts = [game.about.name, *anchors, *game.terms, *game.values, *game.setup, *game.boards]
    texts += [variant.name + " " + variant.text for variant in game.variants.values()]
    texts += [pile.to for step in game.setup.values() for pile in step.piles]
    # Ordinary names for playing cards, which their data may spell as A, K, Q and J.
    texts.append("ace king queen jack spade heart diamond club first start starting")
    for component in game.components.values():
        texts += [component.id, component.name, component.text, *component.fields]
        texts += {as_text(value) for item in component.items for value in item.fields.values()}
    return {word.rstrip("s") for word in slug(" ".join(texts)).split("-")}
