"""What the companion says about one game, as passages whose keys outlast a change of choices."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeAlias

from punchboard.api.rulebook_sources import Sources, steps_of
from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from punchboard.core.values import Value, as_text
from punchboard.core.wording import titled
from punchboard.drawing.rulebook.expanding import expanded
from punchboard.drawing.rulebook.facts import Facts, for_players, said
from punchboard.drawing.rulebook.plates import named_scenes
from punchboard.drawing.rulebook.theme import WEB, marked_up
from punchboard.drawing.scene import Scene
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.rulebook import (
    Block,
    Callout,
    Figure,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Part,
    Runs,
    plain,
    slug,
    walk,
)

Passage: TypeAlias = tuple[Any, ...]
"""A tag, one detail of it (a class, a link, a picture's number), then text and further passages."""

PIECES_LISTED = 2_000
# The companion has pages of its own for these, or they only make sense on paper.
_ELSEWHERE = ("components", "card index", "glossary", "diagram", "page break", "ornament")


def _is_prose(value: Value) -> bool:
    """Whether a field reads as a sentence, and so needs no label."""
    text = as_text(value)
    return len(text) > 40 or (len(text) > 20 and text.rstrip('*"”').endswith((".", "!", "?")))


class Passages:
    """`pictures` gathers the scenes that passages refer to by number."""

    def __init__(self, sources: Sources) -> None:
        self._sources, self._studio = sources, sources.job.studio
        self._words = sources.facts.words
        self.pictures: list[Scene] = []
        self._numbers: dict[Hashable, int] = {}
        self._blocks: dict[tuple[type, Block], Passage] = {}
        self._listed: dict[int, tuple[object, dict[str, Passage]]] = {}

    def of(self, game: Game) -> dict[str, Passage]:
        """Each key starts with the tab that it belongs to."""
        facts = Facts(game, {game.players: game}, self._words, steps_of, lambda _: None)
        found: dict[str, Passage] = {
            f"setup/step/{k}": ("step", k, self.text(t)) for k, t in steps_of(game).items()
        }
        values = {k: v for k, v in game.values.items() if isinstance(v, str | int | float)}
        found |= {"setup/figures": ("h2", "", self._words("figures"))} if values else {}
        for key, value in values.items():
            count = ("b", "count", self.text(for_players(value)))
            found[f"setup/value/{key}"] = ("div", "piece", count, game.value_label(key))
        seen: Counter[str] = Counter()
        for block in expanded(self._rules(game), facts, _ELSEWHERE):
            # A generated entry is known by its opening, which stays when its neighbours go.
            lead = block.runs[0] if isinstance(block, Paragraph | Heading) and block.runs else None
            name = lead.text if lead and lead.bold and not lead.line else ""
            seen[key := f"rules/{block.place}/{name}"] += 1
            found[f"{key}/{seen[key]}"] = self._block(block)
        for component in game.components.values():
            found |= self._pieces(component)
        for term in sorted(game.terms, key=str.casefold):
            text = self.text(game.terms[term])
            found[f"terms/{term}"] = ("div", "piece", ("b", "", titled(term)), ("p", "", text))
        return found

    def text(self, text: str) -> Passage:
        return ("span", "", *self._inline(said(text)))

    def _rules(self, game: Game) -> Iterator[Block]:
        """The book, then the rules and tables that it does not place."""
        blocks = (game.rulebook or self._sources.book).blocks
        yield from blocks
        parts = [block for block in walk(blocks) if isinstance(block, Part)]
        for kind, title, known in (
            ("rules", "rule_list", game.rules),
            ("table", "tables", game.tables),
        ):
            placed = {slug(n) for part in parts if part.kind == kind for n in part.names or known}
            if rest := [name for name in known if slug(name) not in placed]:
                place = game.place._replace(file=title, line=None)
                yield Heading(1, said(self._words(title)), "", place._replace(line=1))
                # Named twice, a lone entry still prints under its name.
                yield Part(kind, (*rest, rest[0]), place)

    def _pieces(self, component: Component) -> dict[str, Passage]:
        total = ("span", "count", f"× {component.total:,}")
        found: dict[str, Passage] = {f"pieces/{component.id}": ("h2", "", component.name, total)}
        if component.text:
            found[f"pieces/{component.id}/"] = ("p", "", self.text(component.text))
        if id(component.items) not in self._listed:
            self._listed[id(component.items)] = (component.items, dict(self._items(component)))
        return found | self._listed[id(component.items)][1] if component.total else {}

    def _items(self, component: Component) -> Iterator[tuple[str, Passage]]:
        fields, seen = component.telling_fields, Counter[str]()
        items = [item for item in component.items if item.copies]
        long = {f for f in fields if any(_is_prose(item.fields[f]) for item in items[:200])}
        for item in items[:PIECES_LISTED] if fields or len(items) > 1 else ():
            seen[label := component.label(item)] += 1
            texts = {field: text for field in fields if (text := for_players(item.fields[field]))}
            brief = " · ".join(
                f"{titled(component.headings.get(field) or field)}:\N{NO-BREAK SPACE}{text}"
                for field, text in texts.items()
                if field not in long
            )
            yield (
                f"pieces/{component.id}/{label}/{seen[label]}",
                (
                    *("div", "piece", ("b", "count", f"× {item.copies:,}")),
                    *(("b", "", self.text(label)), ("small", "", self.text(brief))),
                    *(("p", "", self.text(text)) for field, text in texts.items() if field in long),
                ),
            )
        if len(items) > PIECES_LISTED:
            more = self._words("more", number=f"{len(items) - PIECES_LISTED:,}")
            yield f"pieces/{component.id}//", ("p", "", f"… {more}")

    def _block(self, block: Block) -> Passage:
        if (key := (type(block), block)) not in self._blocks:
            try:
                self._blocks[key] = self._converted(block)
            except Fault:
                # Setting the book reports a picture that cannot be read.
                self._blocks[key] = ("p", "")
        return self._blocks[key]

    def _converted(self, block: Block) -> Passage:
        if isinstance(block, Heading):
            return (f"h{min(block.level, 3) + 1}", block.anchor, *self._inline(block.runs))
        if isinstance(block, Paragraph):
            return ("p", "", *self._inline(block.runs))
        if isinstance(block, Listing):
            items = (("li", "", *map(self._block, item)) for item in block.items)
            return ("ul", "", *items) if block.start is None else ("ol", block.start, *items)
        if isinstance(block, Callout):
            title = [("p", "", ("b", "", *self._inline(block.title)))] if block.title else []
            return ("aside", "", *title, *map(self._block, block.blocks))
        if isinstance(block, Grid):
            return ("table", "", *(self._row(block, n) for n in range(len(block.rows))))
        if isinstance(block, Figure):
            number = self._picture((block.file, block.place.file), lambda: self._figure(block))
            caption = ("figcaption", "", *self._inline(block.caption))
            return ("figure", "", ("img", number, plain(block.caption)), caption)
        game, shelf = self._studio.game, self._sources.shelf
        if block.kind == "board":
            wanted = [slug(name) for name in block.names or game.boards]
            shown = [(shelf.board(k), b.name) for k, b in game.boards.items() if slug(k) in wanted]
        else:
            shown = named_scenes(game, shelf, block.names, 4)
        return ("figure", "", *(("img", self._placed(scene), label) for scene, label in shown))

    def _row(self, grid: Grid, index: int) -> Passage:
        cells = zip(grid.rows[index], grid.aligns, strict=True)
        return ("tr", "", *(("td" if index else "th", a, *self._inline(c)) for c, a in cells))

    def _inline(self, runs: Runs) -> Iterator[Passage | str]:
        for run, span in marked_up(runs, self._studio):
            node: Passage | str = self._icon(span.icon) if span.icon else span.text
            marks = {
                "b": span.bold or run.link.startswith("piece:"),
                "i": span.italic,
                "code": run.code,
            }
            for tag in filter(marks.get, marks):
                node = (tag, "", node)
            if run.link.startswith((*WEB, "#")):
                node = ("a", f"#{slug(run.link)}" if run.link[0] == "#" else run.link, node)
            yield node

    def _icon(self, name: str) -> Passage:
        def draw() -> Scene:
            return Scene(5, 5, (self._studio.album.icon_at(name, Box(0, 0, 5, 5)),))

        return ("icon", self._picture(name, draw), name)

    def _figure(self, figure: Figure) -> Scene:
        album = self._studio.album
        aspect = album.aspect(figure.file, figure.place)
        width = min(figure.width or 90 * (figure.share or 1), 90, 70 * aspect)
        box = Box(0, 0, width, width / aspect)
        return Scene(box.width, box.height, (album.picture(figure.file, figure.place, box),))

    def _placed(self, scene: Scene) -> int:
        return self._picture(id(scene), lambda: scene)

    def _picture(self, key: Hashable, draw: Callable[[], Scene]) -> int:
        if key not in self._numbers:
            self.pictures.append(draw())
            self._numbers[key] = len(self.pictures) - 1
        return self._numbers[key]
