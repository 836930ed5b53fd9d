"""Makes a text ready to set: parts spelt out, and values true at every player count."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from punchboard.drawing.rulebook.facts import Facts
from punchboard.drawing.rulebook.parts import WORDED
from punchboard.drawing.rulebook.words import Words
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
)

Blocks = tuple[Block, ...]


def expanded(blocks: Iterable[Block], facts: Facts, omit: tuple[str, ...] = ()) -> Blocks:
    """With worded parts as blocks, and without a heading whose only parts turned out empty."""
    result: list[Block] = []
    emptied = False
    for block in (*blocks, None):
        if block is None or isinstance(block, Heading):
            level = block.level if block else 0
            while emptied and result and isinstance(last := result[-1], Heading):
                if last.level < level:
                    break
                result.pop()
            emptied = False
        if block is not None:
            made = list(_expand(block, facts, omit))
            emptied = emptied or not made
            result += made
    return tuple(result)


def _expand(block: Block, facts: Facts, omit: tuple[str, ...]) -> Iterator[Block]:
    if isinstance(block, Listing):
        yield block._replace(items=tuple(expanded(item, facts, omit) for item in block.items))
    elif isinstance(block, Callout):
        yield block._replace(blocks=expanded(block.blocks, facts, omit))
    elif not isinstance(block, Part):
        yield block
    elif block.kind in omit:
        return
    elif block.kind in WORDED:
        yield from WORDED[block.kind](block, facts)
    else:
        game = facts.game
        source = {"components": game.components, "board": game.boards}
        if {**source, "diagram": game.boards or game.setup}.get(block.kind, True):
            yield block


def for_every_count(blocks: Blocks, by_count: Mapping[int, Blocks], words: Words) -> Blocks:
    """`blocks`, with each value that differs among the player counts' texts spelt out for all."""
    found: dict[tuple[str, int, int], dict[int, str]] = {}
    for count, text in by_count.items():

        def note(key: tuple[str, int, int], run: Run, count: int = count) -> Run:
            found.setdefault(key, {})[count] = run.text
            return run

        _each_value(text, note, Counter())

    def spell(key: tuple[str, int, int], run: Run) -> Run:
        return run._replace(text=words.value_by_count(found[key])) if key in found else run

    return _each_value(blocks, spell, Counter())


def _each_value(
    blocks: Blocks,
    change: Callable[[tuple[str, int, int], Run], Run],
    seen: Counter[tuple[str, int]],
) -> Blocks:
    """A value is known by its file, its line, and how many that line has given before it."""

    def changed(runs: Runs, file: str) -> Runs:
        result = []
        for run in runs:
            if run.filled:
                seen[file, run.line] += 1
                run = change((file, run.line, seen[file, run.line]), run)
            result.append(run)
        return tuple(result)

    def visit(block: Block) -> Block:
        file = block.place.file
        if isinstance(block, Heading | Paragraph):
            return block._replace(runs=changed(block.runs, file))
        if isinstance(block, Figure):
            return block._replace(caption=changed(block.caption, file))
        if isinstance(block, Grid):
            return block._replace(
                rows=tuple(tuple(changed(c, file) for c in r) for r in block.rows)
            )
        if isinstance(block, Listing):
            return block._replace(items=tuple(tuple(map(visit, item)) for item in block.items))
        if isinstance(block, Callout):
            title = changed(block.title, file)
            return block._replace(title=title, blocks=tuple(map(visit, block.blocks)))
        return block

    return tuple(map(visit, blocks))
