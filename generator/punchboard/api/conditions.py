"""Reads the `FIELD=VALUE` conditions by which a command picks pieces out."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from punchboard.core.findings import Fault
from punchboard.core.values import Value, as_text, matches, typed
from punchboard.core.wording import suggestion
from punchboard.reading.field_names import column_field, field_meant

Fields = Mapping[str, Value]


def field_for(heading: str, known: Collection[str]) -> str:
    """The known field that a heading spells, in any case, or else the field that it would be."""
    return field_meant(heading, known) or column_field(heading)


def field_named(heading: str, pieces: Sequence[Fields], component: str) -> str:
    """The field that a column heading stands for. Raises `Fault`."""
    known = dict.fromkeys(field for fields in pieces for field in fields)
    if (field := field_for(heading, known)) not in known:
        raise Fault("usage", f"{component} has no field '{field}'", hint=suggestion(field, known))
    return field


def read_conditions(
    conditions: Iterable[str], pieces: Sequence[Fields], component: str
) -> dict[str, list[Value]]:
    """The values asked for in each field. One that no piece has raises `Fault`."""
    wanted: dict[str, list[Value]] = {}
    for condition in conditions:
        heading, equals, text = condition.partition("=")
        if not equals:
            raise Fault("usage", f"'{condition}' is not a condition", hint="write FIELD=VALUE")
        field = field_named(heading, pieces, component)
        held = [fields.get(field, "") for fields in pieces]
        for word in [text] if _meant(text, held) else text.split(","):
            if not (values := _meant(word, held)):
                message = f"nothing in {component} has the {field} '{word.strip()}'"
                known = dict.fromkeys(map(as_text, held))
                raise Fault("usage", message, hint=suggestion(word.strip(), known))
            wanted.setdefault(field, []).extend(values)
    return wanted


def _meant(word: str, held: Sequence[Value]) -> list[Value]:
    """The value as typed if a piece has it, or else those that differ from it only in case."""
    word = word.strip()
    exact = typed(word)
    if any(matches(value, exact) for value in held):
        return [exact]
    texts = dict.fromkeys(map(as_text, held))
    return [typed(text) for text in texts if text.casefold() == word.casefold()]
