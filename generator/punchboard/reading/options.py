"""Reads `options`, and settles each one's value for a game."""

from collections.abc import Mapping

from punchboard.core.findings import Fault
from punchboard.core.values import Answer, Value, as_text, same, typed
from punchboard.core.wording import listed, suggestion
from punchboard.model.game import Option
from punchboard.reading.context import Context
from punchboard.reading.each import CHOICES
from punchboard.reading.forms import TEXT, VALUE, Form, either, map_of, mapping, unread
from punchboard.reading.keys import ASSUMED, Key, Keys
from punchboard.reading.nodes import MapNode, Node

OPTION = Keys(
    "an option",
    {
        "choices": Key(CHOICES, "The values to choose from: a list, or a range such as 1-4."),
        "default": Key(VALUE, "The value unless another is chosen; else the first choice."),
        "text": Key(TEXT, "What the option does."),
        "assumed": ASSUMED,
    },
)


def _plain(value: Value) -> Value:
    return bool(value) if isinstance(value, Answer) else value


def _option(key: str, node: Node, context: Context) -> Option:
    text = ""
    if isinstance(node, MapNode):
        given = OPTION.read(node, context)
        given.record_assumed(key, context)
        text = given.get("text", "")
        choices = [_plain(choice) for choice in given.get("choices", ())]
        defaults = [_plain(given["default"])] if "default" in given else choices[:1]
    else:
        choices = [_plain(choice) for choice in CHOICES.read(node, context)]
        defaults = choices[:1]
        choices = choices if len(choices) > 1 else []
    if not defaults:
        hint = "write true or false, or {choices: [3, 5], default: 3}"
        raise Fault("missing-key", "an option needs 'choices' or 'default'", node.place, hint)
    default = defaults[0]
    if not choices and isinstance(default, bool):
        choices = [False, True]
    if choices and not any(same(default, choice) for choice in choices):
        message = f"the default, {as_text(default)}, is not one of the choices"
        context.findings.error("bad-value", message, node.place, f"use {_listed(choices)}")
        default = choices[0]
    return Option(key, tuple(choices or defaults), default, node.place, text, free=not choices)


def _options(node: Node, context: Context) -> dict[str, Option]:
    options = {}
    for key, entry in mapping(node).entries.items():
        try:
            options[key] = _option(key, entry, context)
        except Fault as fault:
            context.findings.add(fault.at(entry.place).finding)
    return options


def _listed(choices: list[Value] | tuple[Value, ...]) -> str:
    return listed((str(c).lower() if isinstance(c, bool) else as_text(c) for c in choices), "or")


def choose_options(options: Mapping[str, Option], asked: Mapping[str, Value]) -> dict[str, Value]:
    """Each option's value: the one asked for, else its default. Raises `Fault`."""
    chosen = {key: option.default for key, option in options.items()}
    spellings = {key.replace("-", "_"): option for key, option in options.items()}
    for key, value in asked.items():
        if (option := spellings.get(key.replace("-", "_"))) is None:
            raise Fault("usage", f"there is no option '{key}'", hint=suggestion(key, options))
        chosen[option.id] = _choice(option, _plain(typed(value)) if type(value) is str else value)
    return chosen


def _choice(option: Option, value: Value) -> Value:
    for choice in option.choices:
        if same(choice, value):
            return choice
    wants_number = isinstance(option.default, int | float)
    if option.free and (isinstance(value, int | float) or not wants_number):
        return value
    message = f"the option {option.id} cannot be '{as_text(value)}'"
    raise Fault(
        "usage", message, hint=f"use {'a number' if option.free else _listed(option.choices)}"
    )


OPTIONS = Form(_options, map_of(unread(either(OPTION.schema, {"not": {"type": "object"}}))).schema)
