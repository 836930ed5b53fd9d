"""Pieces as people name them in a setup file: by name, by a field, or by several."""

from collections.abc import Mapping
from unicodedata import normalize

from punchboard.core import limits
from punchboard.core.findings import Fault, Place
from punchboard.core.values import Answer, Value, as_text, typed
from punchboard.core.wording import listed, suggestion
from punchboard.model.board import folded
from punchboard.model.game import Game
from punchboard.model.setup import Sort, Step
from punchboard.reading.field_names import field_meant, key_field
from punchboard.reading.forms import scalar_text
from punchboard.reading.nodes import ListNode, MapNode, Node, ScalarNode, value_of

UNKNOWN = "?"

# The sorts that it could be (none for anything), and the seat that placed it (0 if not said).
Named = tuple[tuple[Sort, ...], int, Place]


def _alike(one: Value, other: Value) -> bool:
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return one.keys() == other.keys() and all(_alike(one[key], other[key]) for key in one)
    return _index_key(one) == _index_key(other)


def whole_number(node: Node, what: str) -> int:
    number = typed(text := scalar_text(node).strip())
    if not isinstance(number, int | float) or number < 0 or number != int(number):
        message = f"{what} is '{text}', which is not a whole number"
        raise Fault("bad-count", message, node.place, "write 1, 2, 3 and so on")
    limits.PIECES.hold(number, node.place)
    return int(number)


class Catalogue:
    """Everything in the components that a step takes from, even what the step does not allow."""

    def __init__(self, step: Step, game: Game) -> None:
        dealable = {(s.component, s.index): s for d in step.draws for s in d.any_own or d.sorts}
        boxed = (pile.to for draw in step.draws for pile in draw.sources if not pile.step)
        names = dict.fromkeys((*boxed, *(component for component, _ in dealable)))
        components = [game.components[name] for name in names]
        self.supply = listed(names)
        self.only_one = len(dealable) == 1
        self.sorts = [
            dealable.get((part.id, index))
            or Sort(part.id, index, part.label(item), item.fields, item.copies)
            for part in components
            for index, item in enumerate(part.items)
        ]
        self.fields = [*dict.fromkeys(name for part in components for name in part.fields)]
        self._by_value: dict[tuple[str, str], list[Sort]] = {}
        for sort in self.sorts:
            for name, value in {**sort.fields, "": sort.label}.items():
                self._by_value.setdefault((name, _index_key(value)), []).append(sort)
        self._total = 0

    def _having(self, field: str, value: Value) -> list[Sort]:
        found = self._by_value.get((field, _index_key(value)), [])
        exact = [s for s in found if as_text(s.fields.get(field, s.label)) == as_text(value)]
        return exact or found

    def pieces(self, node: Node) -> list[Named]:
        """Everything that a node names. Raises `Fault`."""
        if isinstance(node, ListNode):
            return [piece for item in node.items for piece in self.pieces(item)]
        if isinstance(node, MapNode):
            return self._described(node)
        if node.is_null:
            return []
        text = node.text.strip()
        if sorts := self.called(text, node.place):
            return self._copies(1, (sorts, 0, node.place))
        if text == UNKNOWN:
            return self._copies(1, ((), 0, node.place))
        if self.only_one and text.isdigit():
            return self._copies(whole_number(node, "the count"), ((), 0, node.place))
        if "," in text:
            return self.pieces(
                ListNode(tuple(ScalarNode(t, node.place) for t in text.split(",")), node.place)
            )
        raise self.no_such(text, node.place)

    def no_such(self, name: str, place: Place) -> Fault:
        hint = suggestion(name, dict.fromkeys(sort.label for sort in self.sorts))
        return Fault(
            "wrong-pieces", f"{self.supply} has no piece '{name}'", place, hint, pieces=[name]
        )

    def labelled(self, name: str) -> tuple[Sort, ...]:
        return tuple(self._having("", typed(name)))

    def called(self, name: str, place: Place) -> tuple[Sort, ...]:
        """The sorts with this name, or else with this value in a field; there may be none."""
        value = typed(name)
        if labelled := self.labelled(name):
            return labelled
        fields = [field for field in (*self.fields, "component") if self._having(field, value)]
        if not fields or not name:
            return ()
        sorts = self._having(fields[0], value)
        if len(fields) > 1 and not (self.fields[0] == fields[0] and len(sorts) == 1):
            message = f"'{name}' could be a piece's {listed(fields, 'or')}"
            raise Fault("bad-value", message, place, f"say which, as in {{{fields[0]}: {name}}}")
        return tuple(sorts)

    def starting(self, symbol: str, place: Place) -> tuple[Sort, ...]:
        """The sorts whose name starts with a map's symbol."""
        start = folded(symbol)
        sorts = [s for s in self.sorts if start and folded(s.label).startswith(start)]
        labels = [*dict.fromkeys(sort.label for sort in sorts)]
        if len(labels) > 1 and not symbol.isdigit():
            hint = f"type more letters, or add `legend: {{{symbol}: {labels[0]}}}`"
            raise Fault("bad-value", f"'{symbol}' could be {listed(labels, 'or')}", place, hint)
        if not sorts or symbol.isdigit():
            raise self.no_such(symbol, place)
        return tuple(sorts)

    def _copies(self, number: int, piece: Named) -> list[Named]:
        self._total += number
        limits.PIECES.hold(self._total, piece[2])
        return [piece] * number

    def _described(self, node: MapNode) -> list[Named]:
        known = [*self.fields, "component"]
        copies, seat, wanted, tallied = 1, 0, {}, []
        for key, entry in node.entries.items():
            field = key if key in known else key_field(key.lower())
            if not self.labelled(key):
                field = field_meant(key, known) or field
            if field in known:
                wanted[field] = value_of(entry)
            elif field == "count":
                copies = whole_number(entry, "the count")
            elif field == "placed_by":
                seat = whole_number(entry, "the seat")
            elif sorts := self.called(key, entry.place):
                number = whole_number(entry, f"the number of {key}")
                tallied += self._copies(number, (sorts, 0, entry.place))
            else:
                hint = suggestion(key, [*known, "count", *(sort.label for sort in self.sorts)])
                message = f"{self.supply} has no field and no piece called '{key}'"
                raise Fault("unknown-key", message, node.places[key], hint)
        if tallied and len(node.entries) > sum(
            bool(self.called(k, node.place)) for k in node.entries
        ):
            hint = "write either {name: count, name: count} or {field: value, count: n}"
            raise Fault("bad-value", "this mixes pieces with fields", node.place, hint)
        if tallied or not node.entries:
            return tallied
        return self._copies(copies, (self._with_fields(wanted, node.place), seat, node.place))

    def _with_fields(self, wanted: dict[str, Value], place: Place) -> tuple[Sort, ...]:
        if not wanted:
            return ()
        sorts = min(
            (self._by_value.get((f, _index_key(v)), []) for f, v in wanted.items()), key=len
        )
        if any(isinstance(value, Mapping) or value == "" for value in wanted.values()):
            sorts = self.sorts
        sorts = [s for s in sorts if all(_alike(s.fields.get(f, ""), v) for f, v in wanted.items())]
        exact = [
            sort
            for sort in sorts
            if all(as_text(sort.fields.get(f, "")) == as_text(v) for f, v in wanted.items())
        ]
        if sorts:
            return tuple(exact or sorts)
        hint = "no one piece has all of these"
        for field, value in wanted.items():
            if not self._having(field, value):
                values = (as_text(sort.fields.get(field, "")) for sort in self.sorts)
                hint = suggestion(as_text(value), dict.fromkeys(filter(None, values)))
        words = listed(f"{field} '{as_text(value)}'" for field, value in wanted.items())
        raise Fault("wrong-pieces", f"{self.supply} has no piece with {words}", place, hint)


def _index_key(value: Value) -> str:
    """The same for a number, or a yes or no, however spelt, and for words in any case."""
    if isinstance(value, tuple):
        return ", ".join(map(_index_key, value))
    text = as_text(value).strip()
    meant = typed(text)
    if isinstance(meant, int | float):
        return repr(float(meant))
    if isinstance(meant, Answer):
        return repr(bool(meant))
    return " ".join(normalize("NFKC", text).replace("_", " ").split()).casefold()
