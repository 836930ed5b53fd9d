"""The `rules` section: each rule's words, and its test."""

from collections.abc import Callable

from punchboard.core.findings import Fault
from punchboard.core.wording import listed, suggestion, titled
from punchboard.model.rule import (
    Apart,
    Beside,
    Bounds,
    Check,
    Connected,
    Holds,
    Manual,
    Rule,
    SetupTest,
    Spaces,
)
from punchboard.model.selector import Selector
from punchboard.reading.context import Context
from punchboard.reading.forms import EXPRESSION, FLAG, TEXT, WHOLE, Form, list_of, mapping, unread
from punchboard.reading.keys import ASSUMED, Given, Key, Keys
from punchboard.reading.nodes import MapNode, Node, ScalarNode
from punchboard.reading.selectors import (
    SELECTOR,
    Vocabulary,
    piece_vocabulary,
    read_selector,
    space_vocabulary,
)

_ON_BOARD = {
    "board": Key(TEXT, "The board that it is about. A game's only board needs no naming."),
    "these": Key(SELECTOR, "The spaces that it is about.", required=True),
}
_BOUNDS = {
    "at_least": Key(WHOLE, "The fewest allowed."),
    "at_most": Key(WHOLE, "The most allowed."),
    "exactly": Key(WHOLE, "The only number allowed."),
}
_APART = Keys(
    "`apart`",
    {
        **_ON_BOARD,
        "from": Key(SELECTOR, "The spaces to keep away from. The default is `these`."),
        "distance": Key(WHOLE, "The fewest steps between them. The default, 2, is not touching."),
    },
)
_BESIDE = Keys(
    "`beside`",
    {**_ON_BOARD, "one_of": Key(SELECTOR, "Each of `these` touches one of these.", required=True)},
)
_SPACES = Keys(
    "`spaces`",
    {
        **_ON_BOARD,
        "these": Key(SELECTOR, "The spaces to count. The default is all of them."),
        "per": Key(TEXT, "A field: count separately for each of its values."),
        "among": Key(SELECTOR, "The spaces whose values of `per` count."),
        **_BOUNDS,
    },
)
_CONNECTED = Keys("`connected`", _ON_BOARD)
_HOLDS = Keys(
    "`holds`",
    {
        "place": Key(TEXT, "A setup step, a place on the table, or `players`.", required=True),
        "these": Key(SELECTOR, "The pieces to count. The default is all of them."),
        "which": Key(SELECTOR, "Another word for `these`."),
        "per": Key(TEXT, "A field: count separately for each of its values."),
        "sum": Key(TEXT, "A field to add up, in place of counting pieces."),
        **_BOUNDS,
    },
)


class _TestReader:
    """The parts that the tests share, from one test's keys."""

    def __init__(self, keys: Keys, node: Node, context: Context) -> None:
        self.context = context
        self.given = keys.read(node, context)
        self.board = self._board() if "board" in keys.keys else ""
        self.vocabulary: Vocabulary = (
            space_vocabulary(context.boards[self.board], context)
            if self.board
            else piece_vocabulary(context.components.values())
        )

    def _board(self) -> str:
        boards = list(self.context.boards)
        name: str = self.given.get("board", boards[0] if len(boards) == 1 else "")
        if name not in boards:
            message = f"there is no board '{name}'" if name else "this rule needs a `board`"
            code = "unknown-name" if name else "missing-key"
            raise Fault(code, message, self.given.place("board"), suggestion(name, boards))
        return name

    def selector(self, *keys: str) -> Selector:
        """The first of `keys` that is given."""
        for key in keys:
            if key in self.given:
                return read_selector(self.given[key], self.context, self.vocabulary)
        return Selector()

    def field(self, key: str) -> str:
        name = self.given.get(key)
        return self.vocabulary.field(name, self.given.place(key)) if name else ""

    def bounds(self) -> Bounds:
        given, place = self.given, self.given.node.place
        named = [key for key in _BOUNDS if key in given.node.entries]
        if not named:
            hint = f"add {listed(_BOUNDS, 'or')}"
            raise Fault("missing-key", "this rule does not say how many", place, hint)
        if "exactly" in named and len(named) > 1:
            message = f"this rule has both {listed(named)}"
            raise Fault("bad-value", message, place, "keep `exactly`, or the others")
        least, most = (given.get("exactly", given.get(key)) for key in ("at_least", "at_most"))
        if most is not None and (least or 0) > most:
            message = f"at_least ({least}) is more than at_most ({most})"
            raise Fault("bad-value", message, place, "swap them")
        return Bounds(least or 0, most)


def _apart(test: _TestReader) -> Apart:
    these, others = test.selector("these"), test.selector("from", "these")
    return Apart(test.board, these, others, test.given.get("distance", 2))


def _beside(test: _TestReader) -> Beside:
    return Beside(test.board, test.selector("these"), test.selector("one_of"))


def _spaces(test: _TestReader) -> Spaces:
    among = test.selector("among") if "among" in test.given else None
    return Spaces(test.board, test.selector("these"), test.bounds(), test.field("per"), among)


def _connected(test: _TestReader) -> Connected:
    return Connected(test.board, test.selector("these"))


def _holds(test: _TestReader) -> Holds:
    these, total = test.selector("these", "which"), test.field("sum")
    for value in test.vocabulary.values(total):
        if value != "" and not isinstance(value, int):
            message = f"`sum` cannot add up {total}: '{value}' is not a whole number"
            hint = "make it a whole number, or leave it blank"
            raise Fault("bad-value", message, test.given.place("sum"), hint)
    return Holds(test.given["place"], these, test.bounds(), test.field("per"), total)


_TESTS: dict[str, tuple[Keys, Callable[[_TestReader], SetupTest], str]] = {
    "apart": (_APART, _apart, "Spaces that must keep their distance."),
    "beside": (_BESIDE, _beside, "Spaces that must touch another."),
    "spaces": (_SPACES, _spaces, "How many such spaces there may be."),
    "connected": (_CONNECTED, _connected, "Spaces that must form one group."),
    "holds": (_HOLDS, _holds, "How many such pieces a hand or a pile may hold."),
}
_RULE = Keys(
    "a rule",
    {
        "text": Key(TEXT, "The rule in words, for the rulebook and the look-up."),
        "name": Key(TEXT, "Its heading. The default comes from its id."),
        "hint": Key(TEXT, "What to do when it fails."),
        "when": Key(EXPRESSION, "The rule applies only when this is true."),
        "check": Key(EXPRESSION, "An expression that must be true."),
        "for_some": Key(list_of(TEXT), "Options of which one fitting choice is enough."),
        **{key: Key(unread(keys.schema), meaning) for key, (keys, _, meaning) in _TESTS.items()},
        "same_back": Key(list_of(TEXT), "Components that must look alike when face down."),
        "manual": Key(FLAG, "True for a rule that only the players can check."),
        "assumed": ASSUMED,
    },
)


def applies(node: MapNode, context: Context) -> bool:
    """Whether there is no `when`, or it is true."""
    when = node.entries.get("when")
    return when is None or bool(EXPRESSION.read(when, context).value(context.scope))


def _read_test(given: Given, context: Context) -> Check | SetupTest | Manual | None:
    named = [key for key in ("check", *_TESTS, "manual") if given.get(key)]
    if len(named) > 1:
        message = f"a rule has one test, but this has {listed(named)}"
        raise Fault("bad-value", message, given.place(named[1]), "make it two rules")
    if "for_some" in given and "check" not in given.node.entries:
        message = "`for_some` goes only with `check`"
        raise Fault("bad-value", message, given.place("for_some"), "remove it, or add a `check`")
    if not named:
        return None
    if named == ["check"]:
        return Check(given["check"], given.get("for_some", ()))
    if named == ["manual"]:
        return Manual()
    keys, make, _ = _TESTS[named[0]]
    return make(_TestReader(keys, given[named[0]], context))


def _read_rules(node: Node, context: Context) -> dict[str, Rule]:
    section, rules = mapping(node), {}
    for key, entry in section.entries.items():
        place = section.places[key]
        try:
            if isinstance(entry, ScalarNode):
                rules[key] = Rule(key, titled(key), TEXT.read(entry, context), place)
            elif applies(mapping(entry), context):
                given = _RULE.read(entry, context)
                given.record_assumed(key, context)
                name, test = given.get("name", titled(key)), None
                try:
                    test = _read_test(given, context)
                except Fault as fault:
                    context.findings.add(fault.at(place).finding)
                text = given.get("text", name)
                hint, alike = given.get("hint", ""), given.get("same_back", ())
                rules[key] = Rule(key, name, text, place, test, hint, alike)
        except Fault as fault:
            context.findings.add(fault.at(place).finding)
    return rules


RULES = Form(
    _read_rules,
    {
        "type": ["object", "null"],
        "additionalProperties": {"anyOf": [{"type": "string"}, _RULE.schema]},
    },
)
