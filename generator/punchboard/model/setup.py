"""The steps of a setup, worked out for one player count."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from punchboard.core.findings import Place
from punchboard.core.values import Value, as_text
from punchboard.core.wording import titled
from punchboard.model.selector import Pile, Selector

PLAYERS = "players"


def with_article(name: str) -> str:
    """`the draw pile` for `draw_pile` or `Draw pile`. A name with more capitals keeps them."""
    words = name.replace("_", " ") if " " in name or name[:1].isupper() else titled(name)
    if words[1:].islower():
        words = words.lower()
    return f"the {words[4:] if words.lower().startswith('the ') else words}"


class Sort:
    """Pieces that are all alike: one item of a component. Sorts compare by identity.

    `fields` has the item's own, and `component`.
    """

    __slots__ = ("component", "copies", "fields", "index", "label")

    def __init__(
        self, component: str, index: int, label: str, fields: Mapping[str, Value], copies: int
    ) -> None:
        self.component = component
        self.index = index
        self.label = label
        self.fields = {"component": component, **fields}
        self.copies = copies

    def __repr__(self) -> str:
        return f"<{self.component}: {self.label}>"

    def fields_in(self, pile: Pile) -> dict[str, Value]:
        """What selectors see of such a piece once a step has put it in `pile`."""
        return {"step": pile.step, "placed_by": pile.seat or "", **self.fields}


class Amount(NamedTuple):
    """A number of pieces or spaces. Where the two ends differ, the player chooses."""

    least: int
    most: int

    def words(self) -> str:
        if self.least == self.most:
            return f"{self.most:,}"
        return f"{self.least:,} to {self.most:,}" if self.least else f"up to {self.most:,}"


class Matching(NamedTuple):
    """Each piece dealt to `piles` calls for `numbers` pieces, which share its `field`, if any.

    `name` is the step or place as typed, `noun` what lies there, and `by` the field that the
    numbers come from.
    """

    name: str
    piles: tuple[Pile, ...]
    field: str
    numbers: Mapping[Sort, int]
    noun: str = "piece"
    by: str = ""

    def value(self, sort: Sort) -> str:
        return as_text(sort.fields.get(self.field, ""))


class Hand(NamedTuple):
    """One seat's or one place's part of a step.

    On a board, `each` is for one space, `count` is how many of the spaces `where` get that (None
    for all of them), and `rolls` has the weight of each roll with the spaces that it names.
    With `matching`, the amounts are only bounds, for the earlier pieces decide.
    """

    pile: Pile
    each: Amount
    where: Selector = Selector()
    count: Amount | None = None  # type: ignore[assignment]
    rolls: tuple[tuple[int, Selector], ...] = ()
    budget: float | None = None
    by_space: Mapping[str, Amount] | None = None
    matching: Matching | None = None

    def on(self, space: str) -> Amount:
        """`each`, unless the spaces have amounts of their own, of which it is then the range."""
        return self.by_space[space] if self.by_space else self.each


class Draw(NamedTuple):
    """Hands that are served from one supply. `sorts` is everything that they could get.

    In a step with `own`, a draw is one seat's, the last field of `which` is that seat's colour, and
    `any_own` has the sorts of every colour.
    """

    sources: tuple[Pile, ...]
    which: Selector
    hands: tuple[Hand, ...]
    sorts: tuple[Sort, ...]
    supply: str  # the sources, as a person names them
    noun: tuple[str, str]
    untouched: bool = True  # no earlier step has taken any of these pieces
    any_own: tuple[Sort, ...] = ()


class Draft(NamedTuple):
    """Players buy in turn from `face_up` pieces (None for all), paying the field `price`."""

    face_up: int | None
    price: str


class Step(NamedTuple):
    """A step with no draws is only words.

    `hidden` pieces lie face down; where a `secret` step put them is not shown either. `look_at` is
    how many each hand draws before it keeps `each`. With `share`, pieces may land on one space.
    """

    id: str
    name: str
    place: Place
    text: str = ""
    hint: str = ""
    draws: tuple[Draw, ...] = ()
    board: str = ""
    mode: Literal["counted", "rest", "evenly"] = "counted"
    who: str = ""
    hidden: bool = False
    secret: bool = False
    chosen: bool = False
    share: bool = False
    look_at: int = 0
    roll: str = ""
    draft: Draft | None = None
    hide: tuple[str, ...] = ()  # fields that no player knows, such as those on an underside
    own: str = ""  # a field, such as colour, of which each seat keeps to a value of its own

    def hands(self) -> Iterator[tuple[Draw, Hand]]:
        return ((draw, hand) for draw in self.draws for hand in draw.hands)

    @property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(hand.pile for _, hand in self.hands())

    def picks_spaces(self, hand: Hand) -> bool:
        """On a board: whether the hand goes on some of its spaces, and not on every one."""
        return hand.count is not None or self.mode == "rest"

    def price(self, sort: Sort) -> float:
        value = sort.fields.get(self.draft.price) if self.draft else 0
        return value if isinstance(value, int | float) else 0
