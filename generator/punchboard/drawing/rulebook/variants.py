"""Variants in the rulebook: a list of them, or a summary of what one changes."""

from collections.abc import Iterator

from punchboard.core.findings import Place
from punchboard.drawing.rulebook.facts import (
    Facts,
    entry,
    grid_of,
    rule_texts,
    said,
    value_texts,
    wanted,
)
from punchboard.model.game import Game, Variant
from punchboard.model.rulebook import Block, Callout, Heading, Listing, Paragraph, Part, Run


def _offered(part: Part, name: str, game: Game) -> bool:
    left_out = game.rulebook and name in game.rulebook.leave_out
    return wanted(part, name) if part.names else not left_out


def _ties(variant: Variant, facts: Facts, place: Place) -> Iterator[Block]:
    known = facts.game.variants
    for phrase, others in (("requires", variant.requires), ("excludes", variant.excludes)):
        if others:
            names = ", ".join(known[other].name if other in known else other for other in others)
            yield Paragraph((Run(f"{facts.words(phrase)}: {names}.", italic=True),), place)


def variant_list(part: Part, facts: Facts) -> Iterator[Block]:
    for key, variant in facts.game.variants.items():
        if _offered(part, key, facts.game):
            yield Heading(3, said(variant.name), "", part.place)
            yield from [Paragraph(said(variant.text), part.place)] if variant.text else []
            yield from _ties(variant, facts, part.place)


def variant_summaries(part: Part, facts: Facts) -> Iterator[Block]:
    game, place = facts.game, part.place
    for key, variant in game.variants.items():
        if not _offered(part, key, game):
            continue
        blocks: list[Block] = [Paragraph(said(variant.text), place)] if variant.text else []
        blocks += _ties(variant, facts, place)
        if changed := facts.with_variant(key):
            before, after = _figures(game), _figures(changed)
            rows = [
                [name, before.get(name, "–"), after.get(name, "–")]
                for name in {**before, **after}
                if before.get(name) != after.get(name)
            ]
            if rows:
                blocks.append(
                    grid_of([["", facts.words("usually"), facts.words("changed")], *rows], place)
                )
            old_rules, old_steps = rule_texts(game), facts.steps(game)
            blocks += (
                entry(changed.rules[rule].name, text, place)
                for rule, text in rule_texts(changed).items()
                if old_rules.get(rule) != text
            )
            steps = [
                text for step, text in facts.steps(changed).items() if old_steps.get(step) != text
            ]
            if steps:
                blocks.append(
                    Listing(tuple((Paragraph(said(s), place),) for s in steps), None, place)
                )
        yield Callout(said(variant.name), tuple(blocks), place)


def _figures(game: Game) -> dict[str, str]:
    values = {game.value_label(key): text for key, text in value_texts(game).items()}
    return values | {part.name: str(part.total) for part in game.components.values()}
