"""The keys of a setup step, and which of them go together."""

from punchboard.core import limits
from punchboard.core.expressions import Template
from punchboard.core.findings import Fault
from punchboard.core.wording import listed
from punchboard.model.setup import Amount
from punchboard.reading.context import Context
from punchboard.reading.forms import EXPRESSION, FLAG, NUMBER, TEXT, WHOLE, list_of, one_of, unread
from punchboard.reading.keys import ASSUMED, Given, Key, Keys
from punchboard.reading.nodes import ListNode, MapNode, Node
from punchboard.reading.selectors import SELECTOR

_RANGE = Keys(
    "an amount that players choose",
    {
        "at_least": Key(WHOLE, "The fewest. The default is 0."),
        "at_most": Key(WHOLE, "The most.", required=True),
    },
)
_AMOUNT = unread({"anyOf": [WHOLE.schema, _RANGE.schema]})

STEP = Keys(
    "a setup step",
    {
        "text": Key(TEXT, "The step in your own words, in place of the automatic sentence."),
        "name": Key(TEXT, "Its heading. The default comes from its id."),
        "hint": Key(TEXT, "What to do when it fails."),
        "when": Key(EXPRESSION, "The step happens only when this is true."),
        "take": Key(list_of(TEXT), "The components, earlier places or earlier steps to take from."),
        "which": Key(SELECTOR, "The pieces to take. The default is any."),
        "own": Key(TEXT, "A field, such as colour: each player keeps to any one, all different."),
        "for_each": Key(TEXT, "An earlier step or place: take a piece for each one dealt there."),
        "matching": Key(TEXT, "With `for_each`: the field that the two pieces must share."),
        "to": Key(list_of(TEXT), "A board, `players`, a side, or any name for a place."),
        "where": Key(SELECTOR, "The spaces of the board to use. The default is all of them."),
        "seats": Key(unread({}), "Who takes part: `all`, `last`, a side, or seat numbers."),
        "each": Key(_AMOUNT, "How many for each player, place or space."),
        "count": Key(_AMOUNT, "How many in all; on a board, how many spaces to fill."),
        "rest": Key(FLAG, "True to take all that are left."),
        "evenly": Key(FLAG, "True to deal all that are left, with no remainder."),
        "keep": Key(WHOLE, "How many of `each` a player keeps. The others go back."),
        "share": Key(FLAG, "True if this step's pieces may land on the same space."),
        "roll": Key(TEXT, "Dice, such as 2d6, whose roll picks the space."),
        "face": Key(one_of("up", "down"), "The default is up on a board, and down elsewhere."),
        "secret": Key(FLAG, "True to hide even where the pieces went."),
        "hide": Key(list_of(TEXT), "Fields that no player sees, such as those on an underside."),
        "choose": Key(FLAG, "True if the players pick, in place of drawing at random."),
        "draft": Key(list_of(TEXT), "The components or places that players pick from in turn."),
        "face_up": Key(WHOLE, "A draft: how many are on offer at once. The default is all."),
        "price": Key(TEXT, "A draft: the field that holds a piece's price."),
        "budget": Key(unread(NUMBER.schema), "A draft: how much each player may spend."),
        "assumed": ASSUMED,
    },
)

_WORDS_ONLY = ("text", "name", "hint", "when", "assumed")
_DRAFT_ONLY = ("face_up", "price", "budget")
_BOARD_ONLY = ("where", "share", "roll")
_NOT_IN_A_DRAFT = ("take", "count", "rest", "evenly", "keep", "own", "for_each", *_BOARD_ONLY)


def read_amount(node: Node, context: Context) -> Amount:
    if isinstance(node, MapNode):
        given = _RANGE.read(node, context)
        amount = Amount(given.get("at_least", 0), given["at_most"])
        if amount.least > amount.most:
            raise Fault("bad-value", "at_least is more than at_most", node.place, "swap them")
    else:
        amount = Amount(number := WHOLE.read(node, context), number)
    limits.PIECES.hold(amount.most, node.place)
    return amount


def names_in(node: Node | None) -> frozenset[str]:
    """The names that the templates in `node` use."""
    if node is None:
        return frozenset()
    if isinstance(node, MapNode | ListNode):
        inside = node.entries.values() if isinstance(node, MapNode) else node.items
        return frozenset().union(*map(names_in, inside))
    return Template(node.text, node.place).names


def is_only_words(given: Given) -> bool:
    return all(key in _WORDS_ONLY for key in given.node.entries if key in STEP.keys)


def refuse_clashing_keys(given: Given, on_board: bool) -> None:
    """Raise a `Fault` for keys that would otherwise be ignored."""
    named = [key for key, value in given.items() if value is not False]

    def refuse(keys: tuple[str, ...], why: str, hint: str) -> None:
        for key in keys:
            if key in named:
                raise Fault("bad-value", f"`{key}` {why}", given.place(key), hint)

    if "draft" in named:
        refuse(_NOT_IN_A_DRAFT, "does not go with `draft`", "remove it")
        if ("price" in named) != ("budget" in named):
            message = "a draft needs both `price` and `budget`, or neither"
            raise Fault("missing-key", message, given.place("draft"), "add the other one")
        if given.get("face_up") == 0:
            refuse(("face_up",), "must be 1 or more", "remove it to put every piece on offer")
    else:
        refuse(_DRAFT_ONLY, "goes only with `draft`", "write `draft:` in place of `take:`")
    if "for_each" in named:
        hint = "remove it; `each` says how many there are for each earlier piece"
        refuse(("count", "rest", "evenly", "keep", "roll"), "does not go with `for_each`", hint)
    else:
        refuse(("matching",), "goes only with `for_each`", "add `for_each:` with an earlier step")
    if not on_board:
        hint = "make `to` a board's id; to pick pieces, use `which`"
        refuse(_BOARD_ONLY, "is about spaces, but `to` is not a board", hint)
    amounts = [key for key in ("count", "rest", "evenly", "each") if key in named]
    if on_board and amounts == ["count", "each"]:
        amounts.pop()
    if amounts == ["rest", "evenly"]:
        amounts.pop()
    if len(amounts) > 1:
        message = f"this step says how many twice, with {listed(amounts)}"
        raise Fault("bad-value", message, given.place(amounts[1]), "keep one of them")
    if on_board or "each" not in named:
        refuse(("keep",), "goes with `each`, away from a board", "write `each: 3, keep: 1`")
    if "roll" in named:
        refuse(("rest", "evenly"), "does not go with `roll`", "say how many rolls with `count`")
    if given.get("face") == "up":
        refuse(("secret",), "does not go with `face: up`", "keep one of them")
