"""Reads `variants`, and works out what a choice of them changes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.findings import Fault, Findings
from punchboard.core.wording import suggestion, titled
from punchboard.model.game import Assumption, Variant
from punchboard.reading.context import Context
from punchboard.reading.forms import TEMPLATE, TEXT, Form, list_of, mapping
from punchboard.reading.keys import ASSUMED, Key, Keys
from punchboard.reading.nodes import MapNode, Node, value_of

VARIANT = Keys(
    "a variant",
    {
        "name": Key(TEXT, "The variant's title."),
        "text": Key(TEMPLATE, "What it changes, in words."),
        "requires": Key(list_of(TEXT), "Variants that are switched on first."),
        "excludes": Key(list_of(TEXT), "Variants that cannot be played with it."),
        "set": Key(
            Form(lambda node, _: mapping(node), {"type": ["object", "null"]}),
            "New values by dotted path, such as values.rounds; null removes.",
        ),
        "assumed": ASSUMED,
    },
)


class Recipe(NamedTuple):
    """A variant, whose text may still hold templates, with the changes that it makes."""

    variant: Variant
    changes: MapNode
    assumptions: Sequence[Assumption]


def read_recipes(node: Node, context: Context) -> dict[str, Recipe]:
    recipes = {}
    entries = mapping(node).entries
    for key, entry in entries.items():
        try:
            given = VARIANT.read(entry, context)
        except Fault as fault:
            context.findings.add(fault.finding)
            continue
        for relation in ("requires", "excludes"):
            for other in given.get(relation, ()):
                if other not in entries:
                    message, hint = f"there is no variant '{other}'", suggestion(other, entries)
                    context.findings.error("unknown-name", message, given.place(relation), hint)
        variant = Variant(
            key,
            given.get("name") or titled(key),
            given["text"].source if "text" in given else "",
            tuple(other for other in given.get("requires", ()) if other in entries),
            tuple(other for other in given.get("excludes", ()) if other in entries),
            entry.place,
        )
        assumed = (
            [Assumption(key, given["assumed"], given.place("assumed"))]
            if given.get("assumed")
            else []
        )
        recipes[key] = Recipe(variant, given.get("set", MapNode({}, {}, entry.place)), assumed)
    return recipes


def in_order(asked: Sequence[str], recipes: Mapping[str, Recipe]) -> tuple[str, ...]:
    """The variants asked for, each after those that it requires. Raises `Fault`."""
    order: dict[str, None] = {}

    def add(key: str, waiting: tuple[str, ...]) -> None:
        if key in order or key in waiting:
            return
        if key not in recipes:
            message = f"there is no variant '{key}'"
            raise Fault("usage", message, hint=suggestion(key, recipes))
        limits.NESTING.hold(len(waiting), recipes[key].variant.place)
        for required in recipes[key].variant.requires:
            add(required, (*waiting, key))
        order[key] = None

    for key in asked:
        add(key, ())
    return tuple(order)


def report_conflicts(
    chosen: Sequence[str], recipes: Mapping[str, Recipe], findings: Findings
) -> None:
    for index, key in enumerate(chosen):
        variant, changes, _ = recipes[key]
        for other in variant.excludes:
            if other in chosen and not (key in recipes[other].variant.excludes and other < key):
                message = f"the variants {key} and {other} cannot be played together"
                findings.error("variant-conflict", message, variant.place, "choose one of them")
        required = in_order([key], recipes)
        for other in (other for other in chosen[:index] if other not in required):
            for path, earlier in _clashes(changes, recipes[other].changes):
                findings.error(
                    "variant-conflict",
                    f"the variants {other} and {key} set {path} differently",
                    changes.places[path],
                    f"choose one of them, or give {key} `requires: [{other}]` to let it win",
                    [f"{other} sets {earlier} at {recipes[other].changes.places[earlier]}"],
                )


def _clashes(one: MapNode, other: MapNode) -> Iterator[tuple[str, str]]:
    """Pairs of paths that set one thing differently, or of which one lies inside the other."""
    for path, node in one.entries.items():
        for other_path, other_node in other.entries.items():
            if path == other_path:
                if value_of(node) != value_of(other_node):
                    yield path, other_path
            elif path.startswith(other_path + ".") or other_path.startswith(path + "."):
                yield path, other_path
