"""Selectors as typed, with each field and value held to what the game has."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from punchboard.core.findings import Fault, Place
from punchboard.core.values import Answer, Value, as_text, matches
from punchboard.core.wording import suggestion
from punchboard.model.board import Board
from punchboard.model.component import Component
from punchboard.model.selector import SameAs, Selector
from punchboard.reading.context import Context
from punchboard.reading.field_names import field_meant
from punchboard.reading.forms import FLAG, NUMBER, TEXT, VALUE, mapping, unread
from punchboard.reading.keys import Key, Keys
from punchboard.reading.nodes import MapNode, Node, items_of

SELECTOR = unread({"type": ["object", "null"]})

_WORDS = ("not", "any_of")
_SPACE_WORDS = ("next_to", "empty")
_OPEN_FIELDS = ("step", "placed_by")
_TEST = Keys(
    "a field's test",
    {
        "not": Key(VALUE, "Values that the field must not have."),
        "at_least": Key(NUMBER, "The least that the field may be."),
        "at_most": Key(NUMBER, "The most that the field may be."),
        "same_as": Key(TEXT, "`step.field`: the field of a piece that an earlier step drew."),
    },
)


class Vocabulary(NamedTuple):
    """What a selector picks from: `subject` in messages, and the fields of each candidate."""

    subject: str
    rows: tuple[Mapping[str, Value], ...]
    of_spaces: bool = False

    def values(self, field: str) -> list[Value]:
        cells = (row[field] for row in self.rows if field in row)
        return [one for cell in cells for one in (cell if isinstance(cell, tuple) else (cell,))]

    def field(self, name: str, place: Place) -> str:
        """The field that `name` means. Raises `Fault` if nothing has it."""
        if any(name in row for row in self.rows):
            return name  # The usual case need not list every field of a large board.
        known = [*dict.fromkeys(field for row in self.rows for field in row), *_OPEN_FIELDS]
        if field := field_meant(name, known):
            return field
        known += [*_WORDS, *(_SPACE_WORDS if self.of_spaces else ())]
        message = f"no {self.subject} has a field '{name}'"
        raise Fault("unknown-name", message, place, suggestion(name, known))


def piece_vocabulary(components: Iterable[Component], subject: str = "piece") -> Vocabulary:
    rows: list[Mapping[str, Value]] = []
    for component in components:
        rows.append({"component": component.id})
        rows += [item.fields for item in component.items]
    return Vocabulary(subject, tuple(rows))


def space_vocabulary(board: Board, context: Context) -> Vocabulary:
    pieces = piece_vocabulary(context.components.values()).rows
    rows = (*(space.fields for space in board.spaces.values()), *pieces)
    return Vocabulary(f"space of {board.id} and no piece", rows, of_spaces=True)


Resolver = Callable[[str, str, Place], SameAs]


def read_selector(
    node: Node, context: Context, vocabulary: Vocabulary, earlier: Resolver | None = None
) -> Selector:
    """`earlier` finds what a `same_as` refers to. Raises `Fault`."""

    def inner(entry: Node) -> tuple[Selector, ...]:
        return tuple(read_selector(item, context, vocabulary, earlier) for item in items_of(entry))

    given = mapping(node)
    fields: list[tuple[str, tuple[Value, ...]]] = []
    unless: list[Selector] = []
    same_as: list[SameAs] = []
    nested: dict[str, Any] = {}
    for key, entry in given.entries.items():
        place = given.places[key]
        if key == "not":
            unless += inner(entry)
        elif key == "any_of" or (key == "next_to" and vocabulary.of_spaces):
            nested[key] = inner(entry)
        elif key == "empty" and vocabulary.of_spaces:
            nested[key] = FLAG.read(entry, context)
        elif not isinstance(entry, MapNode):
            name = vocabulary.field(key, place)
            fields.append(
                (name, _wanted(name, VALUE.read(entry, context), place, vocabulary, context))
            )
        else:
            name = vocabulary.field(key, place)
            test = _TEST.read(entry, context)
            if not test:
                hint = f"write `{key}: value`, and put a template in quotes"
                raise Fault("bad-value", f"'{key}' needs a value to match", place, hint)
            if "not" in test:
                barred = _wanted(name, test["not"], place, vocabulary, context)
                unless.append(Selector(((name, barred),)))
            if "at_least" in test or "at_most" in test:
                fields.append((name, _between(vocabulary.values(name), test)))
            if "same_as" in test:
                if earlier is None:
                    hint = "use it in the `where` or `which` of the later step"
                    raise Fault("bad-value", "`same_as` works only in setup steps", place, hint)
                same_as.append(earlier(name, test["same_as"], place))
    return Selector(tuple(fields), tuple(unless), same_as=tuple(same_as), **nested)


def _between(values: list[Value], test: Mapping[str, float]) -> tuple[Value, ...]:
    numbers = {value for value in values if isinstance(value, int | float)}
    return tuple(
        number
        for number in sorted(numbers)
        if test.get("at_least", number) <= number <= test.get("at_most", number)
    )


def _wanted(
    field: str, value: Value, place: Place, vocabulary: Vocabulary, context: Context
) -> tuple[Value, ...]:
    """The values to match. A word that nothing has is most likely a slip, so it warns."""
    wanted = value if isinstance(value, tuple) else (value,)
    if any(isinstance(one, Mapping | tuple) for one in wanted):
        hint = f"write `{field}: [one, other]`"
        raise Fault("bad-value", f"'{field}' takes a value or a plain list of values", place, hint)
    words = [one for one in wanted if type(one) is str and one]
    if words and field not in _OPEN_FIELDS:
        known = vocabulary.values(field)
        for word in words:
            if not matches(known, word):
                message = f"no {vocabulary.subject} has the {field} '{word}'"
                hint = suggestion(word, dict.fromkeys(filter(None, map(as_text, known))))
                context.findings.warning("unknown-value", message, place, hint)
    # A blank cell in a yes-or-no column means no.
    return (*wanted, "") if any(isinstance(one, Answer) and not one for one in wanted) else wanted
